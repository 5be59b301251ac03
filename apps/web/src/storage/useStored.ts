import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../frame/messages.ts';
import { onChange, REVISION } from './local.ts';

/**
 * What `read` finds in storage, read again whenever this tab or another changes a game or the database.
 * It is undefined until the first answer for this `key`; after that, one answer stays until the next is in.
 */
export function useStored<T>(key: unknown, read: () => Promise<T>): T | undefined {
  const [answer, setAnswer] = useState<{ key: unknown; value: T }>();
  useEffect(() => {
    const reading = { isBusy: false, isStale: false, isWanted: true };
    async function refresh(): Promise<void> {
      reading.isStale = true;
      if (reading.isBusy) return;
      reading.isBusy = true;
      try {
        while (reading.isStale && reading.isWanted) {
          reading.isStale = false;
          const value = await read();
          if (reading.isWanted) setAnswer({ key, value });
        }
      } finally {
        reading.isBusy = false;
      }
    }
    attempt(refresh());
    const stop = onChange((changed) => (changed === REVISION || changed.startsWith('game:')) && attempt(refresh()));
    return (): void => {
      reading.isWanted = false;
      stop();
    };
  }, [key]);
  return answer !== undefined && answer.key === key ? answer.value : undefined;
}

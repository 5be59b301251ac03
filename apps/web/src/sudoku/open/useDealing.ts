import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { attempt } from '../../frame/messages.ts';

interface Dealing {
  isDealing: boolean;
  deal: (play: (signal: AbortSignal) => Promise<void>) => void;
  cancel: () => void;
}

/** Makes one puzzle at a time. Asking for another cancels it, and so does leaving. */
export function useDealing(): Dealing {
  const running = useSignal<AbortController>();
  const cancel = (): void => running.peek()?.abort();
  useEffect(() => cancel, []);
  function deal(play: (signal: AbortSignal) => Promise<void>): void {
    cancel();
    const search = (running.value = new AbortController());
    attempt(play(search.signal).finally(() => running.value === search && (running.value = undefined)));
  }
  return { isDealing: running.value !== undefined, deal, cancel };
}

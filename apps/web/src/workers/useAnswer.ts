import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../frame/messages.ts';

/**
 * The answer to an asynchronous question, which is asked again whenever `key` changes.
 * It is undefined until the answer for this very key is in, so an older one never shows.
 */
export function useAnswer<T>(key: unknown, ask: (signal: AbortSignal) => Promise<T>): T | undefined {
  const [answer, setAnswer] = useState<{ key: unknown; value: T }>();
  useEffect(() => {
    const question = new AbortController();
    attempt(ask(question.signal).then((value) => question.signal.aborted || setAnswer({ key, value })));
    return (): void => question.abort();
  }, [key]);
  return answer !== undefined && answer.key === key ? answer.value : undefined;
}

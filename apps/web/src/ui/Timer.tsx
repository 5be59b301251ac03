import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { duration } from './words.ts';

/** A running time. It is outside the live region, so it is never announced. */
export function Timer({ elapsed }: { elapsed: () => number }): JSX.Element {
  const [, redraw] = useState('');
  useEffect(() => {
    const ticker = setInterval(() => redraw(duration(elapsed())), 250);
    return (): void => clearInterval(ticker);
  }, []);
  return <span role="timer">{duration(elapsed())}</span>;
}

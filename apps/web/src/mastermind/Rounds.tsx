import { type Clue, describeFeedback } from '@deduce/core/mastermind';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../ui/Icon.tsx';
import { Pegs } from './Pegs.tsx';

interface RoundsProps {
  clues: readonly Clue[];
  /** The rounds, from 1, that something contradicts. */
  flagged: readonly number[];
  onCorrect?: (round: number) => void;
}

/** The rounds so far. The list scrolls by itself, so the keypad stays where it is. */
export function Rounds({ clues, flagged, onCorrect }: RoundsProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // The latest round stays in view when one is added, and when a message takes some of the room.
    const observer = new ResizeObserver(([{ target }]) => target.scrollTo(0, target.scrollHeight));
    if (list.current !== null) observer.observe(list.current);
    return (): void => observer.disconnect();
  }, [clues.length]);
  return (
    <ol ref={list} class="rounds" aria-label="Rounds" tabIndex={0}>
      {clues.map(({ guess, feedback }, index) => (
        <li key={index} class={flagged.includes(index + 1) ? 'flagged' : undefined}>
          <span class="round-number">{index + 1}</span>
          <Pegs code={guess} />
          <span class="feedback">
            <span class="pins" aria-hidden="true">
              {'●'.repeat(feedback.inPlace) + '○'.repeat(feedback.outOfPlace)}
            </span>
            <small>{describeFeedback(feedback)}</small>
          </span>
          {onCorrect && (
            <button
              type="button"
              class="plain"
              aria-label={`Correct round ${index + 1}`}
              onClick={() => onCorrect(index + 1)}
            >
              <Icon name="pencil" />
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}

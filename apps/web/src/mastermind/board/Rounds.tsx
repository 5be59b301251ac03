import { type Code, describeFeedback, isCrossed } from '@deduce/core/mastermind';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import { session } from '../game.ts';
import { spoken } from '../words.ts';
import { Holes, Pegs } from './Pegs.tsx';
import { Pins } from './Pins.tsx';

export interface RoundsProps {
  /** The row of the round in play, after its number. */
  children: ComponentChildren;
  /** The rounds, from 1, that something contradicts. */
  flagged: readonly number[];
  /** The round whose score is being corrected. */
  correcting?: number;
  onCorrect?: (round: number) => void;
  onReuse?: (guess: Code) => void;
}

/** Scrolls to where the last round played and the one in play end the list. That one is sticky, so it cannot say. */
function showLatest(list: HTMLElement): void {
  const rows = [...list.querySelectorAll('.played, .current')];
  list.scrollTop = rows.reduce((sum, row) => sum + row.getBoundingClientRect().height, 1) - list.clientHeight;
}

/** One row a round: those played, the one in play, and those to come. */
export function Rounds({ children, flagged, correcting, onCorrect, onReuse }: RoundsProps): JSX.Element {
  const state = session.state.value;
  const { clues, settings, status } = state;
  const { digits, rounds } = settings;
  const begun = clues.length + (status === 'playing' ? 1 : 0);
  const ref = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => ref.current && showLatest(ref.current));
    if (ref.current !== null) observer.observe(ref.current);
    return (): void => observer.disconnect();
  }, [clues.length, session.game.value.id]);
  useLayoutEffect(() => ref.current?.querySelector('.correcting')?.scrollIntoView({ block: 'nearest' }), [correcting]);

  const played = clues.map(({ guess, feedback }, index) => {
    const round = index + 1;
    const look = round === correcting ? 'correcting' : flagged.includes(round) ? 'flagged' : '';
    const pegs = <Pegs code={guess} isCrossed={(...place) => status === 'playing' && isCrossed(state, ...place)} />;
    const pins = <Pins feedback={feedback} digits={digits} />;
    return (
      <li key={round} class={`round played ${look}`}>
        <span class="round-number">{round}</span>
        {onReuse === undefined ? (
          pegs
        ) : (
          <button
            type="button"
            class="plain"
            tabIndex={-1}
            aria-label={`Reuse ${spoken(guess)}`}
            onClick={() => onReuse(guess)}
          >
            {pegs}
          </button>
        )}
        {onCorrect === undefined ? (
          pins
        ) : (
          <button
            type="button"
            class="plain score-given"
            aria-label={`Correct round ${round}, ${describeFeedback(feedback)}`}
            aria-expanded={round === correcting}
            onClick={() => onCorrect(round)}
          >
            {pins}
            <Icon name="pencil" />
          </button>
        )}
      </li>
    );
  });
  return (
    <ol ref={ref} class="rounds" aria-label="Rounds" tabIndex={0}>
      {played}
      {status === 'playing' && (
        <li class={correcting === undefined ? 'round current' : 'round current waiting'} aria-current="step">
          <span class="round-number">{begun}</span>
          {children}
        </li>
      )}
      {Array.from({ length: rounds - begun }, (_, index) => (
        <li key={rounds + begun + index} class="round coming" aria-hidden="true">
          <span class="round-number">{begun + index + 1}</span>
          <Holes digits={digits} />
        </li>
      ))}
    </ol>
  );
}

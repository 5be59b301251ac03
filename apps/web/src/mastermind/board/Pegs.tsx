import type { Code, Size } from '@deduce/core/mastermind';
import type { JSX } from 'preact';
import { settings as preferences } from '../../storage/settings.ts';
import { isInColours, spoken } from '../words.ts';

/** The hue of each of the six colours, as the digit that has it. */
const HUES = [1, 2, 4, 6, 7, 8];

interface PegProps {
  digit: number;
  /** Of the game, if it is not the one in play. */
  size?: Size;
  isCrossed?: boolean;
}

/** A peg carries its digit or, in a game of colours, a shape. */
export function Peg({ digit, size, isCrossed }: PegProps): JSX.Element {
  const look = isCrossed === true ? 'peg crossed' : 'peg';
  if (isInColours(size)) return <span class={look} data-hue={HUES[digit]} data-shape={digit} />;
  return (
    <span class={look} data-hue={preferences.value.colouredPegs ? digit : undefined}>
      {digit}
    </span>
  );
}

interface PegsProps {
  code: Code;
  label?: string;
  isCrossed?: (digit: number, position: number) => boolean;
}

export function Pegs({ code, label = spoken(code), isCrossed }: PegsProps): JSX.Element {
  return (
    <span class="pegs" role="img" aria-label={label}>
      {code.map((digit, position) => (
        <span key={position} style={{ '--position': position }}>
          <Peg digit={digit} isCrossed={isCrossed?.(digit, position)} />
        </span>
      ))}
    </span>
  );
}

/** The places of a code that is not there yet. */
export function Holes({ digits }: { digits: number }): JSX.Element {
  return (
    <span class="pegs" aria-hidden="true">
      {Array.from({ length: digits }, (_, position) => (
        <span key={position} class="hole" />
      ))}
    </span>
  );
}

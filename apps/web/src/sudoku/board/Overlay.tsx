import type { Candidate } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { centreOf, SIDE, VIEW_BOX } from './geometry.ts';

function linesAt(places: number[]): string {
  return places.map((at) => `M${at} 0V${SIDE}M0 ${at}H${SIDE}`).join('');
}

function ringOf(candidate: Candidate): string {
  const [x, y] = centreOf(candidate);
  return `M${x} ${y - 0.48}a.48 .48 0 1 0 .001 0`;
}

/** The lines of the grid, and rings round some candidates. */
export function Overlay({ ringed }: { ringed: readonly Candidate[] }): JSX.Element {
  return (
    <svg class="overlay" viewBox={VIEW_BOX} aria-hidden="true">
      <path class="thin" d={linesAt([3, 6, 12, 15, 21, 24])} />
      <path class="thick" d={linesAt([9, 18])} />
      <rect class="edge" width={SIDE} height={SIDE} rx="0.15" />
      <path class="rings" d={ringed.map(ringOf).join('')} />
    </svg>
  );
}

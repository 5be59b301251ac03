import type { Link } from '@deduce/coach';
import { type Candidate, columnOf, rowOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';

/** The board is 27 units wide, three for each cell. An arrow stops this short of its candidates. */
const CLEARANCE = 0.5;

function centreOf({ cell, digit }: Candidate): [number, number] {
  const within = (place: number): number => 0.54 + 0.96 * place;
  return [columnOf(cell) * 3 + within((digit - 1) % 3), rowOf(cell) * 3 + within(Math.floor((digit - 1) / 3))];
}

/** A slight bow keeps an arrow off the candidates that lie straight between its ends. */
function pathOf({ from, to }: Link): string {
  const [[x, y], [endX, endY]] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(endX - x, endY - y);
  const [alongX, alongY] = [(endX - x) / length, (endY - y) / length];
  const [gap, bow] = [Math.min(CLEARANCE, length / 3), Math.min(1.4, length / 5)];
  return `M${x + alongX * gap} ${y + alongY * gap}Q${(x + endX) / 2 + alongY * bow} ${(y + endY) / 2 - alongX * bow} ${endX - alongX * gap} ${endY - alongY * gap}`;
}

function ringOf(candidate: Candidate): string {
  const [x, y] = centreOf(candidate);
  return `M${x} ${y - 0.48}a.48 .48 0 1 0 .001 0`;
}

/**
 * The lines of the grid, rings round some candidates, and a chain's arrows: solid where one candidate forces the next,
 * dashed where it rules it out.
 */
export function Overlay({ links, ringed }: { links: readonly Link[]; ringed: readonly Candidate[] }): JSX.Element {
  return (
    <svg class="overlay" viewBox="0 0 27 27" aria-hidden="true">
      <path class="thin" d={[3, 6, 12, 15, 21, 24].map((at) => `M${at} 0V27M0 ${at}H27`).join('')} />
      <path class="thick" d="M9 0V27M18 0V27M0 9H27M0 18H27" />
      <rect class="edge" width="27" height="27" rx="0.15" />
      <path class="rings" d={ringed.map(ringOf).join('')} />
      <marker id="arrowhead" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="4.5" markerHeight="4.5" orient="auto">
        <path d="M0 0L6 3L0 6Z" />
      </marker>
      {links.map((link, index) => (
        <path key={index} class={link.strong ? 'link' : 'link weak'} d={pathOf(link)} marker-end="url(#arrowhead)" />
      ))}
    </svg>
  );
}

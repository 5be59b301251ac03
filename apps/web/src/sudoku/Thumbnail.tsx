import './thumbnail.css';
import { BLANK, CELLS, columnOf, type Grid, rowOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';

function squares(isDrawn: (cell: number) => boolean): string {
  return CELLS.filter(isDrawn)
    .map((cell) => `M${columnOf(cell) + 0.1} ${rowOf(cell) + 0.1}h.8v.8h-.8z`)
    .join('');
}

/** A board too small for digits: the pattern of its givens, and of what the player has placed. */
export function Thumbnail({ givens, grid = givens }: { givens: Grid; grid?: Grid }): JSX.Element {
  return (
    <svg class="miniature" viewBox="-.4 -.4 9.8 9.8" aria-hidden="true">
      <path class="regions" d="M3 0v9M6 0v9M0 3h9M0 6h9" />
      <path class="givens" d={squares((cell) => givens[cell] !== BLANK)} />
      <path class="entered" d={squares((cell) => givens[cell] !== grid[cell])} />
    </svg>
  );
}

import './thumbnail.css';
import { BLANK, geometryOf, type Grid, sightOf, type Variant } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { bordersOf, layoutOf } from '../board/layout.ts';
import { Marks } from '../board/Marks.tsx';

interface ThumbnailProps {
  givens: Grid;
  grid?: Grid;
  variant: Variant;
}

/** A board too small for digits: the pattern of its rules, its givens, and what the player has placed. */
export function Thumbnail(props: ThumbnailProps): JSX.Element {
  const { givens, grid = givens, variant } = sightOf(props);
  const geometry = geometryOf(variant);
  const { size, cells, rowOf, columnOf } = geometry;
  const squares = (isDrawn: (cell: number) => boolean): string =>
    cells
      .filter(isDrawn)
      .map((cell) => `M${columnOf(cell) + 0.1} ${rowOf(cell) + 0.1}h.8v.8h-.8z`)
      .join('');
  const rim = size / 22;
  return (
    <svg class="miniature" viewBox={`${-rim} ${-rim} ${size + 2 * rim} ${size + 2 * rim}`} aria-hidden="true">
      <path class="regions" d={bordersOf(geometry)} />
      <Marks shapes={layoutOf(geometry).marks.filter(({ type }) => type !== 'label')} size={size} />
      <path class="givens" d={squares((cell) => givens[cell] !== BLANK)} />
      <path class="entered" d={squares((cell) => givens[cell] !== grid[cell])} />
    </svg>
  );
}

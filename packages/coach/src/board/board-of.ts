import type { Position } from '@deduce/core/sudoku';
import { Board } from './board.ts';
import { CLASSIC } from './geometry.ts';
import { layoutOf } from './layout.ts';
import { VariantBoard } from './variant-board.ts';

/** The board of a position. */
export function boardOf({ givens, grid, struck, variant }: Position): Board {
  const layout = layoutOf(variant);
  return (layout === CLASSIC ? new Board() : new VariantBoard(layout)).load(grid, struck, givens);
}

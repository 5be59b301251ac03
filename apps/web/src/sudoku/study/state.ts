import type { Position, SudokuState } from '@deduce/core/sudoku';

/** A position with no notes or colours on it. */
export function stateOf({ givens, grid, struck, variant }: Position): SudokuState {
  const blank = { notes: new Uint16Array(grid.length), colours: new Uint8Array(grid.length) };
  return { variant, givens, grid, struck, ...blank };
}

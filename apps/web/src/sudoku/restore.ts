import type { Position, SudokuMove } from '@deduce/core/sudoku';

/** The move that puts these digits and strikes on the board, with no notes or colours. */
export function restoreTo({ grid, struck }: Position): SudokuMove {
  const none = Array.from(grid, () => 0);
  return { type: 'restore', snapshot: { grid: [...grid], struck: [...struck], notes: none, colours: none } };
}

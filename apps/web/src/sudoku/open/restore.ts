import type { SudokuMove } from '@deduce/core/sudoku';
import type { LinkedPosition } from '@deduce/formats';

/** The move that puts these digits, strikes and notes on the board, with no colours. */
export function restoreTo({ grid, struck, notes, corners }: LinkedPosition): SudokuMove {
  const none = Array.from(grid, () => 0);
  return {
    type: 'restore',
    snapshot: {
      grid: [...grid],
      struck: [...struck],
      notes: [...(notes ?? none)],
      corners: corners && [...corners],
      colours: none,
    },
  };
}

import type { SudokuMove } from '@deduce/core/sudoku';
import type { LinkedPosition } from '@deduce/formats';

/** The move that puts these digits, strikes and notes on the board, with no colours. */
export function restoreTo({ variant, givens, grid, struck, notes, corners }: LinkedPosition): SudokuMove {
  // Under fog, a given among the player's digits would light its cell.
  const placed = variant.about?.fog ? grid.map((digit, cell) => (givens[cell] ? 0 : digit)) : grid;
  const none = Array.from(grid, () => 0);
  return {
    type: 'restore',
    snapshot: {
      grid: [...placed],
      struck: [...struck],
      notes: [...(notes ?? none)],
      corners: corners && [...corners],
      colours: none,
    },
  };
}

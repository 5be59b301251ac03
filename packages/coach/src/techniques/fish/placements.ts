// A placement of a digit puts it once in every row, column and region of the classic grid.
import type { Digit } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { CellSet } from '../../board/cell-set.ts';
import { cellSetOf, columnOf, rowOf, THIRDS } from '../../board/classic.ts';
import type { Places } from '../../board/tables.ts';

const [UNKNOWN, DEAD, ALIVE] = [0, 1, 2];

/** For each row, where the digit may go or is, and where some placement has it. */
const offered = new Int32Array(9);
const used = new Int32Array(9);
/** For the columns that the first rows take, whether the other rows can follow. */
const outcomes = new Uint8Array(1 << 9);

/**
 * For the columns that the first rows take, those that the next may. The columns alone tell which regions of its band
 * are taken: those whose stack has one more than the bands above.
 */
const FREE = new Uint16Array(1 << 9);
for (let columns = 0; columns < FREE.length; columns++)
  for (let third = 0; third < 3; third++)
    if (3 * size(columns & THIRDS[third]) <= size(columns)) FREE[columns] |= THIRDS[third] & ~columns;

function canFollow(row: number, columns: Places): boolean {
  if (row === 9) return true;
  if (outcomes[columns] !== UNKNOWN) return outcomes[columns] === ALIVE;
  let free = offered[row] & FREE[columns];
  let good = 0;
  for (; free !== 0; free &= free - 1) if (canFollow(row + 1, columns | (free & -free))) good |= free & -free;
  used[row] |= good;
  outcomes[columns] = good === 0 ? DEAD : ALIVE;
  return good !== 0;
}

/** The candidates for a digit that are in no placement of it. No pattern of that digit alone can remove any other. */
export function unplaceable(board: Board, digit: Digit): CellSet {
  for (let row = 0; row < 9; row++) offered[row] = board.placesOf(digit, row);
  for (const cell of board.holdersOf(digit)) offered[rowOf(cell)] = 1 << columnOf(cell);
  used.fill(0);
  outcomes.fill(UNKNOWN);
  canFollow(0, 0);
  const bandAt = (row: number): number => used[row] | (used[row + 1] << 9) | (used[row + 2] << 18);
  return cellSetOf(board, digit).without(new CellSet(bandAt(0), bandAt(3), bandAt(6)));
}

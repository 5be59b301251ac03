import { BLANK, CLASSIC, CLASSIC_GEOMETRY } from '@deduce/core/sudoku';

const { cells, cellCount, columnOf, rowOf } = CLASSIC_GEOMETRY;

const ROWS = Uint8Array.from(cells, rowOf);
const COLUMNS = Uint8Array.from(cells, (cell) => 9 + columnOf(cell));
const REGIONS = Uint8Array.from(cells, (cell) => 18 + CLASSIC.regions[cell]);
/** Bits 1 to 9. */
const EVERY_DIGIT = 0b11_1111_1110;
const seen = new Int32Array(27);

/**
 * Whether a grid keeps the givens of a puzzle and has every digit in every house. It shares no code with the solvers,
 * and is quick enough to check every answer that they give. Both grids start at `start` in their arrays.
 */
export function solves(solutions: Uint8Array, puzzles: Uint8Array, start: number = 0): boolean {
  seen.fill(0);
  for (let cell = 0; cell < cellCount; cell++) {
    const digit = solutions[start + cell];
    const given = puzzles[start + cell];
    if (digit > 9 || (given !== BLANK && given !== digit)) return false;
    seen[ROWS[cell]] |= 1 << digit;
    seen[COLUMNS[cell]] |= 1 << digit;
    seen[REGIONS[cell]] |= 1 << digit;
  }
  return seen.every((digits) => digits === EVERY_DIGIT);
}

export { type Cell, CELL_COUNT, cellAt, cellName, CELLS, columnOf, regionOf, rowOf } from './cell.ts';
export {
  ALL_DIGITS,
  BLANK,
  type Digit,
  digitBit,
  DIGITS,
  type DigitSet,
  digitSet,
  digitsOf,
  hasDigit,
} from './digit.ts';
export { clueCount, emptyGrid, type Grid, gridOf, makeGrid, parseGrid } from './grid.ts';
export { type House, houseName, HOUSES, housesOf, PEERS } from './house.ts';
export { randomIsomorph } from './isomorph.ts';
export { type Candidate, candidates, type Position, startPosition } from './position.ts';
export { invalidCells, isInvalid, isWon, type Score, score, validDigits } from './rules.ts';
export type { Verdict } from './verdict.ts';
export { type ClickOptions, nextValue } from './click.ts';
export {
  type ColouredCandidate,
  type Snapshot,
  snapshotOf,
  type SudokuMove,
  sudokuRules,
  type SudokuState,
  visibleNotes,
} from './game.ts';

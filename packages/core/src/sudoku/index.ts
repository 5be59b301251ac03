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
export { type Level, LEVELS } from './level.ts';
export { type Candidate, candidates, type Position, restarted, startPosition } from './position.ts';
export { makeSetup, parseSetup, positionOf } from './setup.ts';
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
export { combinationsOf } from './variants/combinations.ts';
export { cellsThatBreak, type Condition, fillingsOf, setsLeft } from './variants/condition.ts';
export { faultOf, overlapOf } from './variants/fault.ts';
export { CLASSIC_GEOMETRY, Geometry, type RuleCondition } from './variants/geometry.ts';
export { geometryOf } from './variants/geometry-of.ts';
export {
  drawRules,
  ruleName,
  ruleSentence,
  ruleNames,
  ruleSentences,
  rulesOn,
  ruleWords,
  variantName,
} from './variants/presentation.ts';
export type { Rule } from './variants/rule.ts';
export { type Ink, outlinesOf, type Point, rimOf, type Shape } from './variants/shape.ts';
export { type Place, Square } from './variants/square.ts';
export { gridOfSymbols, makeSymbols, symbolOf } from './variants/symbols.ts';
export {
  type About,
  boxedVariant,
  boxHeightOf,
  boxRegions,
  CLASSIC,
  isClassic,
  isJigsaw,
  MAX_SIZE,
  MIN_SIZE,
  NO_REGION,
  type Variant,
} from './variants/variant.ts';

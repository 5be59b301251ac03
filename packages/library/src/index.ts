// The everyday jobs, in one import. docs/library.md describes each name.
export {
  allSteps,
  describe,
  explain,
  generate,
  generateToOrder,
  type Hint,
  hint,
  type Order,
  rate,
  type Rating,
  type Step,
} from '@deduce/coach';
export { Random, type Result } from '@deduce/core';
export {
  type Clue,
  type Code,
  DEFAULT_SETTINGS,
  type Feedback,
  randomCode,
  score as scoreGuess,
} from '@deduce/core/mastermind';
export {
  digitsOf,
  type Grid,
  type Level,
  LEVELS,
  makeGrid,
  makeSetup,
  type Position,
  positionOf,
  type Puzzle,
  score,
  type Variant,
  type Verdict,
} from '@deduce/core/sudoku';
export { hintCode, reviewGame, scanCodes } from '@deduce/engine/mastermind';
export { count, judge, scan, solutionsOf, trueCandidates, Undecided } from '@deduce/engine/sudoku';
export { type Entry, readInput, readPuzzles } from '@deduce/formats';
export { writePuzzles } from './formats.ts';

export { type Cell, CELL_COUNT, type House } from './cell.ts';
export {
  BLANK,
  type Digit,
  digitBit,
  digitOf,
  type DigitSet,
  digitSet,
  digitsOf,
  hasDigit,
  symbolOf,
} from './digit.ts';
export { clueCount, emptyGrid, type Grid, gridOf, makeGrid, type PlainGrid } from './grid.ts';
export { randomIsomorph } from './isomorph.ts';
export { type Level, LEVELS } from './level.ts';
export type { Candidate, Position, Puzzle, PuzzleLike } from './puzzle.ts';
export { candidates, positionOf, puzzleOf, startPosition } from './position.ts';
export { makeRule, makeSetup, parseRule, parseSetup } from './setup.ts';
export type { Gesture, Tool, Trace } from './rules/tool.ts';
export { isInDigits, isTypingOptional, ruleOfTrace, toolOf, traceOf, typedOn } from './trace.ts';
export { type Clue, clueCells, clueName, cluesOf, isMark } from './clue.ts';
export { type RuleEntry, ruleReference } from './reference.ts';
export { ruleSuggestion } from './rules/lookup.ts';
export { type RegionFlaw, regionFlaws } from './regions.ts';
export { type Score, score } from './score.ts';
export type { Verdict } from './verdict.ts';
export { type ClickOptions, nextValue } from './click.ts';
export {
  type ColouredCandidate,
  type Combination,
  type Snapshot,
  snapshotOf,
  type SudokuMove,
  sudokuRules,
  type SudokuState,
  TOGGLED,
  unmarked,
  visibleNotes,
} from './game.ts';
export { fullNotes, sumOf } from './notes.ts';
export { type Automaton, automatonOf, supportsOf } from './automaton.ts';
export { combinationsOf } from './combinations.ts';
export { cellsThatBreak, type Condition, fillingsOf } from './condition.ts';
export { faultOf, overlapOf } from './fault.ts';
export { CLASSIC_GEOMETRY, type Geometry, geometryOf, type RuleCondition } from './geometry.ts';
export { drawRules, ruleName, ruleNames, rulesOn, ruleWords, variantName } from './presentation.ts';
export { absenceSentences, plainRule, ruleSentence, ruleSentences } from './sentences.ts';
export { cloneLetter } from './rules/clone.ts';
export type { Rule } from './rule.ts';
export { linesOf, marginsOf } from './frame.ts';
export { type Ink, outlinesOf, type Point, rimOf, type Shape } from './shape.ts';
export { MAX_SIZE, MIN_SIZE, type Place, Square } from './square.ts';
export {
  type About,
  boxedVariant,
  boxHeightOf,
  boxRegions,
  CLASSIC,
  isClassic,
  isJigsaw,
  NO_REGION,
  type Variant,
} from './variant.ts';
export { type Colour, colourOf, type Drawing } from './drawing.ts';
export { aboutOf, type Extras, extrasOf, mayHaveMoreRules, withExtras } from './extras.ts';
export { cellsAround, type Fog, type Trigger } from './fog.ts';
export { drawingOf, drawnOnly, shapesOf } from './drawn.ts';
export { makeTints } from './recolour.ts';
export { sightOf } from './sight.ts';
export { drawnOn } from './spoken.ts';
export { channelsOf } from './tint.ts';

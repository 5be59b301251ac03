export { type BatchVerdicts, STATUSES } from './batch.ts';
export { canon } from './classic/canon.ts';
export { FEWEST_CLUES, patternFault, walkPattern } from './classic/pattern.ts';
export { createScan, type Scan } from './classic/scan.ts';
export { type BatchScan, createBatchScan, scanAt, scanBatch } from './classic/scan-batch.ts';
export { type Dealt, generate, type GenerateOptions } from './generate.ts';
export { count, type Finding, judge, onlySolution } from './judge.ts';
export { keepValid } from './keep-valid.ts';
export { scan } from './scan.ts';
export { type ClueOptions, minimize, redundantClues, redundantMarks } from './setting/minimal.ts';
export { solutionsOf, type Survey, surveyOf, trueCandidates } from './setting/solutions.ts';
export { clashOf, type Suspect, suspectsOf } from './setting/suspects.ts';
export { DEFAULT_MAX_GUESSES, ifDecided, Solver, type SolverOptions, Undecided } from './solver.ts';
export { orbitsOf, SYMMETRIES, type Symmetry } from './symmetry.ts';
export type { Aim } from './deal/aim.ts';
export {
  DEALT_RULES,
  DEALT_SIZES,
  type DealtRule,
  type Kind,
  kindFault,
  PAIRED_RULES,
  pairedRulesOf,
} from './deal/kind.ts';
export { playableOf } from './playable.ts';

export { type Api, api, type Served } from './api.ts';
export type { Generated } from './sudoku/batch.ts';
export {
  type Detail,
  type Findings,
  type Haste,
  type InspectProgress,
  type Questions,
  type SearchProgress,
  type Status,
  STATUS_WORDS,
} from './sudoku/findings.ts';
export type { NamedClue, Suspect, Survey } from './sudoku/editing.ts';
export type { Advice, Appraisal } from './sudoku/play.ts';
export type { Choices, Drill, Marking, Stage } from './sudoku/study.ts';
export type { WrittenStep } from './sudoku/written.ts';

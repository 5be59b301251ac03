import type { Rating, TechniqueId } from '@deduce/coach';
import type { Cell } from '@deduce/core/sudoku';

/** What to find out about each puzzle of a batch. With nothing asked, it is only checked for clashes. */
export interface Questions {
  solve?: boolean;
  /** Send the solutions back as well. */
  solutions?: boolean;
  /** Compare a stated solution with the real one. */
  stated?: boolean;
  minimal?: boolean;
  canon?: boolean;
  /** Count the solutions up to this limit. */
  count?: number;
  /** Go by the position, with its placed digits and struck candidates, rather than by the givens. */
  position?: boolean;
  coach?: 'rate' | 'hint' | 'all' | 'explain';
}

/** The word for each status byte of `Findings`. */
export const STATUS_WORDS = [
  'unsolvable',
  'unique',
  'multiple',
  'conflict',
  'unchecked',
  'malformed',
  'unsupported',
] as const;

/** One of `STATUS_WORDS`. */
export type Status = (typeof STATUS_WORDS)[number];

/** A step as scripts get it. `reveal` is a digit that comes from the solution, not from a deduction. */
export interface WrittenStep {
  technique: TechniqueId | 'reveal';
  text: string;
  place: { cell: string; digit: number }[];
  remove: { cell: string; digit: number }[];
}

/** What was found of one puzzle, beyond its status. */
export interface Detail {
  /** Why the status is not `unique` or `unchecked`. */
  message?: string;
  /** What is wrong with the stated solution. */
  wrongSolution?: string;
  /** The clues that could each go, if there are any. */
  redundant?: Cell[];
  count?: number;
  rating?: Rating;
  steps?: WrittenStep[];
}

/** The answers for a batch, packed. A puzzle has a detail only when there is something to say. */
export interface Findings {
  /** One byte a puzzle: an index into `STATUS_WORDS`. */
  statuses: Uint8Array;
  /** 81 bytes a puzzle, each where it was asked for. */
  solutions?: Uint8Array;
  canons?: Uint8Array;
  details: Map<number, Detail>;
}

import type { Rating, RatingProgress, TechniqueId } from '@deduce/coach';
import type { Cell, Grid, Rule } from '@deduce/core/sudoku';
import { type BatchScan, STATUSES, type Suspect, type Symmetry } from '@deduce/engine/sudoku';
import type { WrittenStep } from './written.ts';

/** What to find out about each puzzle of a batch. With nothing asked, it is only checked for clashes. */
export interface Questions {
  solve?: boolean;
  /** Send the solutions back as well. */
  solutions?: boolean;
  /** Send back AutoScan of the classic puzzles. It does not go with `solve`. */
  scan?: boolean;
  /** Compare a stated solution with the real one. */
  stated?: boolean;
  /** A puzzle that may have more rules, and that those read do not settle, is then `unchecked`, not `unsupported`. */
  trusting?: boolean;
  /** Name the clues that may be wrong, where there is no solution. */
  suspects?: boolean;
  minimal?: boolean;
  /** Take the clues to spare away, in an order drawn from this seed. */
  minimize?: string;
  /** Take the marks to spare away too. */
  marks?: boolean;
  /** Find the position's digits that occur in some solution. With none, the status is `unsolvable`. */
  trueCandidates?: boolean;
  /** Under it, clues are spared only together with their images. */
  symmetry?: Symmetry;
  /** The limit of each search in a puzzle that is not classic. */
  maxGuesses?: number;
  canon?: boolean;
  /** Count the solutions up to this limit. */
  count?: number;
  /** Go by the position, with its placed digits and struck candidates, rather than by the givens. */
  position?: boolean;
  /** All but `rate` are answered for a puzzle with several solutions too. */
  coach?: 'rate' | 'hint' | 'all' | 'explain' | 'summary';
  /** Give up a rating at a step above this. */
  ceiling?: number;
  /** Give steps with all that they draw, rather than with an outline. */
  drawn?: boolean;
}

/**
 * Lets `inspect` stop early, so that answers stream and the other puzzles can go to other threads. It also stops rather
 * than keep answers waiting for a rating or a path that takes seconds.
 */
export interface Haste {
  /** No puzzle but the first is begun after this long. */
  patienceMs: number;
  /** Not even the first puzzle may take the coach seconds, so there may be no answer at all. */
  isQuickOnly: boolean;
}

/** How far a long search has come. It may end at any guess, and gives up at `maxGuesses`. */
export interface SearchProgress {
  guesses: number;
  maxGuesses: number;
}

/** How far the work on one puzzle has come. */
export type InspectProgress = RatingProgress | SearchProgress;

/** The word for each status byte of `Findings`. The engine's bytes keep their meaning. */
export const STATUS_WORDS = [...STATUSES, 'unchecked', 'malformed', 'unsupported', 'undecided'] as const;

/** One of `STATUS_WORDS`. */
export type Status = (typeof STATUS_WORDS)[number];

/** What was found of one puzzle, beyond its status. */
export interface Detail {
  /** Why the status is not `unique` or `unchecked`. */
  message?: string;
  /** What is wrong with the stated solution. */
  wrongSolution?: string;
  /** The solution of a unique puzzle with a variant, which the packed ones cannot hold. */
  solution?: Grid;
  /** The clues that may be wrong. Those without which there is exactly one solution come first. */
  suspects?: Suspect[];
  /** The clues that could each go, with their images under the symmetry, if there are any. */
  redundant?: Cell[];
  /** The givens that are left when none can go. */
  minimal?: Grid;
  /** The rules that are left then, if marks were to go too. */
  minimalRules?: readonly Rule[];
  trueCandidates?: Uint16Array;
  count?: number;
  rating?: Rating;
  steps?: WrittenStep[];
  /** How often the explanation uses each technique, in the order that a player would learn them. */
  summary?: { technique: TechniqueId | 'reveal'; count: number }[];
}

/** The answers for a batch, packed. A puzzle has a detail only when there is something to say. */
export interface Findings {
  /** One byte for each puzzle that was inspected: an index into `STATUS_WORDS`. */
  statuses: Uint8Array;
  /** 81 bytes a puzzle, each where it was asked for. */
  solutions?: Uint8Array;
  canons?: Uint8Array;
  scans?: BatchScan;
  details: Map<number, Detail>;
}

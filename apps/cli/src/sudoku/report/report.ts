import type { Grid } from '@deduce/core/sudoku';
import type { Questions } from '@deduce/worker';
import type { Outcome, Problem } from './outcome.ts';

/** What one command asks about each puzzle, and how it prints the answers. */
export interface Report {
  questions: Questions;
  /** Whether only unique puzzles pass. Otherwise all do that can be read and decided. */
  needsUnique?: boolean;
  /** Whether a puzzle with several solutions has its output, although it fails. */
  printsDrafts?: boolean;
  /** Whether a puzzle passes although its search gave up. */
  passesUndecided?: boolean;
  /** Whether puzzles that fail are meant to be left out, so that the command fails only if none is left. */
  isFilter?: boolean;
  /** What becomes of a unique puzzle with drawings that may state more rules. By default it passes, with a note. */
  drawings?: 'fail' | 'ignore';
  /** Whether any puzzle may take seconds. The coach needs no such warning: it can tell which will. */
  isSlow?: boolean;
  /** The command's own reasons to fail an entry that was read. */
  problems?(outcome: Outcome): Problem[];
  /** Prints a puzzle that passed once with each of these, as they come. If they stop short, it adds a problem. */
  solutions?(outcome: Outcome): Iterable<Grid>;
  /** What JSON adds for an entry that was read. */
  fields(outcome: Outcome): object;
  /** Takes each JSON record in place of the output, where a field is not settled until the end. */
  hold?(record: object): void;
  /** The plain output for a puzzle that passed. Without this, the problems and the totals are the output. */
  plain?(outcome: Outcome): string;
  /** Whether that is one line, so that a puzzle that failed needs a line too. */
  isOneLine?: boolean;
  /** Another header than the frame's, where the first puzzle decides it. */
  headerFor?(outcome: Outcome): string | undefined;
  /** Plain text before the first puzzle, between two, and after the last. */
  frame?: { header: string; separator: string; footer: string };
}

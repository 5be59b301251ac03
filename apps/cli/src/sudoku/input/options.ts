import type { NamedRule } from '@deduce/formats';

/** The options that every command over puzzles has. */
export interface InputOptions {
  inputs: readonly string[];
  rules?: readonly NamedRule[];
  puzzleField?: string;
  solutionField?: string;
  /** Whether a line or a file that is passed over is a failure. */
  strict?: boolean;
  maxGuesses?: number;
  json?: boolean;
  jobs?: number;
  quiet?: boolean;
  /** A file that the command will write. */
  output?: string;
}

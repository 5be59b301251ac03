import type { ExitCode } from './exit.ts';
import type { Options, Values } from './options.ts';

/** One thing that `deduce` does. */
export interface Command<Operands extends Options = Options, Named extends Options = Options> {
  readonly name: string;
  readonly summary: string;
  /** Pairs of what follows the command's name and what that does. */
  readonly examples: readonly (readonly [string, string])[];
  /** Paragraphs for the end of `--help`. */
  readonly notes?: readonly string[];
  /** The words that are not options, in order. Only the last may be a list. */
  operands?(): Operands | Promise<Operands>;
  /** `perPage` is `--per-page`. Both are functions so that they can import their choices on demand. */
  options(): Named | Promise<Named>;
  /** Every command's file is loaded at each start, so `run` imports anything heavy on demand. */
  run(values: Values<Operands> & Values<Named>): Promise<ExitCode>;
}

/** Commands under one word, such as `sudoku`. */
export interface Group {
  readonly name: string;
  readonly summary: string;
  readonly examples: Command['examples'];
  readonly commands: readonly (Command | Group)[];
}

/** Infers the values that `run` gets from the operands and the options. */
export function defineCommand<Operands extends Options, Named extends Options>(
  command: Command<Operands, Named>,
): Command {
  return command;
}

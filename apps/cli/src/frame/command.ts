import type { ArgumentsCamelCase, Argv } from 'yargs';
import type { ExitCode } from './exit.ts';

/** One thing that `deduce` does. */
export interface Command<Options = unknown> {
  /** The name and the positionals, in yargs's notation: `score <secret> <guess>`. */
  readonly usage: string;
  readonly summary: string;
  /** Pairs of what follows the command's name and what that does. */
  readonly examples: readonly (readonly [string, string])[];
  /** Declares the options. It is called only for the chosen command, and may import their choices on demand. */
  options(parser: Argv): Argv<Options> | Promise<Argv<Options>>;
  /** Every command's file is loaded at each start, so `run` imports anything heavy on demand. */
  run(options: ArgumentsCamelCase<Options>): Promise<ExitCode>;
}

/** Commands under one word, such as `sudoku`. */
export interface Group {
  readonly name: string;
  readonly summary: string;
  readonly examples?: Command['examples'];
  readonly commands: readonly (Command | Group)[];
}

/** Infers the options that `run` gets from those that `options` declares. */
export function defineCommand<Options>(command: Command<Options>): Command {
  return command;
}

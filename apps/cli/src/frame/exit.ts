import { getSystemErrorMap } from 'node:util';
import type { Result } from '@deduce/core';
import { noteColours } from './colour.ts';
import { note, printable, showStatus } from './output.ts';

/** Everything passed. */
export const PASSED = 0;
/** The command did its job, and something did not pass. */
export const FAILED = 1;
/** The command could not do its job. */
export const BROKEN = 2;
/** The reader went away before there was a verdict. It is what a shell reports of any program that SIGPIPE ends. */
export const CUT_SHORT = 141;

export type ExitCode = typeof PASSED | typeof FAILED | typeof BROKEN | typeof CUT_SHORT;

/** A mistake on the command line. Its message is followed by a pointer to `--help`. */
export class UsageError extends Error {}

/** A command line that lacks what the command needs. The whole of `--help` comes before its message. */
export class IncompleteError extends UsageError {}

/** Why something failed, in words: "no such file or directory" for ENOENT. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isSystemError = 'syscall' in error && 'errno' in error && typeof error.errno === 'number';
  return (isSystemError ? getSystemErrorMap().get(Number(error.errno))?.[1] : undefined) ?? error.message;
}

/** Reports an error on standard error, in one line. */
export function complain(message: string): void {
  note(`${noteColours.red('deduce:')} ${printable(message)}`);
}

/** Ends the process over an error that nothing else handled, with no stack trace. */
export function exitWith(error: unknown): never {
  showStatus('');
  if (error instanceof Error && error.cause !== undefined) complain(`${error.message}: ${reasonOf(error.cause)}`);
  else complain(error instanceof Error ? error.message : String(error));
  process.exit(BROKEN);
}

/** The value of a result. A failure is a mistake on the command line, about the thing that `what` names. */
export function valueOf<T>(result: Result<T>, what?: string): T {
  if (result.ok) return result.value;
  throw new UsageError(what === undefined ? result.error : `${what}: ${result.error}`);
}

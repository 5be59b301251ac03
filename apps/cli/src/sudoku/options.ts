import type { FormatName } from '@deduce/formats';
import type { ExitCode } from '../frame/exit.ts';
import { choiceOption, JOBS_OPTION, JSON_OPTION, listOption, type Option } from '../frame/options.ts';
import type { InputOptions, Report } from './report.ts';

/** The operands of every command over puzzles. */
export const INPUTS = { inputs: listOption('Files, folders, puzzles or links; "-" or none for standard input') };

/** The options of every command over puzzles. */
export const INPUT_OPTIONS = { json: JSON_OPTION, jobs: JOBS_OPTION };

/** The `--format` option. */
export async function formatOption(describe: string): Promise<Option<FormatName | undefined>> {
  const { FORMATS } = await import('@deduce/formats');
  return choiceOption(describe, Object.keys(FORMATS) as FormatName[]);
}

/** Runs a report. The reader and the engine load only now, so that other commands start without them. */
export async function report(options: InputOptions, what: Report): Promise<ExitCode> {
  return (await import('./run.ts')).runReport(options, what);
}

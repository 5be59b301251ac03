import type { FormatName } from '@deduce/formats';
import type { Argv } from 'yargs';
import type { ExitCode } from '../frame/exit.ts';
import { JOBS_OPTION, JSON_OPTION } from '../frame/options.ts';
import type { InputOptions, Report } from './report.ts';

/** Declares the inputs and the options that every command over puzzles has. */
export function withInputs(parser: Argv): Argv<Omit<InputOptions, 'quiet'>> {
  return parser
    .positional('inputs', {
      type: 'string',
      array: true,
      describe: 'Files, puzzles or links; "-" or none for standard input',
    })
    .option('json', JSON_OPTION)
    .option('jobs', JOBS_OPTION);
}

/** The `--format` option. */
export async function formatOption(
  describe: string,
): Promise<{ choices: FormatName[]; requiresArg: true; describe: string }> {
  const { FORMATS } = await import('@deduce/formats');
  return { choices: Object.keys(FORMATS) as FormatName[], requiresArg: true, describe };
}

/** Runs a report. The reader and the engine load only now, so that other commands start without them. */
export async function report(options: InputOptions, what: Report): Promise<ExitCode> {
  return (await import('./report.ts')).runReport(options, what);
}

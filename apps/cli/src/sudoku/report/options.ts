import type { Symmetry } from '@deduce/engine/sudoku';
import type { FormatName, NamedRule } from '@deduce/formats';
import { type ExitCode, UsageError } from '../../frame/exit.ts';
import {
  choiceOption,
  choicesOption,
  wholeNumberOption,
  JOBS_OPTION,
  JSON_OPTION,
  listOption,
  type Option,
  textOption,
} from '../../frame/options.ts';
import type { InputOptions } from '../input/options.ts';
import type { Report } from './report.ts';

/** The operands of every command over puzzles. */
export const INPUTS = { inputs: listOption('Files, folders, puzzles or links; "-" or none for standard input') };

/** The options of every command over puzzles. */
export async function inputOptions(): Promise<{
  rules: Option<NamedRule[]>;
  puzzleField: Option<string | undefined>;
  solutionField: Option<string | undefined>;
  maxGuesses: Option<number | undefined>;
  json: Option<boolean | undefined>;
  jobs: Option<number | undefined>;
}> {
  return {
    rules: choicesOption('Rules for text that states none', (await import('./writer.ts')).NAMED_RULES),
    puzzleField: textOption('The column or key that holds the puzzle'),
    solutionField: textOption('The column or key that holds its solution'),
    maxGuesses: wholeNumberOption('Where a search gives up, unless the puzzle is classic', 0),
    json: JSON_OPTION,
    jobs: JOBS_OPTION,
  };
}

/** The `--symmetry` option. */
export async function symmetryOption(describe: string): Promise<Option<Symmetry | undefined>> {
  return choiceOption(describe, (await import('@deduce/engine/sudoku')).SYMMETRIES);
}

/** The `--format` option. */
export async function formatOption(describe: string): Promise<Option<FormatName | undefined>> {
  const { FORMATS } = await import('./writer.ts');
  return choiceOption(describe, Object.keys(FORMATS) as FormatName[]);
}

const FIELD_NAMES = ['label', 'puzzle', 'solution', 'clues', 'rating', 'level', 'hardest', 'canon'] as const;
export type FieldName = (typeof FIELD_NAMES)[number];

export const FIELDS_OPTION = choicesOption('The columns of CSV, or the keys of JSON', FIELD_NAMES);

/** Refuses `--fields` with a format that has no columns. */
export function checkFields(fields: readonly FieldName[], format?: FormatName, json?: boolean): void {
  if (fields.length > 0 && format !== 'csv' && json !== true)
    throw new UsageError('--fields needs --format csv or --json');
}

/** Runs a report. The reader and the engine load only now, so that other commands start without them. */
export async function report(options: InputOptions, what: Report): Promise<ExitCode> {
  return (await import('./run.ts')).runReport(options, what);
}

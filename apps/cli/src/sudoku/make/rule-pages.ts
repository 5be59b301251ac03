import { capitalised } from '@deduce/core';
import { positionOf, type RuleEntry, ruleReference, ruleSuggestion } from '@deduce/core/sudoku';
import { FORMATS } from '@deduce/formats';
import { colours } from '../../frame/colour.ts';
import { type ExitCode, PASSED, UsageError } from '../../frame/exit.ts';
import { jsonLine, print } from '../../frame/output.ts';
import { table } from '../../frame/table.ts';

const FOOTER = `
A puzzle is one line: its size, its rules and any givens, with slashes between.
  sudoku4/thermometer:r1c1r1c2r1c3/odd:r2c1/givens:0000-0000-0200-0000
It may have regions:1122-1122-3344-3344, and a title:, an author: and prose:.
Row and column 0 lie outside the grid. For one rule: deduce sudoku rules NAME
`;

function lineOf({ example }: RuleEntry): string {
  return `sudoku9/${example}`;
}

function formatsOf(entry: RuleEntry): string[] {
  const position = positionOf(lineOf(entry));
  return Object.entries(FORMATS).flatMap(([name, format]) => (format.refusal(position) === undefined ? name : []));
}

function meaningOf({ means }: RuleEntry): string {
  return `  ${capitalised(means).replaceAll('`', '"')}.\n`;
}

function briefOf(entry: RuleEntry): string {
  const example = entry.fields.length > 0 ? colours.dim(`  e.g. ${entry.example}`) : '';
  return `${colours.bold(entry.syntax)}${example}\n${meaningOf(entry)}`;
}

function pageOf(entry: RuleEntry): string {
  const rows = [
    ...entry.fields.map(({ name, need }) => [name, need]),
    ['Example', lineOf(entry)],
    ['Formats', formatsOf(entry).join(', ')],
  ];
  return `${colours.bold(entry.syntax)}\n${meaningOf(entry)}\n${table(rows)}`;
}

/** Prints every rule in brief, or one in full. */
export async function printRules(name: string | undefined, isJson: boolean): Promise<ExitCode> {
  const entries = ruleReference().filter((entry) => name === undefined || entry.name === name);
  if (name !== undefined && entries.length === 0) throw new UsageError(`unknown rule "${name}"${ruleSuggestion(name)}`);
  if (isJson) await print(entries.map((entry) => jsonLine({ ...entry, formats: formatsOf(entry) })).join(''));
  else await print(name === undefined ? entries.map(briefOf).join('') + FOOTER : pageOf(entries[0]));
  return PASSED;
}

// `--fields`: a data set's columns, as CSV or JSON Lines.
import { clueCount, makeGrid } from '@deduce/core/sudoku';
import { csvGrid, csvText } from '@deduce/formats';
import type { Questions } from '@deduce/worker';
import { jsonLine } from '../../frame/output.ts';
import type { FieldName } from './options.ts';
import type { Outcome } from './outcome.ts';

type Value = string | number | null | undefined;

/** What each field holds, and what must be found out for it. */
const FIELDS: Record<FieldName, { valueOf(outcome: Outcome): Value; asks?: Questions; isGrid?: true }> = {
  label: { valueOf: ({ label }) => label },
  puzzle: { valueOf: (outcome) => outcome.setup(), isGrid: true },
  solution: {
    valueOf: ({ solution }) => solution && makeGrid(solution),
    asks: { solve: true, solutions: true },
    isGrid: true,
  },
  clues: { valueOf: ({ givens }) => clueCount(givens) },
  rating: { valueOf: ({ detail }) => detail.rating?.rating, asks: { solve: true, coach: 'rate', ceiling: Infinity } },
  level: { valueOf: ({ detail }) => detail.rating?.level, asks: { solve: true, coach: 'rate' } },
  hardest: { valueOf: ({ detail }) => detail.rating?.hardest, asks: { solve: true, coach: 'rate', ceiling: Infinity } },
  canon: { valueOf: ({ canon }) => canon && makeGrid(canon), asks: { canon: true }, isGrid: true },
};

export interface Columns {
  questions: Questions;
  header: string;
  row: (outcome: Outcome) => string;
}

function csvField(name: FieldName, value: Value): string {
  if (typeof value !== 'string') return name === 'rating' ? (value?.toFixed(1) ?? '') : String(value ?? '');
  return FIELDS[name].isGrid ? csvGrid(value) : csvText(value);
}

export function columnsOf(listed: readonly FieldName[], isJson: boolean): Columns {
  const names = [...new Set(listed)];
  const asJson = (outcome: Outcome): string =>
    jsonLine(Object.fromEntries(names.map((name) => [name, FIELDS[name].valueOf(outcome) ?? null])));
  const asCsv = (outcome: Outcome): string =>
    `${names.map((name) => csvField(name, FIELDS[name].valueOf(outcome))).join()}\n`;
  return {
    questions: Object.assign({}, ...names.map((name) => FIELDS[name].asks)) as Questions,
    header: isJson ? '' : `${names.join()}\n`,
    row: isJson ? asJson : asCsv,
  };
}

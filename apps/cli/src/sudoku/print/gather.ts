import { counted } from '@deduce/core';
import { mayHaveMoreRules } from '@deduce/core/sudoku';
import { playableOf } from '@deduce/engine/sudoku';
import { type Puzzle, trusted, type Typeface } from '@deduce/press';
import type { Questions } from '@deduce/worker';
import type { ExitCode } from '../../frame/exit.ts';
import { note, printable, printJson } from '../../frame/output.ts';
import type { InputOptions } from '../input/options.ts';
import type { Outcome } from '../report/outcome.ts';
import { runReport } from '../report/run.ts';

/** The puzzles are held until all are read, so an endless input must be stopped somewhere. */
const MAX_PUZZLES = 100_000;

/** A puzzle of the input. Its number counts the entries that could not be read, too. */
export interface Gathered extends Puzzle {
  number: number;
  /** `book.txt:12`. */
  where: string;
}

export function warn({ where }: Gathered, message: string): void {
  note(printable(`${where}: warning: ${message}`));
}

/**
 * Reads every puzzle for `print` or `draw`, and warns of any that will not come out as it should. `keep` takes each, and
 * gives what JSON adds for it. `printRecords` prints that JSON, with the numbers that the puzzles have by then.
 */
export async function gather(
  options: InputOptions,
  questions: Questions,
  typeface: Typeface,
  keep: (puzzle: Gathered, outcome: Outcome) => object,
): Promise<{ code: ExitCode; printRecords: () => Promise<void> }> {
  let count = 0;
  const records: object[] = [];
  function fields(outcome: Outcome): object {
    if (outcome.problems.length > 0) return {};
    if (count++ === MAX_PUZZLES)
      throw new Error(`at most ${counted(MAX_PUZZLES, 'puzzle')} go in one run; split the input`);
    const { source, line, number, status, detail, position } = outcome;
    const playable = (status === 'unchecked' && playableOf(position)) || position;
    const isUnsettled = questions.solve === true && status !== 'unique' && mayHaveMoreRules(position.variant);
    const { variant, givens, solution } = isUnsettled ? trusted(playable) : { ...playable, solution: outcome.solution };
    const where = `${source}:${line}`;
    const puzzle: Gathered = { variant, givens: givens.slice(), solution: solution?.slice(), number, where };
    if (status === 'multiple' || status === 'unsolvable' || status === 'conflict') puzzle.status = status;
    if (status !== 'unique' && status !== 'unchecked' && solution === undefined)
      warn(puzzle, `${status}: ${detail.message}; it is printed with no solution`);
    else if (isUnsettled && solution === undefined)
      warn(puzzle, 'it may have rules that Deduce cannot read, and states no solution; it is printed with none');
    const { unread, drawings, fog, prose = '' } = variant.about ?? {};
    const lacking = drawings === undefined ? [] : typeface.regular.lacks(prose + drawings);
    if (lacking.length > 0) warn(puzzle, `the font lacks ${lacking.slice(0, 10).join(' ')}, which its setter uses`);
    if (unread !== undefined && drawings === undefined) warn(puzzle, `it is printed without its ${unread}`);
    if (fog !== undefined) warn(puzzle, 'it is printed with its fog, which cannot lift on paper');
    return { number: { toJSON: () => puzzle.number }, ...keep(puzzle, outcome) };
  }
  async function printRecords(): Promise<void> {
    for (const record of records) await printJson(record);
  }
  const code = await runReport(options, {
    questions: { ...questions, trusting: true },
    passesUndecided: true,
    fields,
    hold: (record) => records.push(record),
    plain(outcome) {
      fields(outcome);
      return '';
    },
  });
  if (count > 0) return { code, printRecords };
  await printRecords();
  throw new Error('no puzzle could be read, so nothing was written');
}

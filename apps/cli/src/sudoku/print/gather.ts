import { counted } from '@deduce/core';
import type { Puzzle } from '@deduce/press';
import type { Questions } from '@deduce/worker';
import type { ExitCode } from '../../frame/exit.ts';
import { note, printable, printJson } from '../../frame/output.ts';
import type { Outcome } from '../report/outcome.ts';
import type { InputOptions } from '../input/options.ts';
import { runReport } from '../report/run.ts';

/** The puzzles are held until all are read, so an endless input must be stopped somewhere. */
const MAX_PUZZLES = 100_000;

/**
 * Reads every puzzle for `print` or `draw`, and warns of any that will not come out as it should. `keep` takes each, and
 * gives what JSON adds for it, which is printed once all are read.
 */
export async function gather(
  options: InputOptions,
  questions: Questions,
  keep: (puzzle: Puzzle, outcome: Outcome) => object,
): Promise<{ code: ExitCode; count: number }> {
  let count = 0;
  const records: object[] = [];
  function fields(outcome: Outcome): object {
    if (outcome.problems.length > 0) return {};
    if (count++ === MAX_PUZZLES)
      throw new Error(`at most ${counted(MAX_PUZZLES, 'puzzle')} go in one run; split the input`);
    const { source, line, status, solution, detail } = outcome;
    const { variant, givens } = outcome.position;
    const warn = (message: string): void => note(printable(`${source}:${line}: warning: ${message}`));
    if (status !== 'unique') warn(`${status}: ${detail.message}; it is printed with no solution`);
    if (variant.about?.unread !== undefined) warn(`it is printed without its ${variant.about.unread}`);
    return keep({ variant, givens: givens.slice(), solution: solution?.slice() }, outcome);
  }
  const code = await runReport(options, {
    questions: { ...questions, solve: true, solutions: true },
    fields,
    hold: (record) => records.push(record),
    plain(outcome) {
      fields(outcome);
      return '';
    },
  });
  for (const record of records) await printJson(record);
  if (count === 0) throw new Error('no puzzle could be read, so nothing was written');
  return { code, count };
}

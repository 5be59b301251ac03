import { sliceBatch } from '@deduce/formats';
import type { Questions } from '@deduce/worker';
import { BROKEN, type ExitCode, FAILED, PASSED } from '../frame/exit.ts';
import { passed } from '../frame/garbage.ts';
import { keepLinesWhole, note, print } from '../frame/output.ts';
import { Pool } from '../frame/pool.ts';
import { startProgress } from '../frame/progress.ts';
import { counted } from '../frame/table.ts';
import { Inputs } from './input.ts';
import type { Outcome } from './outcome.ts';
import { Printer } from './printer.ts';

/** The options that every command over puzzles has. */
export interface InputOptions {
  inputs?: string[];
  json?: boolean;
  jobs?: number;
  quiet?: boolean;
}

/** What one command asks about each puzzle, and how it prints the answers. */
export interface Report {
  questions: Questions;
  /** Whether only unique puzzles pass. Otherwise all that can be read do. */
  needsUnique?: boolean;
  distinct?: boolean;
  /** Whether one puzzle can take so long that it must not hold up the main thread. */
  isSlow?: boolean;
  /** What JSON adds for an entry that was read. */
  fields(outcome: Outcome): object;
  /** The plain output for a puzzle that passed. Without this, the problems and the totals are the output. */
  plain?(outcome: Outcome): string;
  /** Whether that is one line, so that a puzzle that failed needs a line too. */
  isOneLine?: boolean;
  /** Plain text before the first puzzle, between two, and after the last. */
  frame?: { header: string; separator: string; footer: string };
}

/** Reads the inputs, answers a command's questions about every puzzle, and prints the answers in order. */
export async function runReport(options: InputOptions, report: Report): Promise<ExitCode> {
  const inputs = new Inputs(options.inputs);
  const pool = new Pool(options.jobs, report.isSlow);
  const printer = new Printer(report, options);
  const progress = options.quiet === true ? undefined : startProgress();
  let done = 0;
  keepLinesWhole();
  for await (const { source, batch: whole } of inputs.batches()) {
    const [before, after] = [done, (done = inputs.fraction() ?? 0)];
    for (let start = 0; start < whole.count;) {
      const batch =
        start === 0 && whole.count <= pool.taskSize ? whole : sliceBatch(whole, start, start + pool.taskSize);
      start += batch.count;
      passed(2 * batch.cells.length);
      const fraction = before + ((after - before) * start) / whole.count;
      await pool.submit(
        batch.count,
        (api) => api.inspect(batch, report.questions),
        async (findings) => {
          await print(printer.take(source, batch, findings));
          progress?.update(() => counted(printer.total, 'puzzle'), after > 0 ? fraction : undefined);
        },
      );
    }
  }
  await pool.drain();
  progress?.stop();
  await print(printer.footer());
  if (report.plain === undefined && options.quiet !== true && printer.total > 0) note(printer.totals());
  return inputs.isBroken ? BROKEN : printer.failed > 0 ? FAILED : PASSED;
}

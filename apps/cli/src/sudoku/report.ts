import { makeGrid } from '@deduce/core/sudoku';
import { type Batch, sliceBatch } from '@deduce/formats';
import { type Findings, type Questions, STATUS_WORDS } from '@deduce/worker';
import { colours, noteColours } from '../frame/colour.ts';
import { BROKEN, type ExitCode, FAILED, PASSED } from '../frame/exit.ts';
import { jsonLine, keepLinesWhole, note, print, printable } from '../frame/output.ts';
import { Pool } from '../frame/pool.ts';
import { startProgress } from '../frame/progress.ts';
import { counted, grouped } from '../frame/table.ts';
import { Distinct } from './distinct.ts';
import { Inputs } from './input.ts';
import { type Outcome, outcomeAt } from './outcome.ts';

const UNIQUE = STATUS_WORDS.indexOf('unique');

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
  /** What JSON adds for an entry that has givens. */
  fields(outcome: Outcome): object;
  /** The plain output for a puzzle that passed. Without this, the problems and the totals are the output. */
  plain?(outcome: Outcome): string;
  /** Whether that is one line, so that a puzzle that failed needs a line too. */
  isOneLine?: boolean;
  /** Plain text before the first puzzle, between two, and after the last. */
  frame?: { header: string; separator: string; footer: string };
}

function problemLine({ source, line, problems }: Outcome, paint: typeof colours): string {
  const words = problems.map(({ word }) => word).join(', ');
  return `${printable(source)}:${line}: ${paint.red(words)}: ${printable(problems.map(({ message }) => message).join('; '))}`;
}

function recordOf(outcome: Outcome, report: Report): object {
  const { source, line, givens, status, problems } = outcome;
  const ok = problems.length === 0;
  return {
    source,
    line,
    puzzle: givens && makeGrid(givens),
    status,
    ok,
    message: ok ? undefined : problems.map(({ message }) => message).join('; '),
    problems: ok ? undefined : problems.map(({ word }) => word),
    ...(givens && report.fields(outcome)),
  };
}

/** Prints the outcomes of a command, and keeps its totals. */
class Printer {
  total = 0;
  failed = 0;
  private readonly problems = new Map<string, number>();
  private readonly distinct: Distinct | undefined;
  private readonly report: Report;
  private readonly options: InputOptions;
  private hasStarted = false;

  constructor(report: Report, options: InputOptions) {
    this.report = report;
    this.options = options;
    this.distinct = report.distinct === true ? new Distinct() : undefined;
  }

  /** The text for a batch. */
  take(source: string, batch: Batch, findings: Findings): string {
    const { report, distinct, options } = this;
    const printsPasses = options.quiet !== true && (options.json === true || report.plain !== undefined);
    const skipsPasses = !printsPasses && distinct === undefined;
    const hasDetails = findings.details.size > 0;
    let text = '';
    this.total += batch.count;
    for (let index = 0; index < batch.count; index++) {
      if (skipsPasses && findings.statuses[index] === UNIQUE && !(hasDetails && findings.details.has(index))) continue;
      const outcome = outcomeAt(source, batch, findings, index, report.needsUnique === true);
      const earlier = outcome.canon && distinct?.earlier(outcome.canon, source, outcome.line);
      if (earlier !== undefined)
        outcome.problems.push({ word: 'duplicate', message: `the same as ${earlier}, up to symmetry and relabelling` });
      if (outcome.problems.length > 0) this.failed++;
      for (const { word } of outcome.problems) this.problems.set(word, (this.problems.get(word) ?? 0) + 1);
      if (options.quiet !== true)
        text += options.json === true ? jsonLine(recordOf(outcome, report)) : this.plain(outcome);
    }
    return text;
  }

  footer(): string {
    return this.hasStarted ? (this.report.frame?.footer ?? '') : '';
  }

  totals(): string {
    const kinds = [...this.problems].map(([word, count]) => `${grouped(count)} ${word}`).join(', ');
    const failed = this.failed === 0 ? '0 failed' : noteColours.red(`${grouped(this.failed)} failed (${kinds})`);
    return `${counted(this.total, 'puzzle')}: ${grouped(this.total - this.failed)} ok, ${failed}`;
  }

  private plain(outcome: Outcome): string {
    const { report } = this;
    const ok = outcome.problems.length === 0;
    if (report.plain === undefined) return ok ? '' : `${problemLine(outcome, colours)}\n`;
    if (!ok) note(problemLine(outcome, noteColours));
    if (!ok && report.isOneLine !== true) return '';
    const before = (this.hasStarted ? report.frame?.separator : report.frame?.header) ?? '';
    this.hasStarted = true;
    return before + (ok ? report.plain(outcome) : `${outcome.problems[0].word}\n`);
  }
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

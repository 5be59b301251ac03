import { counted, grouped } from '@deduce/core';
import { sliceBatch } from '@deduce/formats';
import type { InspectProgress } from '@deduce/worker';
import { BROKEN, CUT_SHORT, type ExitCode, FAILED, PASSED } from '../../frame/exit.ts';
import { noteGarbage } from '../../frame/garbage.ts';
import { guardInterrupts, isOutputClosed, note, print } from '../../frame/output.ts';
import { PATIENCE_MS, Pool } from '../../frame/pool.ts';
import { type Progress, startProgress } from '../../frame/progress.ts';
import { Inputs } from '../input/input.ts';
import { Printer } from './printer.ts';
import type { InputOptions } from '../input/options.ts';
import type { Report } from './report.ts';

/** How long the checking goes on once the reader has gone, so that a short input gets its true exit code. */
const LINGER_MS = 500;

function inWords(progress: InspectProgress): string {
  if ('rating' in progress) return `rated ${progress.rating.toFixed(1)} or more`;
  return `at ${grouped(progress.guesses)} of at most ${grouped(progress.maxGuesses)} guesses`;
}

/** Reads the inputs, answers a command's questions about every puzzle, and prints the answers in order. */
class Run {
  private readonly inputs: Inputs;
  private readonly printer: Printer;
  private readonly pool: Pool;
  private readonly progress: Progress;
  private readonly options: InputOptions;
  private readonly report: Report;
  /** Whether the command is run for its exit code, as `validate` is, rather than for its output. */
  private readonly isVerdict: boolean;
  private end = (_code: ExitCode): void => {};

  constructor(options: InputOptions, report: Report) {
    this.options = options;
    this.report = report;
    this.isVerdict = report.plain === undefined;
    this.inputs = new Inputs(options);
    this.printer = new Printer(report, options);
    const pace = report.isSlow === true ? 'slow' : report.questions.coach === undefined ? 'quick' : 'coached';
    this.pool = new Pool(options.jobs, pace);
    this.progress = startProgress(options.quiet !== true);
  }

  async finish(): Promise<ExitCode> {
    const { printer, progress, report } = this;
    const unguard = progress.isShown && report.questions.coach !== undefined ? guardInterrupts() : undefined;
    const code = await new Promise<ExitCode>((resolve, reject) => {
      this.end = resolve;
      this.inspectAll().then(() => resolve(this.failure() ?? PASSED), reject);
    });
    this.pool.abandon();
    progress.stop();
    unguard?.();
    await print(printer.footer());
    const { passedOver } = this.inputs;
    const hasTotals = (this.isVerdict || report.isFilter === true) && this.options.quiet !== true && printer.total > 0;
    if (hasTotals && !isOutputClosed()) note(printer.totals() + (passedOver ? `; passed over ${passedOver}` : ''));
    return code;
  }

  private failure(): ExitCode | undefined {
    const { failed, total } = this.printer;
    if (this.inputs.isBroken) return BROKEN;
    if (this.options.strict === true && this.inputs.passedOver !== undefined) return FAILED;
    return failed > 0 && (this.report.isFilter !== true || failed === total) ? FAILED : undefined;
  }

  /**
   * With the reader gone, a failure ends the run, and so does `LINGER_MS`. But a verdict never passes what was not
   * checked: files are checked to their end, and a stream is `CUT_SHORT`. A booklet needs every puzzle in any case.
   */
  private windDown(): void {
    if (this.options.output !== undefined) return;
    const failure = this.failure();
    if (failure !== undefined) this.end(failure);
    else if (!this.isVerdict || this.inputs.hasStream)
      setTimeout(() => this.end(this.failure() ?? (this.isVerdict ? CUT_SHORT : PASSED)), LINGER_MS);
  }

  private async inspectAll(): Promise<void> {
    const { inputs, printer, progress, report } = this;
    const questions = { ...report.questions, maxGuesses: this.options.maxGuesses };
    let [readShare, readCount] = [0, 0];
    for await (const { source, batch: whole } of inputs.batches(questions.solve)) {
      const [before, after, first] = [readShare, inputs.fraction() ?? 0, readCount];
      [readShare, readCount] = [after, first + whole.count];
      const show = (index: number, detail: string = ''): void =>
        progress.update(
          () => counted(printer.total, 'puzzle') + detail,
          after && before + ((after - before) * index) / whole.count,
        );
      if (first === 0) show(0);

      await this.pool.add(whole.count, async (api, start, end, isQuickOnly) => {
        if (isQuickOnly && report.isSlow === true) return undefined;
        const batch = end - start === whole.count ? whole : sliceBatch(whole, start, end);
        noteGarbage(2 * batch.cells.length);
        const showNext = (next: InspectProgress): void => {
          if (printer.total === first + start) show(start, `, the next ${inWords(next)}`);
        };
        const mayBeLong = !isQuickOnly && (questions.coach === 'rate' || batch.variants !== undefined);
        const onProgress = progress.isShown && mayBeLong ? (await import('comlink')).proxy(showNext) : undefined;
        const findings = await api.inspect(batch, questions, { patienceMs: PATIENCE_MS, isQuickOnly }, onProgress);
        const count = findings.statuses.length;
        const handOn = async (): Promise<void> => {
          for (const text of printer.take(source, batch, findings)) {
            await print(text);
            if (isOutputClosed()) break;
          }
          show(start + count);
          if (isOutputClosed()) this.windDown();
        };
        return count === 0 ? undefined : { count, handOn };
      });
    }
    await this.pool.drain();
    if (this.options.output !== undefined) await this.pool.close();
  }
}

export function runReport(options: InputOptions, report: Report): Promise<ExitCode> {
  return new Run(options, report).finish();
}

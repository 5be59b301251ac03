import { counted, grouped } from '@deduce/core';
import { ruleWords } from '@deduce/core/sudoku';
import type { Batch } from '@deduce/formats';
import { type Findings, type Status, STATUS_WORDS } from '@deduce/worker';
import { colours, noteColours } from '../../frame/colour.ts';
import { jsonLine, note, printable } from '../../frame/output.ts';
import { Outcome, type Problem } from './outcome.ts';
import type { InputOptions } from '../input/options.ts';
import type { Report } from './report.ts';

const UNIQUE = STATUS_WORDS.indexOf('unique');
/** A filter only counts the sound puzzles that were not asked for. Their lines would bury those of the faulty ones. */
const UNWANTED: readonly Problem['word'][] = ['wrong-level', 'wrong-rating', 'wrong-clues'];

function problemLine({ source, line, problems }: Outcome, paint: typeof colours): string {
  const words = problems.map(({ word }) => word).join(', ');
  return `${printable(source)}:${line}: ${paint.red(words)}: ${printable(problems.map(({ message }) => message).join('; '))}`;
}

function recordOf(outcome: Outcome, report: Report): object {
  const { source, line, label, status, problems, isRead, variant } = outcome;
  const ok = problems.length === 0;
  const record = {
    source,
    line,
    label,
    puzzle: isRead ? outcome.setup() : undefined,
    ...(!outcome.isClassic && { size: variant.size, rules: ruleWords(variant) }),
    status,
    ok,
    message: ok ? undefined : problems.map(({ message }) => message).join('; '),
    problems: ok ? undefined : problems.map(({ word }) => word),
  };
  return isRead ? Object.assign(record, report.fields(outcome)) : record;
}

/** Prints the outcomes of a command, and keeps its totals. */
export class Printer {
  total = 0;
  failed = 0;
  private readonly problems = new Map<string, number>();
  private readonly report: Report;
  private readonly options: InputOptions;
  private hasStarted = false;

  constructor(report: Report, options: InputOptions) {
    this.report = report;
    this.options = options;
  }

  /** The text for the puzzles of a batch that were inspected. It comes in one piece, but for a stream of solutions. */
  *take(source: string, batch: Batch, findings: Findings): Generator<string, void, void> {
    const { report, options } = this;
    const printsPasses = options.quiet !== true && (options.json === true || report.plain !== undefined);
    const skipsPasses =
      !printsPasses &&
      batch.variants === undefined &&
      batch.missingSolutions === undefined &&
      report.problems === undefined;
    const hasDetails = findings.details.size > 0;
    let text = '';
    const count = findings.statuses.length;
    const before = this.total;
    const passes = (status: Status): boolean =>
      report.needsUnique === true ? status === 'unique' : status !== 'undecided' || report.passesUndecided === true;
    this.total += count;
    for (let index = 0; index < count; index++) {
      if (skipsPasses && findings.statuses[index] === UNIQUE && !(hasDetails && findings.details.has(index))) continue;
      const outcome = new Outcome(source, batch, findings, index, before, passes);
      const { problems, unreadMarks } = outcome;
      const missing = report.questions.stated === true ? outcome.missingSolution : undefined;
      if (missing !== undefined) problems.push({ word: 'missing-solution', message: missing });
      if (unreadMarks !== undefined) this.weighDrawings(outcome, unreadMarks);
      if (outcome.isRead) problems.push(...(report.problems?.(outcome) ?? []));
      if (report.solutions !== undefined && problems.length === 0) {
        for (outcome.detail.solution of report.solutions(outcome)) {
          yield text + this.textOf(outcome);
          text = '';
        }
        if (problems.length === 0) continue;
        outcome.detail.solution = undefined;
      }
      if (problems.length > 0) this.failed++;
      for (const { word } of problems) this.problems.set(word, (this.problems.get(word) ?? 0) + 1);
      if (options.json === true && report.hold !== undefined) report.hold(recordOf(outcome, report));
      else if (options.quiet !== true) text += this.textOf(outcome);
    }
    yield text;
  }

  footer(): string {
    return this.hasStarted ? (this.report.frame?.footer ?? '') : '';
  }

  totals(): string {
    const kinds = [...this.problems].map(([word, count]) => `${grouped(count)} ${word}`).join(', ');
    const failed = this.failed === 0 ? '0 failed' : noteColours.red(`${grouped(this.failed)} failed (${kinds})`);
    return `${counted(this.total, 'puzzle')}: ${grouped(this.total - this.failed)} ok, ${failed}`;
  }

  private weighDrawings({ source, line, problems }: Outcome, marks: string): void {
    const { drawings, needsUnique } = this.report;
    const message = `its drawings (${marks}) may state rules that were not checked`;
    if (drawings === 'fail')
      problems.push({ word: 'unread-marks', message: `${message}; if they state none, add --ignore-drawings` });
    else if (drawings === undefined && needsUnique === true) note(printable(`${source}:${line}: note: ${message}`));
  }

  private textOf(outcome: Outcome): string {
    const { problems } = outcome;
    if (this.report.isFilter === true && problems.length > 0)
      return problems.every(({ word }) => UNWANTED.includes(word)) ? '' : this.plain(outcome);
    return this.options.json === true ? jsonLine(recordOf(outcome, this.report)) : this.plain(outcome);
  }

  private plain(outcome: Outcome): string {
    const { report } = this;
    const ok = outcome.problems.length === 0;
    if (report.plain === undefined) return ok ? '' : `${problemLine(outcome, colours)}\n`;
    if (!ok) note(problemLine(outcome, noteColours));
    const hasOutput = ok || (report.printsDrafts === true && outcome.status === 'multiple');
    if (!hasOutput && report.isOneLine !== true) return '';
    const before =
      (this.hasStarted ? report.frame?.separator : (report.headerFor?.(outcome) ?? report.frame?.header)) ?? '';
    this.hasStarted = true;
    return before + (hasOutput ? report.plain(outcome) : `${outcome.problems[0].word}\n`);
  }
}

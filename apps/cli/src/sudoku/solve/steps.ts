import type { Questions, WrittenStep } from '@deduce/worker';
import { colours } from '../../frame/colour.ts';
import { printable } from '../../frame/output.ts';
import type { Outcome } from '../report/outcome.ts';
import type { Report } from '../report/report.ts';

/** What the reports that give each puzzle a paragraph share. */
export const PARAGRAPHS = { needsUnique: true, printsDrafts: true, frame: { header: '', separator: '\n', footer: '' } };

/** Where the steps of a puzzle with several solutions end. */
export const DRAFT_END = 'No known technique gives a further step that holds in every solution.';

/** The line above a puzzle's paragraph. */
export function headingOf({ source, line, label }: Outcome): string {
  return `${colours.dim(printable(`${source}:${line}${label === undefined ? '' : ` ${label}`}`))}\n`;
}

/** A short step is one line. A long one has a line for each statement, and its notation. */
function stepText({ text, outline, notation }: WrittenStep, number: string): string {
  const [first, ...proof] = outline ?? [text];
  if (outline !== undefined && notation !== undefined) proof.push(colours.dim(notation));
  const margin = ' '.repeat(number.length || 2);
  return `${number}${first.replace(/^[^:]+/, colours.bold)}\n${proof.map((line) => `${margin}${line}\n`).join('')}`;
}

/** The report of a command that prints steps. `none` says why a unique puzzle has no step. */
export function stepsReport(questions: Questions, none: string): Report {
  return {
    ...PARAGRAPHS,
    questions: { solve: true, ...questions },
    fields: ({ detail }) => ({ steps: detail.steps }),
    plain(outcome) {
      const { steps = [] } = outcome.detail;
      const texts = steps.map((step, index) => stepText(step, steps.length > 1 ? `${index + 1}. ` : ''));
      const isDraft = outcome.status === 'multiple';
      const hasEnd = texts.length === 0 || (isDraft && questions.coach === 'explain');
      const end = isDraft && questions.coach !== 'all' ? DRAFT_END : none;
      return headingOf(outcome) + texts.join('') + (hasEnd ? `${end}\n` : '');
    },
  };
}

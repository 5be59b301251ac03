import type { Questions } from '@deduce/worker';
import { colours } from '../frame/colour.ts';
import { printable } from '../frame/output.ts';
import type { Report } from './report.ts';

/** The report of a command that prints steps. `none` says why a puzzle has no step. */
export function stepsReport(questions: Questions, none: string): Report {
  return {
    questions: { solve: true, ...questions },
    needsUnique: true,
    frame: { header: '', separator: '\n', footer: '' },
    fields: ({ detail }) => ({ steps: detail.steps }),
    plain({ source, line, detail: { steps = [] } }) {
      const lines = steps.map(
        ({ text }, index) => (steps.length > 1 ? `${index + 1}. ` : '') + text.replace(/^[^:]+/, colours.bold),
      );
      return `${colours.dim(`${printable(source)}:${line}`)}\n${lines.join('\n') || none}\n`;
    },
  };
}

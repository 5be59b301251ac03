import { defineCommand } from '../../frame/command.ts';
import { switchOption } from '../../frame/options.ts';
import { table } from '../../frame/table.ts';
import { inputOptions, INPUTS, report } from '../report/options.ts';
import type { Report } from '../report/report.ts';
import { DRAFT_END, headingOf, PARAGRAPHS, stepsReport } from './steps.ts';

const NO_STEP = 'Every cell is filled.';

const SUMMARY: Report = {
  ...PARAGRAPHS,
  questions: { solve: true, coach: 'summary' },
  fields: ({ detail }) => ({ summary: detail.summary }),
  plain(outcome) {
    const rows = outcome.detail.summary!.map(({ technique, count }) => [technique, String(count)]);
    const counts = rows.length > 0 ? table(rows, [1]) : '';
    return headingOf(outcome) + (outcome.status === 'multiple' ? `${counts}${DRAFT_END}\n` : counts || `${NO_STEP}\n`);
  },
};

export const explain = defineCommand({
  name: 'explain',
  summary: 'Give every step from the puzzle to its solution',
  examples: [
    ['puzzle.sdk | less', 'Read how it is solved'],
    ['draft.txt', 'With several solutions, the steps that hold in all of them'],
    ['puzzle.sdk --summary', 'See which techniques it takes'],
  ],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    summary: switchOption('Only each technique, and how often it is used'),
  }),
  run: (options) =>
    report(
      options,
      options.summary === true ? SUMMARY : stepsReport({ coach: 'explain', drawn: options.json }, NO_STEP),
    ),
});

import { defineCommand } from '../../frame/command.ts';
import { wholeNumberOption, withDefault } from '../../frame/options.ts';
import { inputOptions, INPUTS, report } from '../report/options.ts';

const USUAL_LIMIT = 1_000_000;

export const count = defineCommand({
  name: 'count',
  summary: 'Count the solutions of each puzzle',
  examples: [['draft.txt --limit 100', 'Print 100+ where there are that many']],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    limit: withDefault(wholeNumberOption('Stop counting here', 1), USUAL_LIMIT),
  }),
  run(options) {
    const { limit } = options;
    return report(options, {
      questions: { solve: true, count: limit },
      isSlow: limit > USUAL_LIMIT,
      isOneLine: true,
      fields: ({ detail }) =>
        detail.count === undefined ? {} : { count: detail.count, capped: detail.count === limit },
      plain: (outcome) => `${outcome.detail.count}${outcome.detail.count === limit ? '+' : ''}\n`,
    });
  },
});

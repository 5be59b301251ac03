import { defineCommand } from '../frame/command.ts';
import { wholeNumberOption } from '../frame/options.ts';
import { report, withInputs } from './options.ts';

const USUAL_LIMIT = 1_000_000;

export const count = defineCommand({
  usage: 'count [inputs..]',
  summary: 'Count the solutions of each puzzle',
  examples: [['draft.txt --limit 100', 'Print 100+ where there are that many']],
  options: (parser) =>
    withInputs(parser).option('limit', {
      ...wholeNumberOption('limit', 'Stop counting here', 1),
      default: USUAL_LIMIT,
    }),
  run(options) {
    const { limit } = options;
    return report(options, {
      questions: { solve: true, count: limit },
      isSlow: limit > USUAL_LIMIT,
      isOneLine: true,
      fields: (outcome) => ({ count: outcome.detail.count, capped: outcome.detail.count === limit }),
      plain: (outcome) => `${outcome.detail.count}${outcome.detail.count === limit ? '+' : ''}\n`,
    });
  },
});

import { counted } from '@deduce/core';
import { makeCode } from '@deduce/core/mastermind';
import { defineCommand } from '../frame/command.ts';
import { complain, FAILED, PASSED, valueOf } from '../frame/exit.ts';
import { JSON_OPTION, required, textOption, wholeNumberOption } from '../frame/options.ts';
import { print, printJson } from '../frame/output.ts';
import { startProgress } from '../frame/progress.ts';
import { table } from '../frame/table.ts';
import { GAME_OPTIONS, readCodes, strategyChoice } from './options.ts';

export const strategy = defineCommand({
  name: 'strategy',
  summary: 'Play a strategy against every secret',
  examples: [['minimax --symbols 6', "Knuth's five guesses"]],
  operands: async () => ({ name: required(await strategyChoice('The strategy')) }),
  options: () => ({
    ...GAME_OPTIONS,
    first: textOption('The first guess'),
    maxRounds: wholeNumberOption('Every secret must be found within this many guesses', 1, 99),
    json: JSON_OPTION,
  }),
  async run(options) {
    const { name, maxRounds } = options;
    const { settings, codes } = readCodes(options, [options.first]);
    const { api } = await import('@deduce/worker');
    const progress = startProgress();
    const report = valueOf(
      await api.playAll(name, settings, { first: codes.at(0), maxRounds }, (share) =>
        progress.update('playing every secret', share),
      ),
    );
    progress.stop();
    if (report === null) {
      complain(
        `no strategy ${codes.length > 0 ? 'with that first guess ' : ''}finds every secret within ${counted(maxRounds ?? 0, 'round')}`,
      );
      return FAILED;
    }
    const { total, average, worst, distribution } = report;
    const first = makeCode(report.first);
    if (options.json === true) await printJson({ ...report, first });
    else {
      await print(
        table([
          ['first', first],
          ['total', String(total)],
          ['average', average.toFixed(4)],
          ['worst', String(worst)],
          ['distribution', distribution.join(', ')],
        ]),
      );
    }
    if (worst <= (maxRounds ?? worst)) return PASSED;
    complain(`${name} needs up to ${counted(worst, 'round')}; only optimal can plan for a limit`);
    return FAILED;
  },
});

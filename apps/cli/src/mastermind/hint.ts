import { makeCode } from '@deduce/core/mastermind';
import { defineCommand } from '../frame/command.ts';
import { FAILED, PASSED, valueOf } from '../frame/exit.ts';
import { JSON_OPTION } from '../frame/options.ts';
import { print, printJson } from '../frame/output.ts';
import { CLUES, scanClues } from './clues.ts';
import { GAME_OPTIONS, strategyOption } from './options.ts';

export const hint = defineCommand({
  name: 'hint',
  summary: 'Give the best next guess, and why',
  examples: [['3122=1,2 --strategy minimax', 'The guess with the best worst case']],
  operands: () => CLUES,
  options: async () => ({ ...GAME_OPTIONS, json: JSON_OPTION, strategy: await strategyOption() }),
  async run(options) {
    const { settings, clues, scan, message } = await scanClues(options);
    if (scan.count === 0) {
      if (options.json === true) await printJson({ count: 0, contradiction: scan.contradiction, message });
      return FAILED;
    }
    const { api } = await import('@deduce/worker');
    const found = valueOf(await api.hintCode(settings, clues, options.strategy));
    const guess = makeCode(found.guess);
    await (options.json === true ? printJson({ ...found, guess }) : print(`${guess} ${found.reason}\n`));
    return PASSED;
  },
});

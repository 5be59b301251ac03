import { makeCode } from '@deduce/core/mastermind';
import { defineCommand } from '../frame/command.ts';
import { FAILED, PASSED } from '../frame/exit.ts';
import { JSON_OPTION } from '../frame/options.ts';
import { print, printJson } from '../frame/output.ts';
import { CLUES, scanClues } from './clues.ts';
import { GAME_OPTIONS } from './options.ts';
import { positionsOf, scanText } from './words.ts';

export const scan = defineCommand({
  name: 'scan',
  summary: 'AutoScan: show what some clues leave possible',
  examples: [['3122=1,2 1203=2,0', 'The codes left, and the digits of each position']],
  operands: () => CLUES,
  options: () => ({ ...GAME_OPTIONS, json: JSON_OPTION }),
  async run(options) {
    const { scan: found, message } = await scanClues(options);
    const { count, codes, contradiction } = found;
    if (options.json === true)
      await printJson({
        count,
        positions: positionsOf(found),
        codes: codes?.map((code) => makeCode(code)),
        contradiction,
        message,
      });
    else if (count > 0) await print(scanText(found));
    return count > 0 ? PASSED : FAILED;
  },
});

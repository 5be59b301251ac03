import { makeCode } from '@deduce/core/mastermind';
import { defineCommand } from '../frame/command.ts';
import { FAILED, PASSED } from '../frame/exit.ts';
import { print, printJson } from '../frame/output.ts';
import { scanClues, withClues } from './clues.ts';
import { positionsOf, scanText } from './words.ts';

export const scan = defineCommand({
  usage: 'scan [clues..]',
  summary: 'AutoScan: show what some clues leave possible',
  examples: [['3122=1,2 1203=2,0', 'The codes left, and the digits of each position']],
  options: withClues,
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

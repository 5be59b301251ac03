import { describeFeedback, score as feedbackOf } from '@deduce/core/mastermind';
import { defineCommand } from '../frame/command.ts';
import { PASSED } from '../frame/exit.ts';
import { JSON_OPTION, required, textOption } from '../frame/options.ts';
import { print, printJson } from '../frame/output.ts';
import { GAME_OPTIONS, readCodes } from './options.ts';

export const score = defineCommand({
  name: 'score',
  summary: 'Give the feedback on a guess',
  examples: [['1225 3122', '1 in place, 2 out of place']],
  operands: () => ({
    secret: required(textOption('A code, such as 1225 or "1 2 2 5"')),
    guess: required(textOption('A code of the same length')),
  }),
  options: () => ({ ...GAME_OPTIONS, json: JSON_OPTION }),
  async run(options) {
    const [secret, guess] = readCodes(options, [options.secret, options.guess]).codes;
    const feedback = feedbackOf(secret, guess);
    await (options.json === true ? printJson(feedback) : print(`${describeFeedback(feedback)}\n`));
    return PASSED;
  },
});

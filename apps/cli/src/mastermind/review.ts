import { makeCode, score } from '@deduce/core/mastermind';
import { defineCommand } from '../frame/command.ts';
import { PASSED, valueOf } from '../frame/exit.ts';
import { JSON_OPTION, listOption, required, textOption } from '../frame/options.ts';
import { print, printJson } from '../frame/output.ts';
import { GAME_OPTIONS, readCodes } from './options.ts';
import { reviewText } from './words.ts';

export const review = defineCommand({
  name: 'review',
  summary: 'Compare each guess of a game with the best one',
  examples: [['--secret 1225 0123 3122 1225', 'Skill and luck, round by round']],
  operands: () => ({ guesses: required(listOption('The guesses, in order')) }),
  options: () => ({ ...GAME_OPTIONS, secret: required(textOption('The secret of the game')), json: JSON_OPTION }),
  async run(options) {
    const { settings, codes } = readCodes(options, [options.secret, ...options.guesses]);
    const [secret, ...guesses] = codes;
    const { api } = await import('@deduce/worker');
    const rounds = valueOf(
      await api.reviewGame(
        settings,
        guesses.map((guess) => ({ guess, feedback: score(secret, guess) })),
      ),
    );
    if (options.json === true)
      await printJson({
        rounds: rounds.map((round) => ({ ...round, guess: makeCode(round.guess), best: makeCode(round.best) })),
      });
    else await print(reviewText(rounds));
    return PASSED;
  },
});

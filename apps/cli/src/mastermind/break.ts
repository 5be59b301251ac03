import { counted } from '@deduce/core';
import {
  checkFeedback,
  type Code,
  describeFeedback,
  describeSize,
  makeCode,
  type Move,
  parseFeedback,
  rules,
  score,
  type State,
} from '@deduce/core/mastermind';
import { type Ask, startDialogue } from '../frame/ask.ts';
import { colours } from '../frame/colour.ts';
import { defineCommand } from '../frame/command.ts';
import { FAILED, PASSED, valueOf } from '../frame/exit.ts';
import { textOption } from '../frame/options.ts';
import { print } from '../frame/output.ts';
import { GAME_OPTIONS, readCodes, strategyOption } from './options.ts';
import { contradictionText } from './words.ts';

/** Asks until the player has scored the guess or corrected a round. With no guess, only a correction will do. */
async function askMove(ask: Ask, prompt: string, { settings, clues }: State, guess?: Code): Promise<Move | undefined> {
  for (let line = await ask(prompt); line !== undefined; line = await ask(prompt)) {
    const [, round, text] = /^(?:(\d+)\s*[:=])?(.*)$/s.exec(line) ?? [];
    const parsed = parseFeedback(text);
    const feedback = parsed.ok ? checkFeedback(parsed.value, settings) : parsed;
    let fault = `to correct a round, type its number first, such as ${clues.length}: 1 2`;
    if (!feedback.ok) fault = feedback.error;
    else if (round === undefined && guess !== undefined) return { kind: 'answer', guess, feedback: feedback.value };
    else if (Number(round) - 1 in clues) return { kind: 'correct', round: Number(round), feedback: feedback.value };
    else if (round !== undefined) fault = `round ${round} has not been played`;
    await print(`${colours.yellow(`That cannot be right: ${fault}.`)}\n`);
  }
  return undefined;
}

export const breakCode = defineCommand({
  name: 'break',
  summary: 'Let the computer guess your code',
  examples: [['--symbols 6 --strategy minimax', 'Think of a code, and score each guess']],
  options: async () => ({
    ...GAME_OPTIONS,
    strategy: await strategyOption(),
    secret: textOption('Score the guesses against this code'),
  }),
  async run(options) {
    const { settings, codes } = readCodes(options, [options.secret]);
    const { api } = await import('@deduce/worker');
    valueOf(await api.hintCode(settings, [], options.strategy));
    const ask = codes.length === 0 ? await startDialogue() : undefined;
    if (ask !== undefined) {
      await print(`Think of a secret of ${describeSize(settings)}. I have ${counted(settings.rounds, 'round')}.\n`);
      await print(
        colours.dim(
          'Score each guess: digits in place, then out of place, such as 1 2. To correct round 3, type 3: 1 2.\n',
        ),
      );
    }

    let state = rules.start({ settings, secret: null });
    for (;;) {
      const { contradiction } = valueOf(await api.scanCodes(settings, state.clues));
      if (contradiction === undefined && state.status !== 'playing') break;
      if (contradiction !== undefined)
        await print(`${colours.yellow(`Something is wrong: ${contradictionText(contradiction, state.clues)}.`)}\n`);
      const guess =
        contradiction === undefined
          ? valueOf(await api.hintCode(settings, state.clues, options.strategy)).guess
          : undefined;
      const prompt =
        guess === undefined
          ? 'Correct a round (round: in place, out of place): '
          : `Round ${state.clues.length + 1}: ${makeCode(guess, ' ')}? `;
      let move: Move | undefined;
      if (ask !== undefined) move = await askMove(ask, prompt, state, guess);
      else if (guess !== undefined) {
        move = { kind: 'answer', guess, feedback: score(codes[0], guess) };
        await print(`${prompt}${describeFeedback(move.feedback)}\n`);
      }
      if (move === undefined) {
        await print('The game ended early.\n');
        return FAILED;
      }
      state = rules.apply(state, move);
    }
    const rounds = counted(state.clues.length, 'round');
    await print(
      state.status === 'won'
        ? `Your code is ${makeCode(state.clues[state.clues.length - 1].guess, ' ')}. I found it in ${rounds}.\n`
        : `I did not find it in ${rounds}.\n`,
    );
    return state.status === 'won' ? PASSED : FAILED;
  },
});

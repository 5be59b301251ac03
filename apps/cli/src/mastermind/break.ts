import { counted } from '@deduce/core';
import {
  checkFeedback,
  type Code,
  describeFeedback,
  describeSize,
  makeCode,
  type Move,
  parseCode,
  parseFeedback,
  roundsAgainst,
  rules,
  score,
  type State,
} from '@deduce/core/mastermind';
import { type Ask, startDialogue } from '../frame/ask.ts';
import { colours } from '../frame/colour.ts';
import { defineCommand } from '../frame/command.ts';
import { FAILED, PASSED, valueOf } from '../frame/exit.ts';
import { textOption } from '../frame/options.ts';
import { print, printable } from '../frame/output.ts';
import { GAME_OPTIONS, readCodes, strategyOption } from './options.ts';
import { contradictionText, SCORING, wordOf } from './words.ts';

const HELP = `${SCORING}
  1 2          score the guess: in place, then out of place
  3: 1 2       correct round 3
  secret 1225  check every score against your secret, which I will not use
  quit         end the game
`;

/** Which scores a secret shows to be wrong, and what to type for each. */
function checkScores(text: string, { settings, clues }: State): string {
  const secret = parseCode(text, settings);
  if (!secret.ok) return `Not a secret: ${printable(secret.error)}.\n`;
  const faults = roundsAgainst(secret.value, clues).map((round) => {
    const right = score(secret.value, clues[round - 1].guess);
    return `Round ${round} should be ${describeFeedback(right)}: type ${round}: ${right.inPlace} ${right.outOfPlace}\n`;
  });
  return faults.join('') || 'Every score is right.\n';
}

/** Asks until the player has scored the guess or corrected a round. With no guess, only a correction will do. */
async function askMove(ask: Ask, prompt: string, state: State, guess?: Code): Promise<Move | undefined> {
  const { settings, clues } = state;
  for (let line = await ask(prompt); line !== undefined && wordOf(line) !== 'quit'; line = await ask(prompt)) {
    const secret = /^secret(.*)/i.exec(line)?.[1];
    if (secret !== undefined || wordOf(line) !== undefined) {
      await print(secret === undefined ? HELP : checkScores(secret, state));
      continue;
    }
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
        colours.dim('Score each guess: digits in place, then out of place, such as 1 2. Or type help or quit.\n'),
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
          ? 'Correct a round (such as 1: 0 2), or type secret and your code: '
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

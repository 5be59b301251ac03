import { counted, freshSeed, Random } from '@deduce/core';
import {
  describeFeedback,
  describeRounds,
  describeSize,
  makeCode,
  parseCode,
  randomCode,
  roundsAgainst,
  rules,
  type State,
} from '@deduce/core/mastermind';
import { startDialogue } from '../frame/ask.ts';
import { colours } from '../frame/colour.ts';
import { defineCommand } from '../frame/command.ts';
import { FAILED, PASSED } from '../frame/exit.ts';
import { switchOption, textOption } from '../frame/options.ts';
import { print, printable } from '../frame/output.ts';
import { GAME_OPTIONS, readCodes } from './options.ts';
import { reviewText, scanText } from './words.ts';

async function help(kind: 'scan' | 'hint' | 'review', { settings, clues }: State): Promise<string> {
  const { api } = await import('@deduce/worker');
  if (kind === 'scan') {
    const scan = await api.scanCodes(settings, clues);
    return scan.ok ? colours.dim(scanText(scan.value)) : `AutoScan is off: ${scan.error}.\n`;
  }
  if (kind === 'review') {
    const review = await api.reviewGame(settings, clues);
    return review.ok ? `\n${reviewText(review.value)}` : `There is no review: ${review.error}.\n`;
  }
  const hint = await api.hintCode(settings, clues);
  return hint.ok
    ? `Hint: ${makeCode(hint.value.guess, ' ')} ${hint.value.reason}.\n`
    : `Hints are off: ${hint.error}.\n`;
}

export const play = defineCommand({
  name: 'play',
  summary: 'Guess the secret code',
  examples: [['--digits 5 --rounds 12 --autoscan', 'A longer game that shows what is still possible']],
  options: () => ({
    ...GAME_OPTIONS,
    secret: textOption('Play against this code'),
    autoscan: switchOption('Show what is still possible after each guess'),
    review: switchOption('Review the game at its end'),
  }),
  async run(options) {
    const { settings, codes } = readCodes(options, [options.secret]);
    const secret = codes.at(0) ?? randomCode(new Random(options.seed ?? freshSeed()), settings);
    let state = rules.start({ settings, secret });
    let isScanning = options.autoscan === true;
    await print(`I have a secret of ${describeSize(settings)}. You have ${counted(settings.rounds, 'round')}.\n`);
    await print(colours.dim('Type a guess, ? for a hint, or ! to switch AutoScan on or off.\n'));

    const ask = await startDialogue();
    while (state.status === 'playing') {
      const line = await ask(`Round ${state.clues.length + 1} of ${settings.rounds}: `);
      if (line === undefined) break;
      if (line === '!') isScanning = !isScanning;
      const guess = parseCode(line, settings);
      if (line === '?') await print(await help('hint', state));
      else if (line === '!') await print(isScanning ? await help('scan', state) : 'AutoScan is off.\n');
      else if (!guess.ok)
        await print(`${colours.yellow(`Not a guess: ${printable(guess.error)}.`)} It costs no round.\n`);
      else {
        const against = roundsAgainst(guess.value, state.clues);
        state = rules.apply(state, { kind: 'guess', guess: guess.value });
        await print(`${colours.bold(describeFeedback(state.clues[state.clues.length - 1].feedback))}\n`);
        if (isScanning && against.length > 0)
          await print(colours.dim(`That guess was already ruled out by ${describeRounds(against)}.\n`));
        if (isScanning && state.status === 'playing') await print(await help('scan', state));
      }
    }

    const ending = { won: '', lost: 'You lost: no rounds are left.', playing: 'The game ended early.' }[state.status];
    if (state.status === 'won')
      await print(`${colours.green(`You won in ${counted(state.clues.length, 'round')}.`)}\n`);
    else await print(`${ending} The secret was ${makeCode(secret, ' ')}.\n`);
    if (options.review === true && state.clues.length > 0) await print(await help('review', state));
    return state.status === 'won' ? PASSED : FAILED;
  },
});

import { counted, freshSeed, Random } from '@deduce/core';
import {
  describeFeedback,
  describeRounds,
  describeSize,
  hasGivenUp,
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
import { reviewText, scanText, SCORING, wordOf } from './words.ts';

const HELP = `${SCORING}
  1225    a guess, with or without spaces
  ?       a hint
  !       AutoScan on or off: what each position may still be
  quit    give up, and see the secret
`;

async function advice(kind: 'scan' | 'hint' | 'review', { settings, clues }: State, hard: boolean): Promise<string> {
  const { api } = await import('@deduce/worker');
  if (kind === 'scan') {
    const scan = await api.scanCodes(settings, clues);
    return scan.ok ? colours.dim(scanText(scan.value)) : `AutoScan is off: ${scan.error}.\n`;
  }
  if (kind === 'review') {
    const review = await api.reviewGame({ ...settings, hard }, clues);
    return review.ok ? `\n${reviewText(review.value)}` : `There is no review: ${review.error}.\n`;
  }
  const hint = await api.hintCode({ ...settings, hard }, clues);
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
    hard: switchOption('Each guess must fit the feedback so far'),
    autoscan: switchOption('Show what is still possible after each guess'),
    review: switchOption('Review the game at its end'),
  }),
  async run(options) {
    const { settings, codes } = readCodes(options, [options.secret]);
    const secret = codes.at(0) ?? randomCode(new Random(options.seed ?? freshSeed()), settings);
    let state = rules.start({ settings, secret });
    let isScanning = options.autoscan === true;
    await print(`I have a secret of ${describeSize(settings)}. You have ${counted(settings.rounds, 'round')}.\n`);
    await print(colours.dim('Type a guess, ? for a hint, ! to switch AutoScan on or off, help or quit.\n'));
    const hard = options.hard === true;
    const advise = async (kind: Parameters<typeof advice>[0]): Promise<void> => print(await advice(kind, state, hard));
    const refuse = (reason: string): Promise<void> =>
      print(`${colours.yellow(`Not a guess: ${printable(reason)}.`)} It costs no round.\n`);

    async function tryGuess(line: string): Promise<void> {
      const guess = parseCode(line, settings);
      if (!guess.ok) return refuse(guess.error);
      const [before, against] = [state, roundsAgainst(guess.value, state.clues)];
      state = rules.apply(state, { kind: 'guess', guess: guess.value, hard });
      if (state === before) return refuse(`in hard mode it must fit ${describeRounds(against)}`);
      await print(`${colours.bold(describeFeedback(state.clues[state.clues.length - 1].feedback))}\n`);
      if (isScanning && against.length > 0)
        await print(colours.dim(`That guess was already ruled out by ${describeRounds(against)}.\n`));
      if (isScanning && state.status === 'playing') await advise('scan');
    }

    const ask = await startDialogue();
    while (state.status === 'playing') {
      const line = await ask(`Round ${state.clues.length + 1} of ${settings.rounds}: `);
      if (line === undefined) break;
      const word = wordOf(line);
      if (line === '!') isScanning = !isScanning;
      if (word === 'help') await print(HELP);
      else if (word === 'quit') state = rules.apply(state, { kind: 'give-up' });
      else if (word === 'hint') await advise('hint');
      else if (line === '!') await (isScanning ? advise('scan') : print('AutoScan is off.\n'));
      else await tryGuess(line);
    }

    const lost = hasGivenUp(state) ? 'You gave up.' : 'You lost: no rounds are left.';
    if (state.status === 'won')
      await print(`${colours.green(`You won in ${counted(state.clues.length, 'round')}.`)}\n`);
    else
      await print(
        `${state.status === 'lost' ? lost : 'The game ended early.'} The secret was ${makeCode(secret, ' ')}.\n`,
      );
    if (options.review === true && state.clues.length > 0) await advise('review');
    return state.status === 'won' ? PASSED : FAILED;
  },
});

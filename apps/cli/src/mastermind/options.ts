import {
  checkSettings,
  type Clue,
  type Code,
  checkCode,
  checkFeedback,
  DEFAULT_SETTINGS,
  LIMITS,
  parseClue,
  parseCode,
  type Settings,
} from '@deduce/core/mastermind';
import type { Strategy } from '@deduce/engine/mastermind';
import type { Argv } from 'yargs';
import { valueOf } from '../frame/exit.ts';
import { textOption, wholeNumberOption } from '../frame/options.ts';

/** The options that every Mastermind command has. */
export interface GameOptions {
  digits?: number;
  rounds: number;
  symbols: number;
  repeats: boolean;
  seed?: string;
}

export function withGame(parser: Argv): Argv<GameOptions> {
  const number = (name: keyof typeof LIMITS, describe: string): ReturnType<typeof wholeNumberOption> =>
    wholeNumberOption(name, describe, LIMITS[name].least, LIMITS[name].most);
  return parser
    .option('digits', number('digits', `The code's length; ${DEFAULT_SETTINGS.digits}, unless a code is given`))
    .option('rounds', { ...number('rounds', 'The most guesses in a game'), default: DEFAULT_SETTINGS.rounds })
    .option('symbols', {
      ...number('symbols', 'The digits run from 0 to one less than this'),
      default: DEFAULT_SETTINGS.symbols,
    })
    .option('repeats', { type: 'boolean', default: true, describe: 'With --no-repeats, no code has a digit twice' })
    .option('seed', textOption('Any text; the same seed gives the same secret'));
}

/** The `--strategy` option. */
export async function strategyOption(): Promise<{
  choices: readonly Strategy[];
  default: Strategy;
  requiresArg: true;
  describe: string;
}> {
  const { STRATEGIES } = await import('@deduce/engine/mastermind');
  return { choices: STRATEGIES, default: 'entropy', requiresArg: true, describe: 'How to choose a guess' };
}

/** The settings, and the codes that were given, the first of which sets the length unless `--digits` does. */
export function readCodes(
  options: GameOptions,
  texts: readonly (string | undefined)[],
): { settings: Settings; codes: Code[] } {
  const given = texts.filter((text) => text !== undefined);
  const codes = given.map((text) => valueOf(parseCode(text), `"${text}"`));
  const { rounds, symbols, repeats, digits = codes.at(0)?.length ?? DEFAULT_SETTINGS.digits } = options;
  const settings = valueOf(checkSettings({ digits, rounds, symbols, repeats }));
  codes.forEach((code, index) => valueOf(checkCode(code, settings), `"${given[index]}"`));
  return { settings, codes };
}

/** The same for clues. `impossible` names a round whose feedback no guess of that length can get. */
export function readClues(
  options: GameOptions,
  texts: readonly string[] = [],
): { settings: Settings; clues: Clue[]; impossible?: string } {
  const clues = texts.map((text) => valueOf(parseClue(text), `"${text}"`));
  const { settings } = readCodes(
    options,
    texts.map((text) => text.split('=')[0]),
  );
  const faults = clues.flatMap(({ feedback }, index) =>
    [checkFeedback(feedback, settings)].flatMap((checked) =>
      checked.ok ? [] : [`round ${index + 1}: ${checked.error}`],
    ),
  );
  return { settings, clues, impossible: faults.at(0) };
}

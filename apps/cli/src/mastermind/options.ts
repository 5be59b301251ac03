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
import { valueOf } from '../frame/exit.ts';
import {
  anyTextOption,
  choiceOption,
  type Option,
  switchOption,
  type Values,
  wholeNumberOption,
  withDefault,
} from '../frame/options.ts';

function settingOption(name: keyof typeof LIMITS, describe: string): Option<number | undefined> {
  return wholeNumberOption(describe, LIMITS[name].least, LIMITS[name].most);
}

/** The options that every Mastermind command has. */
export const GAME_OPTIONS = {
  digits: settingOption('digits', `The code's length; ${DEFAULT_SETTINGS.digits}, unless a code is given`),
  rounds: withDefault(settingOption('rounds', 'The most guesses in a game'), DEFAULT_SETTINGS.rounds),
  symbols: withDefault(
    settingOption('symbols', 'The digits run from 0 to one less than this'),
    DEFAULT_SETTINGS.symbols,
  ),
  repeats: withDefault(switchOption('With --no-repeats, no code has a digit twice'), true),
  seed: anyTextOption('Any text; the same seed gives the same secret'),
};

export type GameOptions = Values<typeof GAME_OPTIONS>;

/** A choice among the strategies. */
export async function strategyChoice(describe: string): Promise<Option<Strategy | undefined>> {
  const { STRATEGIES } = await import('@deduce/engine/mastermind');
  return choiceOption(describe, STRATEGIES);
}

/** The `--strategy` option. */
export async function strategyOption(): Promise<Option<Strategy>> {
  return withDefault(await strategyChoice('How to choose a guess'), 'entropy');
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
  texts: readonly string[],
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

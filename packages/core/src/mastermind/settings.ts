import { failure, type Result, success } from '../result.ts';

/** Which codes exist: `digits` positions, each holding 0 to `symbols - 1`. Without repeats, guesses have none either. */
export interface Size {
  readonly digits: number;
  readonly symbols: number;
  readonly repeats: boolean;
}

/** The size of a game and the number of guesses that it allows. */
export interface Settings extends Size {
  readonly rounds: number;
}

/** Four digits from 0 to 9, repeats allowed, in ten rounds. */
export const DEFAULT_SETTINGS: Settings = { digits: 4, symbols: 10, repeats: true, rounds: 10 };

/** The least and the most that each setting may be. */
export const LIMITS = {
  digits: { least: 1, most: 12 },
  symbols: { least: 2, most: 10 },
  rounds: { least: 1, most: 99 },
} as const;

/** The settings, if a game can be played with them. */
export function checkSettings(settings: Settings): Result<Settings> {
  for (const name of ['digits', 'symbols', 'rounds'] as const) {
    const { least, most } = LIMITS[name];
    const value = settings[name];
    if (!Number.isInteger(value) || value < least || value > most) {
      return failure(`${name} must be a whole number from ${least} to ${most}`);
    }
  }
  if (!settings.repeats && settings.digits > settings.symbols) {
    return failure(`${settings.digits} digits with no repeats need as many symbols, not ${settings.symbols}`);
  }
  return success(settings);
}

/** How many codes there are of a size. */
export function codeCount({ digits, symbols, repeats }: Size): number {
  let count = 1;
  for (let position = 0; position < digits; position++) count *= repeats ? symbols : symbols - position;
  return count;
}

/** A size in words: "4 digits, each 0 to 9, repeats allowed". */
export function describeSize({ digits, symbols, repeats }: Size): string {
  const range = `0 to ${symbols - 1}`;
  if (digits === 1) return `1 digit, ${range}`;
  return `${digits} digits, each ${range}, ${repeats ? 'repeats allowed' : 'no repeats'}`;
}

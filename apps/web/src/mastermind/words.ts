import { counted } from '@deduce/core';
import { type Code, describeSize, type Setup, type Size } from '@deduce/core/mastermind';
import { settings as preferences } from '../storage/settings.ts';
import { session } from './game.ts';

const COLOURS = ['red', 'orange', 'green', 'blue', 'purple', 'pink'];

/** A game of six symbols is played with colours and shapes, as the board game is, unless pegs are set to be plain. */
export function isInColours({ symbols }: Size = session.state.value.settings): boolean {
  return symbols === COLOURS.length && preferences.value.colouredPegs;
}

/** What a code is made of, in the player's word. */
export function unit(size?: Size): string {
  return isInColours(size) ? 'peg' : 'digit';
}

export function nameOf(digit: number, size?: Size): string {
  return isInColours(size) ? COLOURS[digit] : String(digit);
}

/** A code peg by peg, so that it is not read as a number. */
export function spoken(code: Code, size?: Size): string {
  return code.map((digit) => nameOf(digit, size)).join(' ');
}

export function introduction({ settings, secret }: Setup): string {
  const rounds = counted(settings.rounds, 'round');
  const size = isInColours(settings)
    ? `${counted(settings.digits, 'peg')} of 6 colours, ${settings.repeats ? 'repeats allowed' : 'no repeats'}`
    : describeSize(settings);
  return secret === null
    ? `Think of a secret of ${size}. The computer has ${rounds}.`
    : `The secret has ${size}. You have ${rounds}.`;
}

import { failure, freshSeed, Random, type Result, success } from '@deduce/core';
import { checkCode, checkSettings, type Code, type Settings } from '@deduce/core/mastermind';

// A challenge is `DIGITS-SYMBOLS-ROUNDS-r|n-SALT-LETTERS`. Each letter is a digit of the secret, and the last their
// sum, shifted by the salt's random numbers. That hides it from a glance, not from someone who reads this.
const TOKEN = /^(\d\d?)-(\d\d?)-(\d\d?)-([rn])-([\da-z]+)-([a-z]+)$/;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

function sumOf(code: Code): number {
  return code.reduce((sum, digit, position) => sum + digit * (position + 1), 0) % LETTERS.length;
}

export function makeChallenge(
  { digits, symbols, rounds, repeats }: Settings,
  secret: Code,
  salt: string = freshSeed().slice(-5),
): string {
  const head = [digits, symbols, rounds, repeats ? 'r' : 'n', salt].join('-');
  const random = new Random(head);
  return `${head}-${[...secret, sumOf(secret)].map((value) => LETTERS[(value + random.below(26)) % 26]).join('')}`;
}

export function parseChallenge(token: string): Result<{ settings: Settings; secret: Code }> {
  const match = TOKEN.exec(token);
  if (match === null) return failure('part of it is missing or changed');
  const [, digits, symbols, rounds, repeats, , letters] = match;
  const settings = checkSettings({
    digits: Number(digits),
    symbols: Number(symbols),
    rounds: Number(rounds),
    repeats: repeats === 'r',
  });
  if (!settings.ok) return settings;
  const random = new Random(token.slice(0, -letters.length - 1));
  const secret = Array.from(letters, (letter) => (LETTERS.indexOf(letter) + 26 - random.below(26)) % 26);
  const isWhole = secret.pop() === sumOf(secret) && checkCode(secret, settings.value).ok;
  return isWhole ? success({ settings: settings.value, secret }) : failure('its code is damaged');
}

import { Random } from '@deduce/core';
import { randomCode } from '@deduce/core/mastermind';
import { expect, test } from 'vitest';
import { makeChallenge, parseChallenge } from './challenge.ts';

test('a challenge reads back, and one that is cut short does not', () => {
  const random = new Random('challenge');
  for (let digits = 1; digits <= 12; digits++) {
    const settings = { digits, symbols: 10, repeats: digits !== 5, rounds: 8 * digits };
    const secret = randomCode(random, settings);
    const token = makeChallenge(settings, secret, `s${digits}`);
    expect(parseChallenge(token).value).toEqual({ settings, secret });
    expect(parseChallenge(token.slice(0, -1)).ok).toBe(false);
  }
});

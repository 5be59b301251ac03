import fc from 'fast-check';
import { expect, test } from 'vitest';
import { currentState, replay } from '../history.ts';
import { parseCode } from './code.ts';
import { score } from './feedback.ts';
import { rules } from './game.ts';
import { checkSettings, DEFAULT_SETTINGS } from './settings.ts';

const code = (text) => Array.from(text, Number);
const played = (...guesses) =>
  currentState(
    replay(
      rules,
      { settings: { ...DEFAULT_SETTINGS, rounds: 2 }, secret: code('1225') },
      guesses.map((guess) => ({ kind: 'guess', guess: code(guess) })),
    ),
  );

test.each([
  ['1225', '3122', 1, 2],
  ['1234', '1122', 1, 1],
  ['1111', '1222', 1, 0],
])('secret %s and guess %s', (secret, guess, inPlace, outOfPlace) => {
  expect(score(code(secret), code(guess))).toEqual({ inPlace, outOfPlace });
});

test('feedback equals its definition', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { minLength: 1, maxLength: 12 }), (pairs) => {
      const count = (side, digit) => pairs.filter((pair) => pair[side] === digit).length;
      const inPlace = pairs.filter(([a, b]) => a === b).length;
      const shared = [0, 1, 2, 3, 4].reduce((sum, digit) => sum + Math.min(count(0, digit), count(1, digit)), 0);
      expect(
        score(
          pairs.map(([a]) => a),
          pairs.map(([, b]) => b),
        ),
      ).toEqual({ inPlace, outOfPlace: shared - inPlace });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the game ends on a correct guess or after the last round, and a bad guess costs none', () => {
  expect(played('0000', '1225').status).toBe('won');
  expect(played('0000', '1111', '1225')).toMatchObject({ status: 'lost', clues: { length: 2 } });
  expect(played('000', '0000')).toMatchObject({ status: 'playing', clues: { length: 1 } });
});

test('bad codes and settings get their reason', () => {
  expect(parseCode(' 1 2 2 5 ', DEFAULT_SETTINGS).value).toEqual([1, 2, 2, 5]);
  expect(['123', '12a4', '1 2 10'].map((text) => parseCode(text, DEFAULT_SETTINGS).error)).toEqual([
    '3 digits, need 4',
    '"a" is not a digit',
    '"10" is not a single digit',
  ]);
  expect(checkSettings({ digits: 5, symbols: 4, repeats: false, rounds: 9 }).error).toMatch(/no repeats/);
});

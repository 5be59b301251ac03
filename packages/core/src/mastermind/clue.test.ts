import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeRounds, fits, makeClue, parseClue, roundsAgainst } from './clue.ts';
import { score } from './feedback.ts';

const CLUES = ['3122=1,2', '4567=0,1'].map((text) => parseClue(text).value);

test('a clue is read back as it was written, and a bad one says why', () => {
  expect(CLUES.map(makeClue)).toEqual(['3122=1,2', '4567=0,1']);
  expect(parseClue('3122').error).toMatch(/a guess and its feedback/);
  expect(parseClue('3122=1').error).toMatch(/two numbers/);
});

test('a code fits a clue only if both counts agree', () => {
  const codes = [
    [1, 2, 2, 5],
    [3, 1, 1, 2],
    [3, 0, 0, 0],
    [1, 3, 0, 0],
  ];
  expect(codes.map((code) => fits(code, CLUES[0]))).toEqual([true, false, false, false]);
});

test('the rounds against a guess are named, even before it is complete', () => {
  expect(roundsAgainst([5, 4, null, null], CLUES)).toEqual([1, 2]);
  expect(roundsAgainst([3, 1, null, null], CLUES)).toEqual([1]);
  expect([[2], [1, 2, 4]].map(describeRounds)).toEqual(['round 2', 'rounds 1, 2 and 4']);
});

test('no round is ever against a part of the secret', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.boolean()), { minLength: 1, maxLength: 6 }), (places) => {
      const [secret, guess] = [0, 1].map((side) => places.map((place) => place[side]));
      const part = places.map(([digit, , isBlank]) => (isBlank ? null : digit));
      expect(roundsAgainst(part, [{ guess, feedback: score(secret, guess) }])).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

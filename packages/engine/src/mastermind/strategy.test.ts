import { parseClue, score } from '@deduce/core/mastermind';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hintCode } from './hint.ts';
import { reviewGame } from './review.ts';
import { playAll } from './strategy.ts';

const size = (digits, symbols, repeats = true) => ({ digits, symbols, repeats });

test.each([
  ['first-consistent', size(4, 6), '0000', 7471, [1, 4, 25, 108, 305, 602, 196, 49, 6]],
  ['minimax', size(4, 6), '0011', 5801, [1, 6, 62, 533, 694]],
  ['expected-size', size(4, 6), '0012', 5696, [1, 10, 54, 645, 583, 3]],
  ['entropy', size(4, 6), '0123', 5722, [1, 4, 71, 612, 596, 12]],
  ['most-parts', size(4, 6), '0012', 5668, [1, 12, 72, 635, 569, 7]],
  ['minimax', size(4, 10), '0123', 58103, [1, 1, 50, 380, 2367, 5812, 1389]],
  ['minimax', size(4, 10, false), '0123', 27139, [1, 3, 44, 515, 2124, 2151, 202]],
])('%s at %j', (strategy, codes, first, total, distribution) => {
  expect(playAll(strategy, codes).value).toMatchObject({
    first: Array.from(first, Number),
    total,
    distribution,
    worst: distribution.length,
  });
});

test('a fixed first guess', () => {
  expect(playAll('entropy', size(4, 6), { first: [0, 0, 1, 2] }).value.total).toBe(5680);
});

test('the optimal strategy, with and without a limit on rounds', () => {
  expect([size(3, 6), size(4, 4), size(4, 6)].map((codes) => playAll('optimal', codes).value.total)).toEqual([
    854, 905, 5625,
  ]);
  expect(playAll('optimal', size(4, 6), { maxRounds: 5 }).value).toMatchObject({ total: 5626, worst: 5 });
  expect(playAll('optimal', size(4, 6), { maxRounds: 4 }).value).toBeNull();
  expect(playAll('optimal', size(4, 10)).error).toMatch(/exact search/);
});

test('a hint says how much it leaves, and when it has only sampled', () => {
  expect(hintCode(size(4, 10), []).value).toMatchObject({
    guess: [0, 1, 2, 3],
    exact: true,
    worst: 3048,
    count: 10000,
  });
  expect(hintCode(size(6, 10), [parseClue('012345=1,2').value]).value).toMatchObject({
    exact: false,
    possible: true,
    reason: expect.stringContaining('sample'),
  });
});

test('a review tells skill from luck', () => {
  const secret = [7, 7, 7, 1];
  const guesses = [[7, 7, 7, 7], secret];
  const [wild] = reviewGame(
    size(4, 10),
    guesses.map((guess) => ({ guess, feedback: score(secret, guess) })),
  ).value;
  expect(wild).toMatchObject({ before: 10000, after: 36, best: [0, 1, 2, 3] });
  expect(wild.skill).toBeLessThan(0.5);
  expect(wild.luck).toBeGreaterThan(6);
  const [sound] = reviewGame(size(4, 10), [parseClue('4567=0,1').value]).value;
  expect([sound.skill, sound.luck < 0]).toEqual([1, true]);
});

test('without WebAssembly the strategies give the same', async () => {
  const expected = playAll('entropy', size(3, 6));
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  expect((await import('./strategy.ts')).playAll('entropy', size(3, 6))).toEqual(expected);
  vi.resetModules();
});

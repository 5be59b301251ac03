import { Random } from '@deduce/core';
import { expect, test, vi } from 'vitest';
import { changesIn, compare, measure, SAMPLES_TO_KEEP } from './index.ts';

const random = new Random('compare');
const within = (factor) => factor ** (random.below(2001) / 1000 - 1);

/** A run on a pretended machine, which is `pace` times as slow as usual, and whose samples stray by up to a tenth. */
async function runOf(cost, pace) {
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (clock += 10 * pace));
  const time = (count) => ({ seconds: count * 1e-6 * cost * pace * within(1.1), checked: true });
  return [await measure({ id: 'x', title: 'X', contenders: [{ name: 'a', time }] }, 1, SAMPLES_TO_KEEP)];
}

const verdictOf = (turns) => changesIn(compare(turns))[0].verdict;

test.each([
  [1, 1, 'same'],
  [1, 4 / 3, 'same'],
  [1, 3 / 4, 'same'],
  [1.3, 1, 'slower'],
  [1.3, 4 / 3, 'slower'],
  [1.3, 3 / 4, 'slower'],
  [1 / 1.3, 4 / 3, 'faster'],
])('%f times the work, on a machine %f times as slow, is %s', async (cost, pace, verdict) => {
  expect(verdictOf([{ before: await runOf(1, 1), after: await runOf(cost, pace) }])).toBe(verdict);
});

const plain = (median, more) => [
  {
    id: 'x',
    title: 'X',
    rows: [{ name: 'a', median, min: median, max: median, samples: 5, reference: { seconds: 1, noise: 0.4 } }],
    ...more,
  },
];

test('one noisy pair of runs cannot tell a third from drift, and pairs taken in turn can', () => {
  const turnsOf = (cost) =>
    [1, 1.4, 0.8, 1.2, 0.9, 1.5].map((pace) => ({ before: plain(pace), after: plain(pace * cost * within(1.05)) }));
  expect(verdictOf([{ before: plain(1), after: plain(1.33) }])).toBe('same');
  expect(verdictOf([{ before: plain(1), after: plain(2) }])).toBe('slower');
  expect([1, 1.3].map((cost) => verdictOf(turnsOf(cost)))).toEqual(['same', 'slower']);
});

test('pairs that disagree widen the range', () => {
  const turns = [0.8, 1.9, 1, 1.7, 0.9, 1.8].map((median) => ({ before: plain(1), after: plain(median) }));
  expect(changesIn(compare(turns))).toMatchObject([{ ratio: expect.closeTo(1.3, 1), verdict: 'same' }]);
});

test.each([
  [plain(1, { inputs: 'other' }), 'it was timed on other inputs before'],
  [plain(1), 'it was timed on other inputs before'],
  [
    plain(1, { inputs: 'these', rows: [{ name: 'a', median: 1 }] }),
    'one of the runs does not record how fast the machine was running',
  ],
  [plain(1, { id: 'y' }), 'it was not timed before'],
  [plain(1, { inputs: 'these', rows: [{ name: 'a', error: 'wrong answer' }] }), 'it had no time before'],
])('a row with no counterpart says why (%#)', (before, reason) => {
  expect(compare([{ before, after: plain(1, { inputs: 'these' }) }])[0].rows).toEqual([{ name: 'a', reason }]);
});

import { expect, test } from 'vitest';
import { parseRun } from './index.ts';

const ROW = { name: 'a', median: 2, min: 1, max: 3, samples: 5 };
const runWith = (row) => JSON.stringify({ cpu: 'c', runtime: 'r', results: [{ id: 'x', title: 'X', rows: [row] }] });

test('a run opens, after a byte order mark too', () => {
  expect(parseRun(`\uFEFF${runWith(ROW)}\n`)).toMatchObject({ value: { results: [{ rows: [ROW] }] } });
  expect(parseRun(runWith({ name: 'a', error: 'wrong answer' })).ok).toBe(true);
});

test.each([
  ['', 'it is empty'],
  [runWith(ROW).slice(0, -5), 'not the JSON of one run'],
  ['null', 'it is JSON, but not from'],
  ['{"cpu":"c","runtime":"r","results":[]}', 'no results'],
  [runWith({ ...ROW, median: 0 }), '(at results.0.rows.0.median)'],
  [runWith({ ...ROW, reference: { seconds: 1 } }), '(at results.0.rows.0.reference.noise)'],
  [runWith(null), '(at results.0.rows.0)'],
])('a bad run is refused (%#)', (json, message) => {
  expect(parseRun(json)).toEqual({ ok: false, error: expect.stringContaining(message) });
});

import { Random } from '@deduce/core';
import { makeGrid, startPosition } from '@deduce/core/sudoku';
import { generate } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { api, STATUS_WORDS } from './index.ts';

const {
  puzzle: { givens: puzzle },
  solution,
} = generate(new Random('worker'));

test('a batch and its findings survive the trip between threads', async () => {
  const text = [makeGrid(puzzle), '.'.repeat(81), '1'.repeat(80)].join('\n');
  const batch = structuredClone((await api.read(Buffer.from(text))).value);
  const findings = structuredClone(await api.inspect(batch, { solve: true, solutions: true, coach: 'rate' }));
  expect(Array.from(findings.statuses, (status) => STATUS_WORDS[status])).toEqual(['unique', 'multiple', 'malformed']);
  expect(findings.solutions.slice(0, 81)).toEqual(solution);
  expect([...findings.details.keys()].sort((a, b) => a - b)).toEqual([0, 1, 2]);
});

test('the last sound position is the last with no wrong digit', async () => {
  const cell = puzzle.indexOf(0);
  const positions = [0, solution[cell], (solution[cell] % 9) + 1].map((digit) =>
    startPosition(puzzle.with(cell, digit)),
  );
  expect([await api.lastSound(positions), await api.lastSound(positions.slice(2))]).toEqual([1, -1]);
});

test('in haste, inspect answers for the first puzzle and leaves the others', async () => {
  const batch = (await api.read(Buffer.from(`${makeGrid(puzzle)}\n`.repeat(3)))).value;
  const answered = async (patienceMs) =>
    (await api.inspect(batch, { solve: true, coach: 'rate' }, { patienceMs, isQuickOnly: false })).statuses.length;
  expect([await answered(0), await answered(Infinity)]).toEqual([1, 3]);
});

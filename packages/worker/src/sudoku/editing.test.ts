import { gridOf, positionOf, startPosition } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { api } from '../index.ts';

test('a suspect that leaves one solution comes with the digit that belongs there', () => {
  const puzzle = gridOf('13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79');
  const suspects = api.suspects(startPosition(puzzle));
  expect(suspects[0]).toEqual({ type: 'given', cell: 0, name: 'r1c1', cells: [0], leavesOne: true, value: 5 });
  expect(suspects.flatMap(({ cells }) => cells).toSorted((a, b) => a - b)).toEqual([0, 12, 25, 44, 79]);
});

test('the sum of a cage is a clue too', () => {
  const puzzle = positionOf('sudoku4/cage:r1c1r1c2:4/cage:r1c3r1c4:7/givens:0000-3412-2143-4321');
  expect(api.suspects(puzzle)).toEqual([
    { type: 'sum', index: 0, name: 'the sum at r1c1', cells: [0, 1], leavesOne: true, value: 3 },
  ]);
});

test('the answers go by the rules of the puzzle', () => {
  const [plain, caged] = ['', 'cage:r1c1:1/'].map((rule) => positionOf(`sudoku4/${rule}givens:0000-0000-0000-0000`));
  expect([plain, caged].map((puzzle) => api.countSolutions(puzzle, 1000))).toEqual([288, 72]);
  expect(api.survey(caged).possible.slice(0, 2)).toEqual(Uint16Array.of(0b0001, 0b1110));
  const cage = 'cage:r1c1:1/cage:r1c2:2';
  expect(api.spareClues(positionOf(`sudoku4/${cage}/givens:1034-3412-2143-4321`))).toContain(0);
});

test('marks are named where they clash, and where they could go', () => {
  const broken = positionOf('sudoku4/odd:r4c4/thermometer:r1c1r1c2r1c3/givens:0400-0000-0000-0000');
  expect(api.clash(broken)).toEqual([
    { type: 'given', cell: 1, name: 'r1c2', cells: [1] },
    { type: 'rule', index: 1, name: 'the thermometer from r1c1', cells: [0, 1, 2] },
  ]);
  const full = positionOf('sudoku4/disjoint-groups/sandwich:r0c1:5/givens:1234-3412-2143-4320');
  expect(api.spareMarks(full)).toMatchObject([{ index: 1, cells: [0, 4, 8, 12] }]);
});

test('logic goes as far as a draft lets it, and takes no rectangle to be deadly', async () => {
  const draft = positionOf('534..8912672195348198342567859..1423426853791713924856961537284287419635345286100');
  const logic = await api.logic(draft);
  expect(logic).toMatchObject({ placed: 2, blank: 4, level: 'easy' });
  expect(logic.used).toMatchObject([{ technique: { id: 'full-house' }, count: 2 }]);
  expect([...api.trueCandidates(draft)].filter((digits) => digits === 0b1100000)).toHaveLength(4);
  expect(await api.logic(positionOf('11'.padEnd(16, '.')))).toBeUndefined();
});

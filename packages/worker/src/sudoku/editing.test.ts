import { gridOf, positionOf, startPosition } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { api } from '../index.ts';

test('a suspect that leaves one solution comes with the digit that belongs there', () => {
  const puzzle = gridOf('13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79');
  const suspects = api.suspects(startPosition(puzzle));
  expect(suspects[0]).toEqual({ type: 'given', cells: [0], value: 5 });
  expect(suspects.flatMap(({ cells }) => cells).toSorted((a, b) => a - b)).toEqual([0, 12, 25, 44, 79]);
});

test('the sum of a cage is a clue too', () => {
  const puzzle = positionOf('sudoku4/cage:r1c1r1c2:4/cage:r1c3r1c4:7/givens:0000-3412-2143-4321');
  expect(api.suspects(puzzle)).toEqual([{ type: 'sum', cells: [0, 1], value: 3 }]);
});

test('the answers go by the rules of the puzzle', () => {
  const [plain, caged] = ['', 'cage:r1c1:1/'].map((rule) => positionOf(`sudoku4/${rule}givens:0000-0000-0000-0000`));
  expect([plain, caged].map((puzzle) => api.countSolutions(puzzle, 1000))).toEqual([288, 72]);
  expect(api.survey(caged).possible.slice(0, 2)).toEqual(Uint16Array.of(0b0001, 0b1110));
  const cage = 'cage:r1c1:1/cage:r1c2:2';
  expect(api.spareClues(positionOf(`sudoku4/${cage}/givens:1034-3412-2143-4321`))).toContain(0);
});

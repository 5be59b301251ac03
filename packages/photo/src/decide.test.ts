import { gridOf, makeGrid } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { decide } from './decide.ts';

const PUZZLE = '19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97';

/** Decides the puzzle when every cell is plain to see but one, which has these odds. */
function decideWith(cell, odds) {
  const looks = Array.from(gridOf(PUZZLE), (digit, at) => ({
    odds: Array.from({ length: 11 }, (_, each) => (at === cell ? (odds[each] ?? 0) : Number(each === digit))),
    input: Float32Array.from({ length: 28 * 28 }, (_, pixel) => pixel % 5),
    hand: -5,
    height: 0.5,
    drop: 0,
    ink: [0.8, 0.8, 0.8],
    isHidden: false,
  }));
  const { givens, unsure, isUnique } = decide(looks);
  return { puzzle: makeGrid(givens), unsure, isUnique };
}

test.each([
  ['a likelier digit that clashes gives way', 1, { 8: 0.95, 9: 0.05 }, [1]],
  ['a faint clue that the puzzle needs is kept', 1, { 0: 0.95, 9: 0.05 }, [1]],
  ['a blank that could be a spare clue is unsure', 2, { 0: 0.95, 3: 0.05 }, [2]],
  ['a blank that could only be a wrong clue is sure', 2, { 0: 0.95, 9: 0.05 }, []],
])('%s', (_, cell, odds, unsure) => {
  expect(decideWith(cell, odds)).toEqual({ puzzle: PUZZLE, unsure, isUnique: true });
});

test('a clue that nothing in the picture suggests is not invented', () => {
  expect(decideWith(1, { 0: 1 })).toMatchObject({ puzzle: `1.${PUZZLE.slice(2)}`, isUnique: false });
});

test('a plain digit that leaves no solution is kept, and is among the unsure', () => {
  const { puzzle, unsure, isUnique } = decideWith(2, { 2: 1 });
  expect({ puzzle, isUnique }).toEqual({ puzzle: `192${PUZZLE.slice(3)}`, isUnique: false });
  expect(unsure).toContain(2);
});

import { geometryOf } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from '../board/board.ts';
import { allSteps, describe } from '../index.ts';
import { openGrid, positionOf } from '../testing/test-kit.ts';
import { premisesFor } from './premises.ts';
import { nameOf } from './rule-names.ts';

test.each([
  ['arrow:r1c1:r1c1r1c2r1c3 arrow:r2c1:r2c1r2c2r2c3', 'arrow from r1c1', 'arrow from r2c1'],
  ['arrow:r1c1:r1c1r2c2r1c3 arrow:r1c1:r1c1r2c2r3c1', 'arrow from r1c1 through r1c3', 'arrow from r1c1 through r3c1'],
  [
    'renban:r1c1r1c2 renban:r1c1r1c2r1c3',
    'renban line from r1c1 that ends at r1c2',
    'renban line from r1c1 through r1c3',
  ],
  ['cage:r1c1r1c2:5 cage:r1c1r2c1:5', 'cage of 5 at r1c1 through r1c2', 'cage of 5 at r1c1 through r2c1'],
  ['odd:r1c1 odd:r2c2', 'odd cell at r1c1', 'odd cell at r2c2'],
  ['sandwich:r2c0:5 sandwich:r3c0:5', 'row sandwich of 5 in row 2', 'row sandwich of 5 in row 3'],
  ['x-sum:r0c2:9 x-sum:r0c5:9', 'X-sum of 9 from above in column 2', 'X-sum of 9 from above in column 5'],
  [
    'little-killer:r0c3:down-left:5 little-killer:r0c4:down-right:5',
    'little killer of 5 from r1c2 to r2c1',
    'little killer of 5 from r1c5 to r2c6',
  ],
])('each rule has a name of its own, also as a copy: %s', (rules, ...names) => {
  const geometry = geometryOf(positionOf(openGrid(6, rules)).variant);
  const given = geometry.variant.rules.map((rule) => nameOf(structuredClone(rule), geometry));
  expect(new Set(given)).toEqual(new Set(names.map((name) => `the ${name}`)));
});

test('a premise keeps two like marks apart, and lights the line of each', () => {
  const board = boardOf(positionOf(openGrid(6, 'skyscraper:r0c2:3 skyscraper:r0c5:3')));
  const [{ text, houses }] = premisesFor(
    board,
    board.geometry.cells.slice(0, 6).map((cell) => ({ cell, digit: 6 })),
  );
  expect(text).toBe(
    'The skyscraper clue of 3 from above in column 2 allows no 6 in r1c2. The skyscraper clue of 3 from above in column 5 allows no 6 in r1c5.',
  );
  expect(houses.map(board.geometry.houseName)).toEqual(['column 2', 'column 5']);
});

test('a premise leaves out what the rule of its step forbids anyway', () => {
  const board = boardOf(positionOf(openGrid(6, 'diagonal:falling quadruple:r1c1r1c2r2c1r2c2:1234', '', '', '006')));
  const quadruple = board.geometry.variant.rules.find(({ type }) => type === 'quadruple');
  const rivals = [{ cell: 0, digit: 6 }];
  expect([premisesFor(board, rivals).length, premisesFor(board, rivals, quadruple).length]).toEqual([1, 0]);
});

test('a long clue is pointed at by its name, and not cell by cell', () => {
  const [step] = allSteps(positionOf(openGrid(9, 'arrow:r1c1:r1c1r1c2r1c3r2c4r2c5')));
  expect(describe(step)).toMatchObject({ look: 'Look at the arrow from r1c1.', focus: { cells: [0, 1, 2, 12, 13] } });
});

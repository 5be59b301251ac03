import { expect, test } from 'vitest';
import { Random } from '../random.ts';
import { faultOf, overlapOf } from './fault.ts';
import { CLASSIC_GEOMETRY, geometryOf } from './geometry.ts';
import { drawRules, rulesOn, ruleWords } from './presentation.ts';
import type { Rule } from './rule.ts';
import { outlinesOf } from './shape.ts';
import { Square } from './square.ts';
import { boxedVariant, boxRegions, CLASSIC, isClassic, isJigsaw } from './variant.ts';

test('the classic geometry is classic Sudoku', () => {
  const { cells, houseName, rowOf, columnOf } = CLASSIC_GEOMETRY;
  expect([0, 9, 26].map(houseName)).toEqual(['row 1', 'column 1', 'region 9']);
  const boxOf = (cell) => `${Math.floor(rowOf(cell) / 3)} ${Math.floor(columnOf(cell) / 3)}`;
  const random = new Random('geometry');
  const grid = Uint8Array.from(cells, () => (random.below(3) === 0 ? 1 + random.below(9) : 0));
  for (const cell of cells) {
    const peers = cells.filter(
      (other) => other !== cell && [rowOf, columnOf, boxOf].some((of) => of(other) === of(cell)),
    );
    const held = peers.map((peer) => grid[peer]);
    expect(CLASSIC_GEOMETRY.peersOf(cell)).toEqual(peers);
    expect(CLASSIC_GEOMETRY.isInvalid(grid, cell)).toBe(grid[cell] > 0 && held.includes(grid[cell]));
    expect(CLASSIC_GEOMETRY.validDigits(grid, cell)).toEqual(
      [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !held.includes(digit)),
    );
  }
});

test.each<[Rule | Rule[], Record<number, number>, number, string]>([
  [{ type: 'diagonal', slope: 'falling' }, { 0: 1, 8: 2 }, 40, '23456789'],
  [{ type: 'diagonal', slope: 'rising' }, { 0: 1, 8: 2 }, 40, '13456789'],
  [{ type: 'windoku' }, { 10: 4, 0: 5 }, 30, '12356789'],
  [{ type: 'extra-region', cells: [0, 40] }, { 0: 9 }, 40, '12345678'],
  [{ type: 'anti-knight' }, { 21: 1, 29: 2, 61: 3, 59: 4, 51: 5, 47: 6 }, 40, '3789'],
  [{ type: 'anti-knight' }, { 21: 1, 23: 2, 29: 3, 33: 4, 47: 5, 51: 6, 57: 7, 59: 8 }, 40, '9'],
  [{ type: 'anti-king' }, { 20: 1, 38: 2, 11: 3 }, 30, '3456789'],
  [{ type: 'cage', cells: [0, 40, 80], sum: 10 }, { 0: 2 }, 40, '1357'],
  [{ type: 'cage', cells: [0, 40] }, { 0: 2 }, 40, '13456789'],
  [{ type: 'thermometer', cells: [0, 10, 20, 30, 40] }, { 0: 3 }, 30, '678'],
  [{ type: 'arrow', bulb: [0], line: [0, 30, 60] }, { 0: 4 }, 30, '123'],
  [{ type: 'arrow', bulb: [0, 1], line: [1, 30, 60] }, { 0: 1, 1: 6, 60: 9 }, 30, '7'],
  [{ type: 'arrow', bulb: [1, 0], line: [1, 30, 60] }, { 0: 1, 1: 6, 60: 9 }, 30, '7'],
  [{ type: 'white-dot', cells: [39, 40], gap: 2 }, { 39: 5 }, 40, '37'],
  [{ type: 'black-dot', cells: [39, 40], factor: 2 }, {}, 40, '123468'],
  [{ type: 'non-consecutive' }, { 39: 5, 30: 1 }, 40, '23789'],
  [[{ type: 'non-consecutive' }, { type: 'black-dot', cells: [39, 40], factor: 2 }], { 39: 2 }, 40, '14'],
  [{ type: 'negative-ratio' }, { 39: 4 }, 40, '135679'],
  [[{ type: 'negative-ratio' }, { type: 'white-dot', cells: [39, 40], gap: 1 }], { 39: 2 }, 40, '13'],
  [[{ type: 'negative-ratio' }, { type: 'black-dot', cells: [0, 1], factor: 3 }], { 39: 3 }, 40, '245678'],
  [{ type: 'xv', cells: [39, 40], mark: 'V' }, {}, 40, '1234'],
  [[{ type: 'negative-xv' }, { type: 'xv', cells: [39, 40], mark: 'X' }], { 39: 3 }, 40, '7'],
  [{ type: 'negative-xv' }, { 39: 3 }, 40, '145689'],
  [{ type: 'odd', cell: 40 }, {}, 40, '13579'],
  [{ type: 'even', cell: 40 }, {}, 40, '2468'],
  [{ type: 'palindrome', cells: [20, 30, 40] }, { 20: 6, 30: 1 }, 40, '6'],
  [{ type: 'renban', cells: [20, 30, 60] }, { 20: 8 }, 60, '679'],
  [{ type: 'renban', cells: [20, 30, 60, 20] }, { 20: 8 }, 60, '679'],
  [{ type: 'whispers', cells: [20, 30, 60], gap: 5 }, { 20: 3 }, 30, '89'],
  [{ type: 'little-killer', outside: [-1, 6], step: [1, 1], sum: 16 }, {}, 7, '789'],
  [{ type: 'sandwich', outside: [0, -1], sum: 7 }, { 0: 9, 3: 1 }, 1, '2345'],
  [{ type: 'sandwich', outside: [9, 0], sum: 0 }, { 0: 9 }, 27, '2345678'],
  [{ type: 'candidates', cell: 40, digits: [2, 9] }, {}, 40, '29'],
])('%j with %j leaves cell %d the digits %s', (rules, filled, cell, digits) => {
  const variant = boxedVariant(9, [rules].flat());
  const grid = Uint8Array.from(CLASSIC_GEOMETRY.cells, (each) => filled[each] ?? 0);
  expect(faultOf(variant)).toBeUndefined();
  expect(geometryOf(variant).validDigits(grid, cell).join('')).toBe(digits);
  const points = drawRules(variant).flatMap((shape) => (shape.type === 'label' ? [shape.at] : shape.points));
  expect(points.flat().filter((at) => !(at >= -1 && at <= 10))).toEqual([]);
});

test('the filled cells of a cage that cannot reach its sum are invalid', () => {
  const cage = { type: 'cage', cells: [0, 1, 2], sum: 7 } as const;
  const geometry = geometryOf(boxedVariant(9, [cage, { type: 'anti-king' }]));
  expect(geometry.invalidCells(new Uint8Array(81).with(0, 1).with(1, 4))).toEqual([]);
  expect(geometry.invalidCells(new Uint8Array(81).with(0, 1).with(1, 3))).toEqual([0, 1]);
  expect([1, 3].map((cell) => rulesOn(geometry, cell))).toEqual([[cage], []]);
});

test('boxes of any shape are no jigsaw, and only nine by nine with no rule is classic', () => {
  const jigsaw = { ...CLASSIC, regions: CLASSIC.regions.with(2, 1).with(21, 0) };
  const tall = { size: 6, regions: boxRegions(6, 3), rules: [] };
  const renumbered = { ...CLASSIC, regions: CLASSIC.regions.map((region) => 8 - region) };
  expect([jigsaw, tall, boxedVariant(7), renumbered].map(isJigsaw)).toEqual([true, false, false, false]);
  expect([jigsaw, tall, boxedVariant(9, [{ type: 'windoku' }]), renumbered].map(isClassic)).toEqual([
    false,
    false,
    false,
    true,
  ]);
  const rules = [
    { type: 'cage', cells: [0] },
    { type: 'diagonal', slope: 'rising' },
  ] as const;
  expect(ruleWords({ ...jigsaw, rules })).toEqual(['diagonal', 'jigsaw', 'killer']);
});

test.each<[Rule, string]>([
  [
    { type: 'cage', cells: [0, 1], sum: 8 },
    'the cage of 8 (r1c1 r1c2) has an impossible sum: its digits can add up to 3 at least, and 7 at most',
  ],
  [{ type: 'cage', cells: [0, 0] }, 'has a cell twice'],
  [{ type: 'cage', cells: [] }, 'has no cells'],
  [{ type: 'extra-region', cells: [0, 1, 2, 3, 4] }, 'has more cells than there are digits'],
  [{ type: 'odd', cell: 16 }, 'leaves the grid'],
  [{ type: 'windoku' }, 'needs a 9x9 grid'],
  [{ type: 'sandwich', outside: [-1, -1], sum: 0 }, 'must stand at an end of a row or column'],
  [{ type: 'little-killer', outside: [-1, 0], step: [1, -1], sum: 3 }, 'must point into the grid'],
  [{ type: 'arrow', bulb: [0], line: [1, 2] }, 'must start in its circle'],
])('%j is a fault', (rule, message) => {
  expect(faultOf(boxedVariant(4, [rule]))).toContain(message);
});

test('bad regions and overlapping cages are named by their cells', () => {
  expect(faultOf({ size: 4, regions: boxRegions(4).with(0, 1), rules: [] })).toBe(
    'the region of r1c1 r1c3 r1c4 r2c3 r2c4 has 5 cells, need 4',
  );
  expect(faultOf(boxedVariant(17))).toBe('the size is 17, and must be from 4 to 16');
  const cages = [
    [0, 1],
    [1, 5],
  ].map((cells): Rule => ({ type: 'cage', cells }));
  expect(overlapOf(boxedVariant(4, cages))).toBe('the cages of r1c1 r1c2 and of r1c2 r2c2 overlap at r1c2');
});

test('an outline turns inside each corner, and goes round a hole too', () => {
  const square = new Square(4);
  expect(outlinesOf(square, [0, 1, 4], 0.25)).toEqual([
    [
      [1.75, 0.25],
      [1.75, 0.75],
      [0.75, 0.75],
      [0.75, 1.75],
      [0.25, 1.75],
      [0.25, 0.25],
    ],
  ]);
  expect(outlinesOf(square, [0, 1, 2, 4, 6, 8, 9, 10]).map((loop) => loop.length)).toEqual([4, 4]);
});

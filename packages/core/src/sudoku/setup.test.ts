import { describe, expect, test } from 'vitest';
import { nextValue } from './click.ts';
import { sudokuRules, visibleNotes } from './game.ts';
import { candidates, positionOf } from './position.ts';
import { makeSetup, parseSetup } from './setup.ts';
import { faultOf } from './fault.ts';
import { boxedVariant, CLASSIC } from './variant.ts';

const EMPTY = 'givens:0000-0000-0000-0000';

describe('a setup', () => {
  test('is the bare cells for a classic puzzle', () => {
    const cells = '12'.padEnd(81, '.');
    expect(makeSetup({ givens: positionOf(cells).givens, variant: CLASSIC })).toBe(cells);
    expect(positionOf(cells).variant).toBe(CLASSIC);
  });

  test.each([
    ['diagonal:rising', { type: 'diagonal', slope: 'rising' }],
    ['anti-knight', { type: 'anti-knight' }],
    ['extra-region:r1c1r2c3', { type: 'extra-region', cells: [0, 6] }],
    ['cage:r1c1r1c2:3', { type: 'cage', cells: [0, 1], sum: 3 }],
    ['cage:r1c1r1c2', { type: 'cage', cells: [0, 1] }],
    ['thermometer:r2c1r1c1', { type: 'thermometer', cells: [4, 0] }],
    ['arrow:r1c1:r1c1r1c2', { type: 'arrow', bulb: [0], line: [0, 1] }],
    ['white-dot:r1c1r1c2:2', { type: 'white-dot', cells: [0, 1], gap: 2 }],
    ['black-dot:r1c1r1c2:2', { type: 'black-dot', cells: [0, 1], factor: 2 }],
    ['xv:r1c1r1c2:V', { type: 'xv', cells: [0, 1], mark: 'V' }],
    ['odd:r4c4', { type: 'odd', cell: 15 }],
    ['even:r4c4', { type: 'even', cell: 15 }],
    ['palindrome:r1c2r2c3', { type: 'palindrome', cells: [1, 6] }],
    ['renban:r1c1r1c2', { type: 'renban', cells: [0, 1] }],
    ['whispers:r1c1r1c2:2', { type: 'whispers', cells: [0, 1], gap: 2 }],
    ['little-killer:r0c5:down-left:9', { type: 'little-killer', outside: [-1, 4], step: [1, -1], sum: 9 }],
    ['sandwich:r2c0:0', { type: 'sandwich', outside: [1, -1], sum: 0 }],
    ['candidates:r1c1:24', { type: 'candidates', cell: 0, digits: [2, 4] }],
  ])('holds %s', (part, rule) => {
    const setup = `sudoku4/${part}/${EMPTY}`;
    const position = positionOf(setup);
    expect(position.variant).toEqual(boxedVariant(4, [rule]));
    expect(faultOf(position.variant)).toBeUndefined();
    expect(makeSetup(position)).toBe(setup);
  });

  test('holds regions, digits above nine, and any text', () => {
    const about = { title: "It's 50/50: «é» ~(*)!", prose: 'One,\ntwo' };
    const regions = Array.from({ length: 256 }, (_, cell) => (cell < 16 ? -1 : cell >> 4));
    const puzzle = { givens: new Uint8Array(256).with(255, 16), variant: { size: 16, regions, rules: [], about } };
    const setup = makeSetup(puzzle);
    expect(setup).toMatch(/^[\w%/:.-]+G$/);
    expect(positionOf(setup)).toMatchObject(puzzle);
  });

  test('that is cut short is damaged, unless it stops at the end of a rule', () => {
    const setup = `sudoku4/cage:r1c1r1c2:3/${EMPTY}`;
    const starts = Array.from(setup, (_, length) => setup.slice(0, length));
    expect(starts.filter((start) => /[^:]$/.test(start) && parseSetup(start).ok)).toEqual([
      'sudoku4/cage:r1c1',
      'sudoku4/cage:r1c1r1c2',
      'sudoku4/cage:r1c1r1c2:3',
    ]);
    expect(parseSetup('sudoku4/cage:r1c1r1c2:3')).toEqual(parseSetup(setup));
  });

  test.each([
    [`sudoku17/${EMPTY}`, 'the size is 17, and must be from 4 to 16'],
    ['sudoku4/givens:0000-0050-0000-0000', '"5" at r2c3 of the givens is not one of 01234'],
    ['sudoku4/givens:0000-000-0000-0000', 'row 2 of the givens has 3 cells, need 4'],
    [`sudoku4/constructor/${EMPTY}`, '"constructor" is not a rule that Deduce knows'],
    [`sudoku4/odd:r5c1/${EMPTY}`, 'the cell of "odd:r5c1" must be a cell of the grid, such as r1c1'],
    [`sudoku4/xv:r1c1r1c2/${EMPTY}`, '"xv:r1c1r1c2" lacks its mark, which must be X or V'],
    [`sudoku4/anti-king:2/${EMPTY}`, '"anti-king:2" has more fields than the rule takes'],
    [`sudoku4/title:a/title:b/${EMPTY}`, '"title:" stands twice'],
    [`sudoku4/title:%E9/${EMPTY}`, 'the title has a damaged % escape'],
  ])('%s is refused', (setup, error) => expect(parseSetup(setup)).toEqual({ ok: false, error }));
});

test('a game follows the rules of its setup, move after move', () => {
  let state = sudokuRules.start(`sudoku4/cage:r1c1r1c2:3/${EMPTY}`);
  for (const digit of [1, 3]) state = sudokuRules.apply(state, { type: 'note', cells: [0], digit });
  expect(candidates(state, 0)).toEqual([1, 2]);
  expect(visibleNotes(state, 0)).toEqual([1, 3]);
  expect(nextValue(state, 0, { backwards: true })).toBe(4);
  expect(nextValue(state, 0, { backwards: true, autoScan: true })).toBe(2);
  expect(sudokuRules.apply(state, { type: 'restore' })).toEqual(sudokuRules.start(makeSetup(state)));
});

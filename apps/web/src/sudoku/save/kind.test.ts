import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sudokuKind } from './kind.ts';

const SMALL = 'sudoku4/givens:0000-0012-0143-0321';

test('a saved move must fit the size of its puzzle', () => {
  const fits = (setup, cell, digit) => v.is(sudokuKind.schemasOf(setup).move, { type: 'enter', cells: [cell], digit });
  expect([fits(SMALL, 15, 4), fits(SMALL, 16, 4), fits(SMALL, 15, 5)]).toEqual([true, false, false]);
  expect([fits('.'.repeat(81), 80, 9), fits('.'.repeat(81), 81, 9)]).toEqual([true, false]);
});

test('a saved puzzle must be whole, and its rules sound', () => {
  const setups = [SMALL, SMALL.slice(0, -1), SMALL.replace('/', '/cage:r1c1:9/')];
  expect(setups.map((setup) => v.is(sudokuKind.schemas.setup, setup))).toEqual([true, false, false]);
});

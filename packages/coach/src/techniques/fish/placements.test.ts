import { CLASSIC_GEOMETRY } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from '../../board/board.ts';
import { positionOf } from '../../testing/test-kit.ts';
import { unplaceable } from './placements.ts';

const EMPTY = '.'.repeat(81);

function unplaceableOnes(text) {
  const cells = unplaceable(boardOf(positionOf(text)), 1).cells();
  return cells.map(CLASSIC_GEOMETRY.cellName).join(' ');
}

const struck = (row, columns) => [...columns].map((column) => `r${row}c${column}-1`).join(' ');

test('every candidate of an open grid is in a placement, with the digit placed or not', () => {
  expect(unplaceableOnes(EMPTY)).toBe('');
  expect(unplaceableOnes(`1${EMPTY.slice(1)}`)).toBe('');
});

test('a row whose places are in one region takes that region', () => {
  expect(unplaceableOnes(`${EMPTY} ${struck(9, '123456')}`)).toBe('r7c7 r7c8 r7c9 r8c7 r8c8 r8c9');
});

test('two rows whose places are in two columns take those columns', () => {
  expect(unplaceableOnes(`${EMPTY} ${struck(1, '2345678')} ${struck(5, '2345678')}`)).toBe(
    [2, 3, 4, 6, 7, 8, 9].map((row) => `r${row}c1 r${row}c9`).join(' '),
  );
});

test('a placed digit keeps its row from taking another column', () => {
  expect(unplaceableOnes(`1${EMPTY.slice(1)} ${struck(2, '789')}`)).toBe('r3c4 r3c5 r3c6');
});

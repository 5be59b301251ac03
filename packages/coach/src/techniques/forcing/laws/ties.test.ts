import { digitSet, positionOf } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from '../../../board/board.ts';
import { Outcome } from './law.ts';
import { lawsOf } from './lawbook.ts';

test('a digit is confined to a cage only if the house still has a place for it there', () => {
  const board = boardOf(positionOf('sudoku6/cage:r1c1r1c2r2c1:10'));
  const law = lawsOf(board).find(({ ground }) => ground.kind === 'confined' && ground.house === 0);
  const showsWithout6In = (cells) => {
    const digits = Uint16Array.from(board.grid, (_, cell) => digitSet([1, 2, 3, 4, 5, cells.includes(cell) ? 0 : 6]));
    return new Outcome(36).of(law, digits, digitSet([6]));
  };
  expect(showsWithout6In([2, 3, 4, 5])).toBe(true);
  expect(showsWithout6In([0, 1, 2, 3, 4, 5])).toBe(false);
});

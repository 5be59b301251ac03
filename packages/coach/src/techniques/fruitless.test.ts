import { Random } from '@deduce/core';
import { startPosition } from '@deduce/core/sudoku';
import { generate } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from '../board/board.ts';
import { rateUpTo } from '../rating/rate.ts';
import { wayFrom } from '../rating/scale.ts';
import { climb } from './ladder.ts';
import { everyStep } from './technique.ts';

const puzzles = Array.from({ length: 60 }, (_, index) => generate(new Random('fruitless', index)).puzzle);

test('a search finds the same steps whether or not it has seen the boards before', () => {
  const { ladder } = wayFrom(0, Infinity);
  const hard = puzzles.filter((puzzle) => rateUpTo(puzzle, 5).rating === null).slice(0, 3);
  expect(hard).toHaveLength(3);
  const stepsOn = (board) => ladder.flatMap((search) => everyStep(search, board));
  const movesOn = (board) => JSON.stringify(stepsOn(board).map(({ place, remove }) => [place, remove]));
  for (const puzzle of hard) {
    const board = boardOf(startPosition(puzzle));
    const seen = [];
    climb(board, ladder, () => seen.push([board.position(), movesOn(board)]) > 0);
    // Backwards, each board has candidates that the last lacked, so nothing is remembered.
    for (const [position, moves] of seen.reverse()) expect(movesOn(boardOf(position))).toBe(moves);
  }
});

import { makeGrid } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { entryAt } from './batch.ts';
import { settleDoubts } from './doubts.ts';
import { createReader } from './read/reader.ts';
import { A, B, nine } from './testing/puzzles.ts';

/** Here only A is unique. */
const judge = ({ givens }) => ({ status: makeGrid(givens) === A ? 'unique' : 'multiple' });

function statuses(chunks) {
  const reader = createReader();
  return [...chunks, undefined].flatMap((chunk) => {
    const batch = chunk === undefined ? reader.end() : reader.push(Buffer.from(chunk));
    settleDoubts(batch, judge);
    return Array.from(batch.lines, (_, index) => entryAt(batch, index).status);
  });
}

test.each(['Krazydad Sudoku', 'Sudoku asesino', '# Fortress Sudoku by Jo'])(
  'under the title %s, puzzles are refused until one is unique as it stands',
  (title) => {
    const lines = [title, B, B, A, B, B, B].map((line) => `${line}\n`);
    for (const chunks of [lines, [lines.join('')]])
      expect(statuses(chunks)).toEqual(['unsupported', 'unsupported', 'read', 'read', 'read', 'read']);
    expect(statuses([JSON.stringify([A, B].map((puzzle) => ({ title, puzzle })))])).toEqual(['read', 'unsupported']);
  },
);

test.each(['Hard Sudoku 12', 'Sudoku for beginners', 'Krazydad'])('the title %s raises no doubt', (title) => {
  expect(statuses([`${title}\n${nine(B)}`])).toEqual(['read']);
});

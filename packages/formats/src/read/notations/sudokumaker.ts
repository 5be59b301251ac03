import type { Reading } from '../../entry.ts';
import { readPacked } from '../../setters/packing.ts';
import { isSudokuMaker, readSudokuMaker } from '../../sudokumaker/parse.ts';
import type { Notation } from './notation.ts';

/** Every packed project starts with `N4IgZg9gTg`, which is `{"for`. */
const LOAD = /sudokumaker\.app\/?\?(?:\w{1,20}=\w{0,40}&){0,3}puzzle=|[?&]puzzle=(?=N4IgZg9gTg)/;

function read(text: string): Reading {
  return readPacked(text.split(LOAD).at(-1)!, 'Sudoku Maker', readSudokuMaker);
}

/** Sudoku Maker's files, its packed string, and its links. */
export const sudokuMaker: Notation = {
  inText: { pattern: /(?<![\w/+=])N4IgZg9gTg[\w+%-]{40}[\w+%$-]*/, read },
  inLink: { pattern: LOAD, read },
  inRecord: { key: 'formatVersion', read: (data) => (isSudokuMaker(data) ? readSudokuMaker(data) : undefined) },
};

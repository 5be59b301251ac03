import type { Reading } from '../../entry.ts';
import { isFpuzzles, readFpuzzles } from '../../fpuzzles/parse.ts';
import { readPacked } from '../../setters/packing.ts';
import type { Notation } from './notation.ts';

const LOAD = /f-puzzles\.com\/?\?(?:\w{1,20}=\w{0,40}&){0,3}load=|(?<![\w-])fpuz(?:zles)?(?=[\w+/%]{10})/;

function read(text: string): Reading {
  return readPacked(text.split(LOAD).at(-1)!, 'f-puzzles', readFpuzzles);
}

/** f-puzzles' JSON, its packed string, and the links of f-puzzles and SudokuPad that hold that string. */
export const fpuzzles: Notation = {
  inText: { pattern: /(?<![\w/+=])(?:fpuz(?:zles)?)?N4Ig[\w+/%]{40}[\w+/%=]*/, read },
  inLink: { pattern: LOAD, read },
  inRecord: { key: 'grid', read: (data) => (isFpuzzles(data) ? readFpuzzles(data) : undefined) },
};

import { malformed, type Reading } from '../../entry.ts';
import { unpack } from '../../fpuzzles/packing.ts';
import { isFpuzzles, parseJson, readFpuzzles } from '../../fpuzzles/parse.ts';
import { unescaped } from '../../link.ts';
import type { Notation } from './notation.ts';

const LOAD = /f-puzzles\.com\/?\?(?:\w{1,20}=\w{0,40}&){0,3}load=|(?<![\w-])fpuz(?:zles)?(?=[\w+/%]{10})/;

function readPacked(text: string): Reading {
  const packed = /^[\dA-Za-z+/ ]*/.exec(unescaped(text.split(LOAD).at(-1)!))![0];
  // A plus may have become a space, so words that follow may be part of it. Unpacking stops at its true end.
  const json = unpack(packed.replaceAll(' ', '+'));
  if (!json.ok) return malformed(`the f-puzzles link ${json.error}`);
  const data = parseJson(json.value);
  return data === undefined ? malformed('the f-puzzles link is damaged: it holds no JSON') : readFpuzzles(data);
}

/** f-puzzles' JSON, its packed string, and the links of f-puzzles and SudokuPad that hold that string. */
export const fpuzzles: Notation = {
  inText: { pattern: /(?<![\w/+=])(?:fpuz(?:zles)?)?N4Ig[\w+/%]{40}[\w+/%=]*/, read: readPacked },
  inLink: { pattern: LOAD, read: readPacked },
  inRecord: { key: 'grid', read: (data) => (isFpuzzles(data) ? readFpuzzles(data) : undefined) },
};

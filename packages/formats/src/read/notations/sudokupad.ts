import type { Reading } from '../../entry.ts';
import { readPacked } from '../../setters/packing.ts';
import { parseAbbreviated } from '../../sudokupad/abbreviated.ts';
import { isSudokuPad, readSudokuPad } from '../../sudokupad/parse.ts';
import type { Notation } from './notation.ts';

/** A shorter ID is a name that a setter has chosen. */
const PREFIX = /(?:^|[/=])(?:scl|ctc)(?=[\dA-Za-z+/%]{40}|N4Ig)/;

function read(text: string): Reading {
  const { index, 0: prefix } = PREFIX.exec(text)!;
  return readPacked(text.slice(index + prefix.length), 'SudokuPad', readSudokuPad, parseAbbreviated);
}

/** SudokuPad's own JSON, its long IDs, and the links that hold one. Its `fpuzzles` links are f-puzzles'. */
export const sudokuPad: Notation = {
  inText: { pattern: /(?<![\w/+-])(?:scl|ctc)[\dA-Za-z+/%]{40}[\w+/%=]*/, read },
  inLink: { pattern: PREFIX, read },
  inRecord: { key: 'cells', read: (data) => (isSudokuPad(data) ? readSudokuPad(data) : undefined) },
};

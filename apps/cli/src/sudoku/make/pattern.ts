import { existsSync, readFileSync, statSync } from 'node:fs';
import { type Cell, CLASSIC_GEOMETRY } from '@deduce/core/sudoku';
import { UsageError } from '../../frame/exit.ts';

const { cells, cellCount } = CLASSIC_GEOMETRY;

const BLANKS = '.0_-';

/** A line between the bands of a drawn grid. It is longer than a row of nine blanks, and shorter than a whole grid. */
function isRule(line: string): boolean {
  return /^[-=+*|:.']{10,40}$/u.test(line) && /[-=]{3}/u.test(line);
}

/** The cells that are not blank in a grid, which is given as its text or as the name of a file. */
export function patternOf(word: string): Cell[] {
  const isFile = existsSync(word) && !statSync(word).isDirectory();
  const lines = (isFile ? readFileSync(word, 'utf8') : word).split('\n').map((line) => line.replace(/[\s|]/gu, ''));
  const marks = Array.from(lines.filter((line) => !isRule(line)).join(''));
  if (marks.length === cellCount) return cells.filter((cell) => !BLANKS.includes(marks[cell]));
  const found = isFile ? `${word} has ${marks.length}` : `this is no file, and has ${marks.length}`;
  throw new UsageError(`--pattern needs ${cellCount} cells, with "." for a blank; ${found}`);
}

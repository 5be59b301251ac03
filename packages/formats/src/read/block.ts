import { malformed, type Reading } from '../entry.ts';
import { counted } from '../printable.ts';
import { readCellList, readPair } from './field.ts';
import { readPencilMarks } from './pencilmarks.ts';
import type { Row } from './row.ts';
import { otherSize } from './variants.ts';

/** What some rows turned out to be, and whether they listed candidates. */
export interface Block {
  line: number;
  reading: Reading;
  hasMarks: boolean;
  /** A choice that the user should hear of. */
  note?: string;
}

/** Leaves out a spreadsheet's empty columns beside the grid or between its stacks, where there is only one way to. */
function withoutMargins(rows: string[][]): string[][] {
  const width = rows[0].length;
  if (width <= 9 || rows.some((row) => row.length !== width)) return rows;
  const used = [...rows[0].keys()].filter((column) => rows.some((row) => row[column] !== ''));
  if (used.length === 9) return rows.map((row) => used.map((column) => row[column]));
  const [first, last] = [used[0], used[used.length - 1]];
  const start = first === 0 || last - first === 8 ? first : width - 9;
  const isCertain = last - first < 9 && (first === 0 || last === width - 1 || last - first === 8);
  return isCertain ? rows.map((row) => row.slice(start, start + 9)) : rows;
}

function readOtherShape(rows: Row[]): Reading | undefined {
  const width = rows[0].cells.length;
  const isRegular = rows.every(({ cells }) => cells.length === width);
  if (isRegular && rows.length === width && width !== 8 && width !== 10) return otherSize(width);
  // A number or two, such as a year or a count, is a title.
  if (width < 7 && rows.length < 3) return undefined;
  if (rows.length === 1 && width > 11) return readPair(rows[0].cells.join(''));
  const hint = rows.length > 11 ? ': with no gap between grids, there is no telling which one is damaged' : '';
  return malformed(`${counted(rows.length, 'row')}, need 9${hint}`);
}

/** Reads the rows of one grid. Gives `undefined` if they were not meant as one. */
export function readBlock(all: Row[]): Block | undefined {
  if (all.every(({ cells }) => cells.every((cell) => cell === '')) && all.length !== 9) return undefined;
  const isHeading = all.length === 10 && /^(?:123456789|012345678)$/.test(all[0].cells.join(''));
  const rows = isHeading ? all.slice(1) : all;
  const { line } = rows[0];
  const note = isHeading ? 'a row of 1 to 9 above nine more is taken for the numbers of the columns' : undefined;
  if (rows.length !== 9) {
    const reading = readOtherShape(rows);
    return reading && { line, reading, hasMarks: false };
  }
  const cells = withoutMargins(rows.map((row) => row.cells));
  const wrong = cells.findIndex((row) => row.length !== 9);
  if (wrong >= 0) {
    const message = `row ${wrong + 1} (line ${rows[wrong].line}) has ${counted(cells[wrong].length, 'cell')}, need 9`;
    return { line, reading: malformed(message), hasMarks: false };
  }
  const flat = cells.flat();
  const hasMarks = flat.some((cell) => cell.length > 1) && flat.every((cell) => /[1-9{]/.test(cell));
  return hasMarks
    ? { line, hasMarks, note, ...readPencilMarks(flat) }
    : { line, reading: readCellList(flat), hasMarks, note };
}

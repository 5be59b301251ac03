import { isDigit, isUsualBlank } from '../cells/signs.ts';
import type { Row } from './row.ts';

const COUNTS = /^(?:0?12345678|123456789|abcdefghi|abcdefghj|987654321|ihgfedcba)$/;

/** Whether some cells number nine rows or columns: 1 to 9, 0 to 8, A to I, or `r1` to `r9`. */
function counts(cells: readonly string[]): boolean {
  return COUNTS.test(
    cells
      .map((cell) => /([a-z\d])[.):]?$/i.exec(cell.slice(-2))?.[1] ?? '')
      .join('')
      .toLowerCase(),
  );
}

/** Whether a row may only stand beside a grid: the numbers of its columns, or a number among words. */
export function isAside({ cells, margin }: Row, inner?: Row): boolean {
  return (margin !== undefined && inner?.margin === undefined) || counts(cells);
}

function isMargin(column: string[], rows: string[][]): boolean {
  if (counts(column)) return true;
  const isWord = (cell: string): boolean => /\p{L}{2}/u.test(cell) && !isUsualBlank(cell);
  if (column.some(isWord)) return column.every((cell) => cell === '' || isWord(cell));
  // The same sign on every row, which no cell uses: a bullet, a comment's star, a full stop.
  const [sign] = column;
  const isUnused = rows.every((row) => row.indexOf(sign) === row.lastIndexOf(sign));
  return sign !== '' && sign !== '0' && !isDigit(sign) && isUnused && column.every((cell) => cell === sign);
}

/** Leaves out a spreadsheet's empty columns beside the grid or between its stacks, where there is only one way to. */
function withoutEmptyColumns(rows: string[][]): string[][] {
  const width = rows[0].length;
  const used = [...rows[0].keys()].filter((column) => rows.some((row) => row[column] !== ''));
  if (used.length > 0 && used.length % 9 === 0) return rows.map((row) => used.map((column) => row[column]));
  const [first, last] = [used[0], used[used.length - 1]];
  const start = first === 0 || last - first === 8 ? first : width - 9;
  const isCertain = last - first < 9 && (first === 0 || last === width - 1 || last - first === 8);
  return isCertain ? rows.map((row) => row.slice(start, start + 9)) : rows;
}

/** The cells of nine rows, without the columns beside them that hold an index, labels or nothing. */
export function withoutMargins(all: string[][]): string[][] {
  let rows = all;
  const hasColumn = (at: number): boolean =>
    rows.filter((row) => row.length > 9).length >= 8 &&
    isMargin(
      rows.map((row) => row.at(at)!),
      rows,
    );
  if (hasColumn(0)) rows = rows.map((row) => row.slice(1));
  if (hasColumn(-1)) rows = rows.map((row) => row.slice(0, -1));
  const width = rows[0].length;
  return width > 9 && rows.every((row) => row.length === width) ? withoutEmptyColumns(rows) : rows;
}

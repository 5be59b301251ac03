// Reads rows as a grid. Each way to split them into cells is tried, and the one that makes a square is right.
import { malformed, type Reading, unsupported } from '../../entry.ts';
import { readCells, readRows } from '../cells/grid.ts';
import { readPlaces } from '../cells/places.ts';
import { isDigit } from '../cells/signs.ts';
import { clashesIn } from '../cells/sizes.ts';
import { charactersOf, type Row, tokensOf } from './row.ts';
import { type Split, splitsFor } from './splits.ts';

const UNPLACED = 'an edge of the grid is empty, so its place is unclear; put a 0 in its first and last cells';
const WALLS = "the bars of this grid are not in line, and may be a jigsaw's walls; give its regions as a map";

/** A grid that some rows make. */
export interface Drawn {
  rows: Row[];
  cells: string[];
  reading: Reading;
}

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(to - from, 0) }, (_, at) => from + at);
}

/** Whether some cells count rows or columns, as `1` to `9`, `9` to `1` and `A` to `I` do. */
export function isCounting(cells: readonly string[]): boolean {
  const numberOf = (cell: string): number =>
    /^[a-z]$/i.test(cell) ? parseInt(cell, 36) - 9 : parseInt(cell.replace(/^\D/, ''));
  const numbers = cells.filter(Boolean).map(numberOf);
  const step = numbers[0] > 1 ? -1 : 1;
  return numbers.length >= 4 && numbers.every((number, at) => number === numbers[0] + at * step);
}

/** The columns that may be the cells, without labels and empty margins. There is a choice if an edge is empty. */
function columnChoices(matrix: string[][]): number[][] {
  const [size, width] = [matrix.length, Math.max(...matrix.map(({ length }) => length))];
  const isEven = matrix.every(({ length }) => length === width);
  if (isEven && width <= size) return width === size ? [range(0, size)] : [];
  // A spreadsheet may leave out the empty fields at the end of each row.
  const isTrimmed = matrix.every((row) => /^(?:[1-9,]*[1-9])?$/.test(row.join())) && /,,/.test(matrix.join());
  if (!isEven && !isTrimmed) return [];
  const columnAt = (at: number): string[] => matrix.map((row) => row[at] ?? '');
  const isLabels = (cells: string[]): boolean =>
    !cells.includes('') && (isCounting(cells) || /^([^\d.])\1+$/.test(cells.join('')));
  const used = range(0, width).filter((at) => columnAt(at).some(Boolean));
  const start = used.length % size !== 0 && isLabels(columnAt(used[0])) ? used.shift()! + 1 : 0;
  if (used.length === size + 1 && isLabels(columnAt(used[size]))) used.pop();
  if (used.length === size || (size === 9 && used.length > 0 && used.length % 9 === 0)) return [used];
  if (size !== 9 || used.length < 6) return [];
  const last = Math.min(used[0], isTrimmed ? Infinity : width - 9);
  return range(Math.max(used.at(-1)! - 8, start), last + 1).map((first) => range(first, first + 9));
}

/** The width of the boxes that bars show: 0 if there are none, and `undefined` if the bars are not in line. */
function boxWidthOf(rows: Row[], split: Split): number | undefined {
  if ((split !== tokensOf && split !== charactersOf) || !rows.some(({ text }) => text.includes('|'))) return 0;
  const widths = rows.map(({ text }) => text.split('|').flatMap((part) => split(part).length || []));
  if (widths.some((each) => each.join() !== widths[0].join())) return undefined;
  const [, width = 0] = widths[0];
  return width > 1 && width < rows.length && rows.length % width === 0 ? width : 0;
}

/** Each way to take some rows for one grid, or for several side by side. */
function choicesOf(rows: Row[], split: Split): Drawn[][] {
  const [matrix, size] = [rows.map(({ text }) => split(text)), rows.length];
  if (size === 10 && isCounting(matrix[0].slice(1))) return [];
  return columnChoices(matrix).flatMap((columns) => {
    const boxWidth = boxWidthOf(rows, split);
    const grids = range(0, columns.length / size).map((index): Drawn => {
      const own = columns.slice(index * size, (index + 1) * size);
      const cells: string[] = [];
      for (const row of matrix) for (const at of own) cells.push(row[at] ?? '');
      const reading = boxWidth === undefined ? unsupported(WALLS) : readCells(cells, boxWidth ? { boxWidth } : {});
      return { rows, cells, reading };
    });
    const damaged = grids.find(({ reading }) => reading.status === 'malformed' && reading.map === undefined);
    // Sixteen 4x4 puzzles, one to a line, use too few digits for a 16x16.
    const isList = size > 9 && grids[0].cells.every((cell) => /^[0-5.]$/.test(cell));
    return isList || (damaged && size !== 9) ? [] : [damaged ? [damaged] : grids];
  });
}

/** Of several places for a grid, the only one where nothing clashes, or else the corner of the input. */
function likeliest(choices: Drawn[][]): Drawn[] | undefined {
  if (choices.length <= 1) return choices[0];
  const isSound = ([{ cells }]: Drawn[]): boolean =>
    clashesIn(Uint8Array.from(cells, (cell) => (isDigit(cell) ? +cell : 0))) === 0;
  const sound = choices.filter(isSound);
  const isCorner = choices[0][0].rows[0].line === 1 && (sound.length === 0 || sound[0] === choices[0]);
  return sound.length === 1 ? sound[0] : isCorner ? choices[0] : [{ ...choices[0][0], reading: malformed(UNPLACED) }];
}

/** The grids of some rows under one split: one, several with no gap between them, or one with a cell to a row. */
function readRun(rows: Row[], split: Split): Drawn[] | undefined {
  const width = split(rows[0].text).length;
  const matrix = width <= 3 && rows.length > 16 ? rows.map(({ text }) => split(text)) : [];
  const isColumn = matrix.length === 81 && matrix.every((row) => row.length === 1 && row[0].length <= 2);
  const listed = isColumn ? readCells(matrix.flat()) : readPlaces(matrix);
  if (listed !== undefined) return [{ rows, cells: [], reading: listed }];
  for (const size of new Set([rows.length, width, 9])) {
    if (size < 4 || size > 25 || rows.length % size !== 0) continue;
    const grids = range(0, rows.length / size).map((at) =>
      likeliest(choicesOf(rows.slice(at * size, (at + 1) * size), split)),
    );
    if (grids.every((grid) => grid !== undefined)) return grids.flat();
  }
  return undefined;
}

/** A sign for each line: `r` for a row, a space for a blank line, and `-` for a frame. */
export function patternOf(lines: Row[]): string {
  return lines.map(({ isGap, text }) => (!isGap ? 'r' : text.trim() === '' ? ' ' : '-')).join('');
}

/** Whether the gaps among some rows part them evenly and alike, as those between bands do. */
function isEvenlySpaced(lines: Row[]): boolean {
  const pattern = patternOf(lines);
  const [runs, gaps] = [pattern.match(/r+/g)!, pattern.match(/[ -]+/g) ?? []];
  return runs.every((run) => run === runs[0]) && gaps.every((gap) => gap.includes(' ') === gaps[0].includes(' '));
}

/** The grids of rows that lack some, where gaps may be rows of blanks: `- - - -`, `,,,`, or spaces. */
function readWithBlankRows(lines: Row[], before: Row[], after: Row[], split: Split): Drawn[] | undefined {
  const matrix = lines.filter(({ isGap }) => !isGap).map(({ text }) => split(text));
  const [signs, widths] = [new Set(matrix.flat()), new Set(matrix.map(({ length }) => length))];
  const isBlankRow = ({ text }: Row): boolean => {
    const cells = split(text);
    return (
      text !== '' && widths.has(cells.length) && new Set(cells).size === 1 && (cells[0] === '' || signs.has(cells[0]))
    );
  };
  const inner = lines.filter((row) => !row.isGap || isBlankRow(row) || (row.text === '' && widths.size > 1));
  const above = before.slice(before.findLastIndex((row) => !isBlankRow(row)) + 1);
  const all = [...above, ...inner, ...after.filter((_, at) => after.slice(0, at + 1).every(isBlankRow))];
  const width = Math.max(...widths);
  const isParted = lines.some((row) => row.text.trim() === '' && !inner.includes(row));
  // Twice the width is a puzzle with its map or its solution right below it.
  for (const count of new Set([9, width, ...(isParted ? [] : [2 * width, inner.length])])) {
    if (count === matrix.length || count < inner.length) continue;
    const starts = range(
      Math.max(above.length + inner.length - count, 0),
      Math.min(above.length, all.length - count) + 1,
    );
    const runs = starts.map((start) => all.slice(start, start + count));
    const choices = runs.flatMap((run) => (count === 9 ? choicesOf(run, split) : [readRun(run, split) ?? []]));
    if (choices.some(({ length }) => length > 0)) return likeliest(choices.filter(({ length }) => length > 0));
  }
  return undefined;
}

/** The grids that some lines are, if they are whole. They start and end with a row, between some gaps. */
export function readDrawn(lines: Row[], before: Row[], after: Row[]): Drawn[] | undefined {
  const rows = lines.filter(({ isGap }) => !isGap);
  const splits = splitsFor(rows);
  for (const split of rows.length >= 4 && isEvenlySpaced(lines) ? splits : []) {
    const grids = readRun(rows, split);
    if (grids?.[0].rows.length === rows.length || (grids && rows.length === lines.length)) return grids;
  }
  for (const split of rows.length < before.length + lines.length + after.length ? splits : []) {
    const grids = readWithBlankRows(lines, before, after, split);
    if (grids !== undefined) return grids;
  }
  return undefined;
}

/** Why some rows are no grid, by the split that comes nearest to one. */
export function explain(rows: Row[]): Drawn {
  const usual = rows.length === 21 ? 21 : 9;
  const pointsOf = ({ length }: string[], middle: string[]): number =>
    length === usual ? 9 : +(length > 3 && length === middle.length);
  const score = (matrix: string[][]): number =>
    matrix.reduce((sum, row) => sum + pointsOf(row, matrix[rows.length >> 1]), 0);
  const matrices = splitsFor(rows).map((split) => rows.map(({ text }) => split(text)));
  const matrix = matrices.reduce((best, each) => (score(each) > score(best) ? each : best));
  const reading = readRows(
    matrix,
    {},
    rows.map(({ line }) => line),
  );
  return {
    rows,
    cells: matrix.flat(),
    reading: reading.status === 'read' ? malformed('the rows are spaced unevenly') : reading,
  };
}

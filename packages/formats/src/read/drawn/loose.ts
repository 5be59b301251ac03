import { CELL_COUNT } from '@deduce/core/sudoku';
import { noted } from '../../entry.ts';
import { cellIn, readCellList } from '../cells/field.ts';
import { resemblesSudoku } from '../cells/likeness.ts';
import { readTriples, type Triple } from '../cells/triples.ts';
import { type Block, readBlock } from './block.ts';
import { gridsBetweenEmptyRows } from './blocks.ts';
import type { Row } from './row.ts';

/** A line that means little by itself, and may be part of a grid together with its neighbours. */
export interface LooseLine {
  text: string;
  line: number;
}

/** One cell to a line, as YAML writes nested lists. */
const CELL = /^[ -]{0,20}(['"]?)(\d|\.|null|None)\1,?$/;
const TRIPLE = /^ ?\(?(\d)[ ,;\t]{1,3}(\d)[ ,;\t]{1,3}(\d)\)?,? ?$/;
/** Rows whose blanks are empty or a space, so that an editor may have trimmed the last ones. */
const DELIMITED = /^[1-9]?(?:[\t,;][1-9]?){0,8}$/;
const SPACED = /^(?:[1-9 ]{1,9}|(?:[1-9 ] ){1,8}[1-9 ] ?)$/;

/** Whether a line is loose. Below a cell or a triple, a short line is taken for a damaged one. */
export function isLoose(text: string, above: string = ''): boolean {
  if (text.length <= 7 && !/\p{L}{2}/u.test(text) && (CELL.test(above) || TRIPLE.test(above))) return true;
  return text.length <= 24 && [CELL, TRIPLE, DELIMITED, SPACED].some((pattern) => pattern.test(text));
}

function readColumn(lines: LooseLine[]): Block[] | undefined {
  const all = lines.map(({ text }) => CELL.exec(text)?.[2] ?? text);
  if (lines.length < 30 || all.filter((cell, at) => cell === lines[at].text && cell.length > 1).length > 1)
    return undefined;
  if (!resemblesSudoku(all)) return undefined;
  const size = all.length % CELL_COUNT === 0 ? CELL_COUNT : all.length;
  return Array.from({ length: all.length / size }, (_, index) => ({
    line: lines[index * size].line,
    reading: readCellList(all.slice(index * size, (index + 1) * size)),
  }));
}

function readPlaces(lines: LooseLine[]): Block[] | undefined {
  // The first line may give the size or the number of givens.
  const listed = /^\d\d?$/.test(lines[0].text) ? lines.slice(1) : lines;
  const reading = readTriples(
    listed.map(({ text }): Triple => {
      const [, row = text, column = '', cell = ''] = TRIPLE.exec(text) ?? [];
      return [row, column, cell];
    }),
  );
  const note = 'three digits on a line are taken for a row, a column and its digit';
  return reading && [{ line: listed[0].line, reading: noted(reading, [note]) }];
}

/** The rows of lines that all have empty fields or spaces for blanks, with their ends filled in. */
function paddedRows(lines: LooseLine[]): Row[] | undefined {
  const texts = lines.map(({ text }) => text);
  let cellsOf: (text: string) => string[];
  if (texts.every((text) => text === '' || SPACED.test(text)) && texts.some((text) => /^ +\d|\d {2,}\d/.test(text))) {
    const isWide = texts.some(({ length }) => length > 9);
    cellsOf = (text) => Array.from(text, cellIn).filter((_, at) => !isWide || at % 2 === 0);
  } else if (texts.every((text) => DELIMITED.test(text) && !/[\t,;]$/.test(text)))
    cellsOf = (text) => text.split(/[\t,;]/);
  else return undefined;
  return lines.map(({ text, line }) => {
    const cells = cellsOf(text);
    return {
      line,
      cells: Array.from({ length: 9 }, (_, at) => cells[at] || (text === '' ? '' : '.')),
      kind: 'delimited',
    };
  });
}

function readTrimmed(lines: LooseLine[]): Block[] | undefined {
  const rows = paddedRows(lines);
  const cells = rows?.slice(0, 99).flatMap((row) => row.cells) ?? [];
  const reachesLastColumns = rows?.some((row) => /\d/.test(row.cells[7] + row.cells[8]));
  if (
    rows === undefined ||
    rows.length < 5 ||
    !reachesLastColumns ||
    !cells.includes('.') ||
    !resemblesSudoku(cells.map((cell) => cell || '.'))
  )
    return undefined;
  const used = rows.slice(0, rows.findLastIndex((row) => row.cells[0] !== '') + 1);
  return (rows.length === 9 ? [rows] : (gridsBetweenEmptyRows(rows) ?? [used])).flatMap((grid) =>
    readBlock(grid, true),
  );
}

/** The grids that a run of loose and empty lines makes as a whole, if it does. */
export function readLoose(lines: LooseLine[]): Block[] | undefined {
  const used = lines.filter(({ text }) => text !== '');
  if (used.length < 5) return undefined;
  return readColumn(used) ?? readPlaces(used) ?? readTrimmed(lines);
}

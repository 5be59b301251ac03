import { counted } from '@deduce/core';
import { malformed, noted, type Reading } from '../../entry.ts';
import { readCellList, readPair } from '../cells/field.ts';
import { areMixed, isLookup, resemblesSudoku } from '../cells/likeness.ts';
import { readPencilMarks } from '../cells/pencilmarks.ts';
import { cellShare, censusOf } from '../cells/signs.ts';
import { isFull, withStated } from '../solutions.ts';
import { isAside, withoutMargins } from './margins.ts';
import { isAboutNine, isFragment, type Row } from './row.ts';
import { readSquares } from './squares.ts';

const NUMBERS_NOTE = 'a row of 1 to 9 above nine more is taken for the numbers of the columns';

/** What some rows turned out to be, and whether they listed candidates. */
export interface Block {
  line: number;
  reading: Reading;
  hasMarks?: boolean;
}

/** Whether cells are candidates: nearly all list digits in order, and some list several. */
function areMarks(cells: string[]): boolean {
  const lists = cells.filter((cell) => /^\D{0,3}1?2?3?4?5?6?7?8?9?\D{0,3}$/.test(cell) && /[1-9{]/.test(cell));
  return lists.length >= cells.length * 0.9 && lists.some((cell) => /\d{3}|^[+u{]./.test(cell));
}

/** Whether rows that make no grid were meant as one, or as part of one. */
function looksLikeRows(all: Row[]): boolean {
  if (all.length < 3) return all.some(isFragment);
  const rows = all.slice(0, 99);
  const nines = rows.filter(isAboutNine).map(({ cells }) => cells);
  if (nines.length < rows.length / 2) return false;
  const cells = nines.flat();
  // A puzzle's rows are mostly blank, whatever stands in their margins.
  const { digits, blanks, strays } = censusOf(cells);
  const isSparse = blanks >= cells.length * 0.45 && strays <= nines.length + 2;
  if (
    isSparse &&
    (areMixed(digits, 5) || (nines.length >= 7 && digits.length > 0 && digits.length < 9 && rows[0].kind === 'drawn'))
  )
    return true;
  return areMarks(cells) || resemblesSudoku(nines.filter(({ length }) => length === 9).flat());
}

function readOtherShape(rows: Row[], isMeant: boolean): Reading | undefined {
  const width = rows[0].cells.length;
  const cells = rows.flatMap((row) => row.cells);
  const isRegular = rows.every((row) => row.cells.length === width);
  // A band to a line.
  if (isRegular && width === 27 && rows.length === 3 && resemblesSudoku(cells)) return readCellList(cells);
  if (!isMeant && !looksLikeRows(rows) && !(width > 11 && rows.length > 1 && resemblesSudoku(cells))) return undefined;
  if (width > 11 && rows.length < 7)
    return cells.length === 81 ? readCellList(cells) : readPair(cells.map((cell) => cell || '.').join(''));
  const hint = rows.length > 11 ? ': with no gap between grids, there is no telling which one is damaged' : '';
  return malformed(`${counted(rows.length, 'row')}, need 9${hint}`);
}

/** Nine rows of nine digits and blanks are a grid, unless they are a program's mask, or numbers among words. */
function readSquare(rows: Row[], cells: string[], isMeant: boolean): Omit<Block, 'line'> | undefined {
  const { kind, margin } = rows[4];
  const reading = readCellList(cells);
  if (reading.map !== undefined || (reading.status === 'read' && kind === 'drawn' && margin === undefined))
    return { reading };
  const hasMarks =
    cells.some(({ length }) => length > 1) && cells.every((cell) => /[1-9{]/.test(cell) && cell !== '-1');
  if (hasMarks && (isMeant || kind === 'drawn' || areMarks(cells))) {
    const marks = readPencilMarks(cells);
    return marks.status === 'read' || isMeant || areMarks(cells) ? { hasMarks, reading: marks } : undefined;
  }
  if (isMeant) return { reading };
  if (kind === 'list' && (isLookup(cells) || !cells.some((cell) => /^[\d.]$/.test(cell)))) return undefined;
  return (cellShare(cells) > 0.95 && margin === undefined) || looksLikeRows(rows) ? { reading } : undefined;
}

function readNine(rows: Row[], isMeant: boolean): Omit<Block, 'line'>[] {
  const cells = withoutMargins(rows.map((row) => row.cells));
  const isEven = cells[0].length % 9 === 0 && cells.every((row) => row.length === cells[0].length);
  const width = isEven ? cells[0].length : 9;
  const wrong = cells.findIndex((row) => row.length !== width);
  if (wrong >= 0) {
    const { kind, line } = rows[wrong];
    const place = kind === 'list' && line === rows[wrong === 0 ? 1 : 0].line ? '' : ` (line ${line})`;
    const reading = malformed(`row ${wrong + 1}${place} has ${counted(cells[wrong].length, 'cell')}, need 9`);
    return isMeant || looksLikeRows(rows) || resemblesSudoku(cells.flat()) ? [{ reading }] : [];
  }
  const blocks: Omit<Block, 'line'>[] = [];
  for (let left = 0; left < width; left += 9) {
    const square: string[] = [];
    for (const row of cells) for (let column = left; column < left + 9; column++) square.push(row[column]);
    const block = width === 9 || resemblesSudoku(square) ? readSquare(rows, square, isMeant || width > 9) : undefined;
    if (block !== undefined) blocks.push(block);
  }
  const areFull = blocks.map(({ reading }) => reading.status === 'read' && isFull(reading.position.givens));
  return areFull.join() === 'false,true' ? [{ reading: withStated(blocks[0].reading, blocks[1].reading) }] : blocks;
}

/**
 * Reads the rows of one grid, or of grids side by side. Gives none if they were not meant as a grid; `isMeant` says
 * that they were, as under the key `puzzle`.
 */
export function readBlock(all: Row[], isMeant: boolean = false): Block[] {
  if (all.length !== 9 && all.every(({ cells }) => cells.every((cell) => cell === ''))) return [];
  const others = all.every(({ cells }) => cells.length === 9) ? undefined : readSquares(all, isMeant);
  if (others !== undefined) return others;
  const aside = all.length === 10 ? [0, 9].find((at) => isAside(all[at], all[4])) : undefined;
  const rows = aside === undefined ? all : all.toSpliced(aside, 1);
  const { line } = rows[0];
  const notes = aside === 0 && all[0].margin === undefined ? [NUMBERS_NOTE] : [];
  if (rows.length === 9)
    return readNine(rows, isMeant).map((block) => ({ ...block, line, reading: noted(block.reading, notes) }));
  const reading = readOtherShape(rows, isMeant);
  return reading === undefined ? [] : [{ line, reading }];
}

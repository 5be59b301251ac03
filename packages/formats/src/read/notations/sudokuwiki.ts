import { CLASSIC, CLASSIC_GEOMETRY as SQUARE, emptyGrid } from '@deduce/core/sudoku';
import { malformed, puzzle, type Reading, unsupported } from '../../entry.ts';
import { readWord } from '../cells/grid.ts';
import { withRegions } from '../cells/jigsaw.ts';
import { struckFrom } from '../cells/pencilmarks.ts';
import { withRules } from '../kinds.ts';
import { readColoured, readPackedColours } from './killers.ts';
import type { Notation } from './notation.ts';

const NOT_DECODED = 'a SudokuWiki link in a form that is not decoded';

/** SudokuWiki gives each cell two characters: a given, a placed digit or a set of candidates. */
function readProgress(code: string, isBase36: boolean): Reading {
  const [givens, grid] = [emptyGrid(), emptyGrid()];
  const listed = new Uint16Array(SQUARE.cellCount);
  for (const cell of SQUARE.cells) {
    const value = Number.parseInt(code.slice(2 * cell, 2 * cell + 2), isBase36 ? 36 : 32);
    listed[cell] = isBase36 ? Math.max(value - 18, 0) : value >> 1;
    const digits = SQUARE.digitsOf(listed[cell]);
    if (listed[cell] > 511) return malformed(`the link is damaged at ${SQUARE.cellName(cell)}`);
    if (!isBase36 && value % 2 === 1 && digits.length !== 1) {
      return unsupported(`a SudokuWiki link with no single digit for the clue at ${SQUARE.cellName(cell)}`);
    }
    if (isBase36 && value <= 18) grid[cell] = value > 9 ? value - 9 : value;
    else if (!isBase36 && digits.length === 1) grid[cell] = digits[0];
    if (isBase36 ? value <= 9 : value % 2 === 1) givens[cell] = grid[cell];
  }
  return puzzle({ variant: CLASSIC, givens, grid, struck: struckFrom(grid, (cell) => listed[cell] || 511) });
}

function readPacked(board: string): Reading | undefined {
  const [, base36, base32] = /^(?:S9B([\da-z]{162})|([\da-v]{162}))(?![\da-z])/.exec(board) ?? [];
  return (base36 ?? base32) === undefined ? undefined : readProgress(base36 ?? base32, base36 !== undefined);
}

function readKiller(board: string): Reading {
  const packed = /^([\da-v]{162}),[\da-v]{162}$/.exec(board)?.[1];
  return packed === undefined ? (readColoured(board) ?? unsupported(NOT_DECODED)) : readPackedColours(packed);
}

function read(link: string): Reading | undefined {
  const board = /[?&]bd=([\w.,]*)/.exec(link)?.[1].replace(/,$/, '');
  if (board === undefined) return malformed('the SudokuWiki link is damaged: it has no "bd="');
  const page = /sudokuwiki\.org\/(\w{1,40})\.(?:htm|aspx)\?/i.exec(link)?.[1].toLowerCase() ?? 'sudoku';
  if (page.startsWith('killersudoku')) return readKiller(board);
  const isPlain = /^[\d.]*$/.test(board);
  const reading = readPacked(board) ?? (isPlain ? readWord(board.replace(/^(\d{81})\.$/, '$1')) : undefined);
  if (!/killer|jigsaw|sudokux|windoku|kenken|kendoku|str8ts|colou?r/.test(page))
    return isPlain ? undefined : (reading ?? unsupported(NOT_DECODED));
  if (reading?.status !== 'read') return reading ?? unsupported(NOT_DECODED);
  if (/^(?:sudokux|windoku)/.test(page))
    return withRules({ ...reading, statesRules: true }, [page.startsWith('windoku') ? 'windoku' : 'diagonal']);
  if (!page.startsWith('jigsaw')) return unsupported(NOT_DECODED);
  const map = /[?&]jigmap=(\w*)/.exec(link)?.[1];
  if (map !== undefined) return withRegions(reading, map);
  return unsupported('a SudokuWiki jigsaw link that names its shape by a number; give the map of its regions instead');
}

/** A link to one of SudokuWiki's solvers. A classic one of plain cells is like any other site's. */
export const sudokuWiki: Notation = {
  inLink: { pattern: /[?&]bd=|sudokuwiki\.org\/(?:killer|jigsaw|sudokux|windoku)\w*\.\w+\?/i, read },
};

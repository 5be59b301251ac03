import { counted } from '@deduce/core';
import { CELL_COUNT } from '@deduce/core/sudoku';
import { malformed, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { resemblesSudoku } from '../cells/likeness.ts';
import { censusOf, isDigit } from '../cells/signs.ts';

/** A word parts two stretches of a line. A run of one letter may be blanks. */
const WORD = /(\p{L})(?!\1)\p{L}{2,}/u;
const SHORTEST = 70;

/**
 * The last resort for a line that no layout has read: if a stretch of it has most of a puzzle's digits and blanks,
 * whatever else is among them, it is a damaged puzzle.
 */
export function readRemains(line: string): Reading | undefined {
  if (line.length < SHORTEST || line.length > 50 * CELL_COUNT) return undefined;
  for (const stretch of line.split(WORD).filter(({ length }) => length >= SHORTEST)) {
    const signs = stretch.replace(/[\s,;|"']/g, '');
    const { blank, blanks } = censusOf(signs);
    const isCell = (sign: string): boolean => isDigit(sign) || sign === blank;
    const cells = Array.from(signs).filter(isCell);
    const isMostlyBlank = blanks >= cells.length * 0.45 && cells.length >= signs.length * 0.75;
    if (cells.length < SHORTEST || cells.length > SHORTEST + 20 || !isMostlyBlank || !resemblesSudoku(cells)) continue;
    const inside = signs.slice(signs.indexOf(cells[0]), signs.lastIndexOf(cells.at(-1)!));
    const stray = Array.from(inside).find((sign) => !isCell(sign) && inside.indexOf(sign) === inside.lastIndexOf(sign));
    if (stray !== undefined) return malformed(`${quoted(stray)} among the cells is neither a digit nor a blank`);
    if (cells.length !== CELL_COUNT) return malformed(`${counted(cells.length, 'cell')}, need ${CELL_COUNT}`);
    return malformed(`the ${CELL_COUNT} cells have other signs among them, or around them with no space`);
  }
  return undefined;
}

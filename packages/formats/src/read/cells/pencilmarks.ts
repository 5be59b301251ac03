import {
  BLANK,
  cellName,
  CELLS,
  type DigitSet,
  digitSet,
  emptyGrid,
  type Grid,
  PEERS,
  validDigits,
} from '@deduce/core/sudoku';
import { malformed, puzzle, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';

const SDX_NOTE = 'an .sdx file does not tell a given from a last candidate; every bare digit is taken for a given';

/** The digits of a text, as a set. */
export function digitsIn(text: string): DigitSet {
  return digitSet(Array.from(text.replace(/[^1-9]/g, ''), Number));
}

/** The valid digits that each blank cell's list of candidates leaves out. */
export function struckFrom(grid: Grid, listed: (cell: number) => DigitSet): Uint16Array {
  return Uint16Array.from(CELLS, (cell) =>
    grid[cell] === BLANK ? digitSet(validDigits(grid, cell)) & ~listed(cell) : 0,
  );
}

/**
 * Reads 81 groups of candidates. A single digit is a given unless a peer still lists it. `+5`, or `u5` in an .sdx file,
 * is a placed digit, and braces hold candidates however few they are.
 */
export function readPencilMarks(groups: readonly string[]): { reading: Reading; note?: string } {
  const digits = groups.map((group) => group.replace(/\D/g, ''));
  const bad = digits.findIndex((list) => list.includes('0') || new Set(list).size < list.length);
  if (bad >= 0) return { reading: malformed(`${quoted(groups[bad])} at ${cellName(bad)} is not a list of candidates`) };
  const isSdx = groups.some((group) => /^u\d$/.test(group));
  const givens = emptyGrid();
  const grid = emptyGrid();
  for (const cell of CELLS) {
    const list = digits[cell];
    if (list.length !== 1 || groups[cell].startsWith('{')) continue;
    const isListed = PEERS[cell].some((peer) => digits[peer].length > 1 && digits[peer].includes(list));
    if (/^[+u]/.test(groups[cell])) grid[cell] = Number(list);
    else if (isSdx || !isListed) grid[cell] = givens[cell] = Number(list);
  }
  const reading = puzzle({ givens, grid, struck: struckFrom(grid, (cell) => digitsIn(digits[cell])) });
  return isSdx ? { reading, note: SDX_NOTE } : { reading };
}

import {
  BLANK,
  boxedVariant,
  CLASSIC,
  CLASSIC_GEOMETRY as SQUARE,
  type DigitSet,
  digitSet,
  emptyGrid,
  type Grid,
  type Rule,
  startPosition,
} from '@deduce/core/sudoku';
import { malformed, noted, puzzle, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { type Cells, isBlank } from './signs.ts';

const SDX_NOTE = 'an .sdx file does not tell a given from a last candidate; every bare digit is taken for a given';

/** The digits of a text, as a set. */
export function digitsIn(text: string): DigitSet {
  return digitSet(Array.from(text.replace(/[^1-9]/g, ''), Number));
}

/** The valid digits that each blank cell's list of candidates leaves out. */
export function struckFrom(grid: Grid, listed: (cell: number) => DigitSet): Uint16Array {
  return Uint16Array.from(SQUARE.cells, (cell) =>
    grid[cell] === BLANK ? digitSet(SQUARE.validDigits(grid, cell)) & ~listed(cell) : 0,
  );
}

/**
 * Reads 81 groups of candidates. A single digit is a given unless a peer still lists it. `+5`, or `u5` in an .sdx file,
 * is a placed digit, and braces hold candidates however few they are.
 */
export function readPencilMarks(groups: readonly string[]): Reading {
  const digits = groups.map((group) => group.replace(/\D/g, ''));
  const bad = digits.findIndex((list) => list.includes('0') || new Set(list).size < list.length);
  if (bad >= 0) return malformed(`${quoted(groups[bad])} at ${SQUARE.cellName(bad)} is not a list of candidates`);
  const isSdx = groups.some((group) => /^u\d$/.test(group));
  const givens = emptyGrid();
  const grid = emptyGrid();
  for (const cell of SQUARE.cells) {
    const list = digits[cell];
    if (list.length !== 1 || groups[cell].startsWith('{')) continue;
    const isListed = SQUARE.peersOf(cell).some((peer) => digits[peer].length > 1 && digits[peer].includes(list));
    if (/^[+u]/.test(groups[cell])) grid[cell] = Number(list);
    else if (isSdx || !isListed) grid[cell] = givens[cell] = Number(list);
  }
  const position = { variant: CLASSIC, givens, grid, struck: struckFrom(grid, (cell) => digitsIn(digits[cell])) };
  // An .sdx file is a saved game.
  return isSdx ? { ...puzzle(position), notes: [SDX_NOTE] } : { ...puzzle(position), isPencilmarks: true };
}

/** Reads 729 characters, nine for each cell: its candidates, each in its own place, and blanks. */
export function readSukaku(cells: Cells): Reading {
  const stray = Array.from(cells).findIndex((cell, at) => !isBlank(cell) && cell !== `${(at % 9) + 1}`);
  if (stray >= 0)
    return malformed(
      `${quoted(cells[stray])} is out of place among the candidates of ${SQUARE.cellName(Math.floor(stray / 9))}`,
    );
  const lists = SQUARE.cells.map((cell) => SQUARE.digits.filter((digit) => !isBlank(cells[9 * cell + digit - 1])));
  const empty = lists.findIndex(({ length }) => length === 0);
  if (empty >= 0) return malformed(`${SQUARE.cellName(empty)} has no candidate`);
  const rules = lists.flatMap((digits, cell): Rule[] =>
    digits.length > 1 && digits.length < 9 ? [{ type: 'candidates', cell, digits }] : [],
  );
  const givens = Uint8Array.from(lists, (digits) => (digits.length === 1 ? digits[0] : BLANK));
  if (rules.length === 0) return puzzle(startPosition({ variant: CLASSIC, givens }));
  return noted(puzzle(startPosition({ givens, variant: boxedVariant(9, rules) })), [
    'a list of 729 candidates is judged by them, as a sukaku',
  ]);
}

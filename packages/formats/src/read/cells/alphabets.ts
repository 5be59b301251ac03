import { BLANK, type Grid, Square, symbolOf } from '@deduce/core/sudoku';
import { malformed, type Problem } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { type Cells, isBlank, ownBlank } from './signs.ts';

const FROM_ZERO = '0123456789ABCDEFG';
const LETTERS = 'ABCDEFGHIJKLMNOPQ';

/** The symbols of a grid's digits in order, and what the user should hear of that choice. */
interface Alphabet {
  symbols: string;
  note?: string;
}

/** A cell as one character in upper case, or a dot if it is blank. The numbers from 10 are the letters from A. */
function symbolIn(cell: string, blank: string | undefined): string {
  if (/^\d\d?$/.test(cell)) return FROM_ZERO[Number(cell)] ?? cell;
  return isBlank(cell) || cell === '..' || cell === blank ? '.' : cell.toUpperCase();
}

function renamed(symbols: string): Alphabet {
  const ours = `1 to ${symbolOf(symbols.length)}`;
  return { symbols, note: `the digits ${symbols[0]} to ${symbols.at(-1)} are read as ${ours}, and written so` };
}

function alphabetOf(cells: string[], size: number): Alphabet {
  const usual = FROM_ZERO.slice(1, size + 1);
  const hasLetter = cells.some((cell) => /^[A-Q]$/.test(cell));
  if (hasLetter && !cells.some((cell) => /^[1-9]$/.test(cell))) {
    // KSudoku starts at B.
    const first = cells.includes(LETTERS[size]) && !cells.includes('A') ? 1 : 0;
    return renamed(LETTERS.slice(first, first + size));
  }
  if (size <= 9) return { symbols: usual };
  const zeros = cells.filter((cell) => cell === '0').length;
  const hasHighest = cells.includes(usual[size - 1]);
  // A zero is a digit beside another blank, or where it stands no more often than a digit can.
  if (zeros > 0 && zeros <= size && (cells.includes('.') || !hasHighest)) return renamed(FROM_ZERO.slice(0, size));
  if (zeros > 0 || hasHighest) return { symbols: usual };
  const [ours, other] = [`1 to ${usual[size - 1]}`, `0 to ${usual[size - 2]}`];
  return { symbols: usual, note: `the digits could be ${ours} or ${other}; they are taken for ${ours}` };
}

/** The digits of a square grid, in whichever of the common alphabets it is written. */
export function readSymbols(written: Cells, size: number): { grid: Grid; note?: string } | Problem {
  const blank = ownBlank(Array.from(written).filter((cell) => !/^[0a-q]$/i.test(cell)));
  const cells = Array.from(written, (cell) => symbolIn(cell, blank));
  const { symbols, note } = alphabetOf(cells, size);
  const grid = Uint8Array.from(cells, (cell) => (cell.length === 1 ? symbols.indexOf(cell) + 1 : BLANK));
  const stray = cells.findIndex((cell, at) => grid[at] === BLANK && cell !== '.' && cell !== '0');
  if (stray < 0) return { grid, note };
  const place = `${quoted(written[stray])} at ${new Square(size).cellName(stray)}`;
  return malformed(`${place} of a ${size}x${size} grid is neither a blank nor from ${symbols[0]} to ${symbols.at(-1)}`);
}

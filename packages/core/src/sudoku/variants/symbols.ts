import type { Digit } from '../digit.ts';
import type { Grid } from '../grid.ts';

const SYMBOLS = '.123456789ABCDEFG';

/** A digit as one character: 1 to 9, then A to G. A blank is a dot. */
export function symbolOf(digit: Digit): string {
  return SYMBOLS[digit];
}

/** Writes a grid of any size, one character a cell. */
export function makeSymbols(grid: Grid): string {
  return Array.from(grid, symbolOf).join('');
}

/** The grid of a text that is known to be right, such as `makeSymbols` writes. Throws if it is not. */
export function gridOfSymbols(text: string): Grid {
  return Uint8Array.from(text, (symbol) => {
    if (!SYMBOLS.includes(symbol)) throw new RangeError(`${JSON.stringify(symbol)} is neither a digit nor a blank`);
    return SYMBOLS.indexOf(symbol);
  });
}

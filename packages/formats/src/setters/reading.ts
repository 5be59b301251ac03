// What is left to do once a setter's program has given its rules, whichever program it is.
import {
  type About,
  CLASSIC,
  type Extras,
  type Grid,
  isClassic,
  MAX_SIZE,
  MIN_SIZE,
  Square,
  startPosition,
  type Variant,
  withExtras,
} from '@deduce/core/sudoku';
import { malformed, otherSize, type Reading, stated, unsupported } from '../entry.ts';
import { type Item, shown, Unreadable } from './item.ts';

/** Reads a puzzle of some size, or gives the problem that ends its reading. */
export function readSized(program: string, size: number, read: (square: Square) => Reading): Reading {
  if (size < MIN_SIZE || size > MAX_SIZE) return otherSize(size);
  try {
    return read(new Square(size));
  } catch (error) {
    if (error instanceof Unreadable) return error.problem;
    // JSON may nest deeper than it can be written out again.
    if (error instanceof RangeError) return malformed(`${program}: the JSON is nested too deeply`);
    throw error;
  }
}

export function notSquare(rows: number, columns: number): Reading {
  return unsupported(`a grid of ${rows} rows and ${columns} columns; only square grids are read`);
}

/** A digit above 9 may be a letter. */
export function numberIn(symbol: string): number {
  return /^[a-g]$/i.test(symbol) ? Number.parseInt(symbol, 36) : Number(symbol);
}

/** A stated solution: a list of numbers or strings, or one string with or without commas. One with blanks is none. */
export function statedGrid(top: Item, value: unknown): Grid | undefined {
  const { cellCount, digits, cellName } = top.square;
  const items =
    typeof value === 'string' ? value.trim().split(value.includes(',') ? ',' : '') : top.list('solution', value ?? []);
  const texts = items.flat().map((item) => (typeof item === 'string' || typeof item === 'number' ? `${item}` : ''));
  if (texts.length === 0 || texts.some((text) => /^[.0?]?$/.test(text))) return undefined;
  if (texts.length !== cellCount) throw top.damaged(`has a solution of ${texts.length} cells, need ${cellCount}`);
  const values = texts.map(numberIn);
  const stray = values.findIndex((digit) => !digits.includes(digit));
  if (stray >= 0) throw top.damaged(`has a solution with ${shown(texts[stray])} at ${cellName(stray)}, need a digit`);
  return Uint8Array.from(values);
}

export function aboutWith(top: Item, words: About, extras: Extras): About {
  const about = withExtras(words, extras, top.square.size);
  if (!about.ok) throw top.damaged(`cannot be drawn: ${about.error}`);
  return about.value;
}

export function readingOf(givens: Grid, variant: Variant, about: About, solution?: Grid): Reading {
  const bare = isClassic(variant) ? CLASSIC : variant;
  const whole = Object.keys(about).length === 0 ? bare : { ...variant, about };
  return stated(startPosition({ givens, variant: whole }), solution);
}

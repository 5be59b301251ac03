// How each field of a rule is spelt in a setup. Rules that have a field of one name share its spelling.
import type { Cell } from './cell.ts';
import { type Digit, symbolOf } from './digit.ts';
import type { Groups } from './rule.ts';
import type { Place, Square } from './square.ts';

export interface Spelling<T> {
  /** What the text must be, for an error. */
  need: string;
  make(value: T, square: Square): string;
  parse(text: string, square: Square): T | undefined;
}

const NUMBER: Spelling<number> = {
  need: 'a number',
  make: String,
  parse: (text) => (/^\d{1,4}$/.test(text) ? Number(text) : undefined),
};

/** Row and column 0 lie just outside the grid. */
const PLACE: Spelling<Place> = {
  need: 'a place such as r0c4',
  make: ([row, column]) => `r${row + 1}c${column + 1}`,
  parse(text, { size }) {
    const [row, column] = /^r(\d+)c(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    return row <= size + 1 && column <= size + 1 ? [row - 1, column - 1] : undefined;
  },
};

const CELL: Spelling<Cell> = {
  need: 'a cell of the grid, such as r1c1',
  make: (cell, square) => square.cellName(cell),
  parse(text, square) {
    const place = PLACE.parse(text, square);
    return place !== undefined && square.has(...place) ? square.cellAt(...place) : undefined;
  },
};

const DIGIT: Spelling<Digit> = {
  need: 'a digit',
  make: symbolOf,
  parse: (text, { digits }) => digits.find((digit) => symbolOf(digit) === text),
};

/** Items with nothing between them. `starts` matches where each begins. */
function listOf<T>(item: Spelling<T>, starts: RegExp, need: string): Spelling<readonly T[]> {
  return {
    need,
    make: (items, square) => items.map((each) => item.make(each, square)).join(''),
    parse(text, square) {
      const items = (text === '' ? [] : text.split(starts)).map((each) => item.parse(each, square));
      return items.every((each) => each !== undefined) ? items : undefined;
    },
  };
}

function oneOf<T>(choices: Record<string, T>): Spelling<T> {
  const entries = Object.entries(choices);
  return {
    need: Object.keys(choices).join(' or '),
    make: (value) => entries.find(([, each]) => String(each) === String(value))?.[0] ?? '',
    parse: (text) => entries.find(([word]) => word === text)?.[1],
  };
}

const CELLS = listOf(CELL, /(?=r)/, 'cells of the grid, such as r1c1r1c2');

const DIGITS = listOf(DIGIT, /(?=.)/, 'digits of the grid');

const GROUPS: Spelling<Groups> = {
  need: 'groups of digits, such as 123-456-789',
  make: (groups, square) => groups.map((group) => DIGITS.make(group, square)).join('-'),
  parse(text, square) {
    const groups = text.split('-').map((group) => DIGITS.parse(group, square));
    return groups.every((group) => group !== undefined) ? groups : undefined;
  },
};

export const SPELLINGS = {
  cell: CELL,
  cells: CELLS,
  bulb: CELLS,
  line: CELLS,
  copy: CELLS,
  digit: DIGIT,
  digits: DIGITS,
  groups: GROUPS,
  sum: NUMBER,
  gap: NUMBER,
  factor: NUMBER,
  modulus: NUMBER,
  count: NUMBER,
  outside: PLACE,
  step: oneOf<Place>({ 'up-left': [-1, -1], 'up-right': [-1, 1], 'down-left': [1, -1], 'down-right': [1, 1] }),
  slope: oneOf({ falling: 'falling', rising: 'rising' }),
  index: oneOf({ row: 'row', column: 'column', box: 'box' }),
  mark: oneOf({ X: 'X', V: 'V' }),
};

export type Field = keyof typeof SPELLINGS;

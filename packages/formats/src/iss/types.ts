// The types of item in ISS's notation that state rules, and how each is read.
import type { Cell, Place, Rule } from '@deduce/core/sudoku';
import { type Item, stepFrom } from './item.ts';

type Read = (item: Item) => Rule[];

/** The rules that an item with no argument turns on. */
export const FLAGS = {
  'anti-knight': 'AntiKnight',
  'anti-king': 'AntiKing',
  'non-consecutive': 'AntiConsecutive',
  'negative-xv': 'StrictXV',
  'disjoint-groups': 'DisjointSets',
  'global-entropy': 'GlobalEntropy',
  windoku: 'Windoku',
} as const;

/** The rules that have nothing but their cells. */
export const LINES = {
  'extra-region': 'AllDifferent',
  thermometer: 'Thermo',
  renban: 'Renban',
  palindrome: 'Palindrome',
  between: 'Between',
  'double-arrow': 'DoubleArrow',
  'region-sum': 'RegionSumLine',
  zipper: 'Zipper',
  entropic: 'Entropic',
} as const;

/** The groups of `GlobalMod`. */
export const RESIDUES = [1, 2, 3].map((first) => [first, first + 3, first + 6]);

function inverted<T extends string>(
  names: Record<T, string>,
  read: (type: T, item: Item) => Rule,
): Record<string, Read> {
  const entries = Object.entries<string>(names);
  return Object.fromEntries(entries.map(([type, name]) => [name, (item: Item): Rule[] => [read(type as T, item)]]));
}

function readArrow(item: Item, bulbLength: number): Rule[] {
  const cells = item.cells();
  if (bulbLength < 1 || cells.length <= bulbLength) throw item.damaged('needs a circle, and cells beyond it');
  const [bulb, line] = [cells.slice(0, bulbLength).sort((a, b) => a - b), cells.slice(bulbLength)];
  const { rowOf, columnOf } = item.square;
  const distance = (cell: Cell): number => Math.hypot(rowOf(cell) - rowOf(line[0]), columnOf(cell) - columnOf(line[0]));
  return [{ type: 'arrow', bulb, line: [bulb.toSorted((a, b) => distance(a) - distance(b))[0], ...line] }];
}

function littleKiller(
  { square }: Item,
  first: Cell,
  step: Place,
  sum: number,
): Extract<Rule, { type: 'little-killer' }> {
  return {
    type: 'little-killer',
    outside: [square.rowOf(first) - step[0], square.columnOf(first) - step[1]],
    step,
    sum,
  };
}

function readLittleKiller(item: Item): Rule[] {
  const [sum, first] = [item.number(), item.cell()];
  const step = stepFrom(item.square, first);
  if (step === undefined) throw item.damaged('starts in a cell where no diagonal does');
  return [littleKiller(item, first, step, sum)];
}

/** Digits may repeat in a sum. So it is one of our rules only along a whole diagonal, or within a row or column. */
function readSum(item: Item): Rule[] {
  if (item.peek().includes('_')) throw item.unknown('has weights');
  const [sum, cells, { square }] = [item.number(), item.cells(), item];
  const lines = [square.rowOf, square.columnOf];
  if (lines.some((lineOf) => new Set(cells.map(lineOf)).size === 1)) return [{ type: 'cage', cells, sum }];
  const [down, right] = lines.map((lineOf) => (lineOf(cells[1]) > lineOf(cells[0]) ? 1 : -1));
  const rule = littleKiller(item, cells[0], [down, right], sum);
  if (!square.has(...rule.outside) && String(square.ray(rule.outside, rule.step)) === String(cells)) return [rule];
  throw item.unknown('is a sum whose digits may repeat');
}

function readQuadruple(item: Item): Rule[] {
  const first = item.cell();
  const cells = item.square.blocks().find((block) => block[0] === first);
  if (cells === undefined) throw item.damaged('must name the top left of four cells');
  return [{ type: 'quadruple', cells, digits: item.all().map((text) => item.digit(text)) }];
}

function readDiagonal(item: Item): Rule[] {
  const slope = item.next();
  if (slope !== '1' && slope !== '-1') throw item.damaged('needs 1 or -1');
  return [{ type: 'diagonal', slope: slope === '1' ? 'rising' : 'falling' }];
}

function readIndexers(item: Item): Rule[] {
  const letter = item.next();
  if (letter !== 'R' && letter !== 'C') throw item.damaged('needs R or C first');
  return item.cells().map((cell) => ({ type: 'indexer', cell, index: letter === 'R' ? 'row' : 'column' }));
}

/** Either clue of a row or column may be empty. */
function clues(make: (outside: Place, clue: number) => Rule): Read {
  return (item) =>
    item.ends().flatMap((outside) => {
      const text = item.next();
      return text === '' ? [] : [make(outside, item.number(text))];
    });
}

export const TYPES: Record<string, Read> = {
  ...inverted(FLAGS, (type) => ({ type })),
  ...inverted(LINES, (type, item) => ({ type, cells: item.cells() })),
  StrictKropki: () => [{ type: 'non-consecutive' }, { type: 'negative-ratio' }],
  GlobalMod: () => [{ type: 'global-entropy', groups: RESIDUES }],
  Diagonal: readDiagonal,
  Cage(item) {
    const [sum, cells] = [item.number(), item.cells()];
    return [sum === 0 ? { type: 'cage', cells } : { type: 'cage', cells, sum }];
  },
  Sum: readSum,
  Arrow: (item) => readArrow(item, 1),
  PillArrow: (item) => readArrow(item, item.number()),
  Whisper: (item) => [{ type: 'whispers', gap: /^R/i.test(item.peek()) ? 5 : item.number(), cells: item.cells() }],
  Lockout: (item) => [{ type: 'lockout', gap: item.number(), cells: item.cells() }],
  Modular: (item) => [{ type: 'modular', modulus: item.number(), cells: item.cells() }],
  WhiteDot: (item) => item.pairs().map((cells) => ({ type: 'white-dot', cells, gap: 1 })),
  BlackDot: (item) => item.pairs().map((cells) => ({ type: 'black-dot', cells, factor: 2 })),
  X: (item) => item.pairs().map((cells) => ({ type: 'xv', cells, mark: 'X' })),
  V: (item) => item.pairs().map((cells) => ({ type: 'xv', cells, mark: 'V' })),
  GreaterThan: (item) => item.pairs().map((cells) => ({ type: 'greater-than', cells })),
  Quad: readQuadruple,
  Indexing: readIndexers,
  LittleKiller: readLittleKiller,
  Sandwich: (item) => [{ type: 'sandwich', sum: item.number(), outside: item.ends()[0] }],
  XSum: clues((outside, sum) => ({ type: 'x-sum', outside, sum })),
  Skyscraper: clues((outside, count) => ({ type: 'skyscraper', outside, count })),
  NumberedRoom: clues((outside, digit) => ({ type: 'numbered-room', outside, digit })),
};

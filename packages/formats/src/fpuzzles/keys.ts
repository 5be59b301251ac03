// The keys of f-puzzles' JSON that state rules: how each is read. entries.ts writes them.
import type { Place, Rule } from '@deduce/core/sudoku';
import { printable } from '../printable.ts';
import { isEmpty, type Item, shown } from '../setters/item.ts';

/** The rules that a key turns on with `true`. */
export const FLAGS: Record<string, Rule> = {
  'diagonal+': { type: 'diagonal', slope: 'rising' },
  'diagonal-': { type: 'diagonal', slope: 'falling' },
  antiknight: { type: 'anti-knight' },
  antiking: { type: 'anti-king' },
  disjointgroups: { type: 'disjoint-groups' },
  nonconsecutive: { type: 'non-consecutive' },
};

/** The rules that a word under `negative` turns on. */
export const NEGATIVES: Record<string, Rule> = { ratio: { type: 'negative-ratio' }, xv: { type: 'negative-xv' } };

export const STEPS: Record<string, Place> = { UL: [-1, -1], UR: [-1, 1], DL: [1, -1], DR: [1, 1] };

/** A key as a player would say it: `sequenceline` is `sequence lines`, and `antiqueen` is `anti-queen rules`. */
export function wordsOf(key: string): string {
  const words = printable(key, 40)
    .replace(
      /[_-]|(?<=[a-z])(?=[A-Z])|(?<=[a-z])(?=(?:arrow|cage|cell|dot|killer|line|region|sum|thermo|whisper))/g,
      ' ',
    )
    .toLowerCase()
    .replace(/^(anti|non) ?/, '$1-');
  return /(?:arrow|cage|cell|dot|line|region|sum|thermometer|whisper)s?$/.test(words)
    ? words.replace(/s?$/, 's')
    : `${words} rules`;
}

/** Setters write 0 for a cage that has no sum. */
export function readCage(item: Item): Rule[] {
  const [cells, sum = 0] = [item.cells(), item.number()];
  return [sum === 0 ? { type: 'cage', cells } : { type: 'cage', cells, sum }];
}

function readArrows(item: Item): Rule[] {
  const bulb = item.cells().sort((a, b) => a - b);
  return isEmpty(item.get('lines')) ? [] : item.lines().map((line) => ({ type: 'arrow', bulb, line }));
}

function readXv(item: Item): Rule[] {
  const value = item.get('value');
  const mark = typeof value === 'string' ? value.toUpperCase() : '';
  if (mark !== 'X' && mark !== 'V') throw item.unknown(`${shown(value)} for its "value"`);
  return [{ type: 'xv', cells: item.cells(), mark }];
}

function readLittleKiller(item: Item): Rule[] {
  const [outside, direction, sum] = [item.place(), item.get('direction'), item.number()];
  const step = Object.entries(STEPS).find(([name]) => name === direction)?.[1];
  if (step === undefined) throw item.damaged(`has ${shown(direction)} for its "direction", need UL, UR, DL or DR`);
  const ray = item.square.ray(outside, step);
  const cells = isEmpty(item.get('cells')) ? ray : item.cells();
  if (cells.length !== ray.length || !ray.every((cell) => cells.includes(cell)))
    throw item.damaged(`lists ${cells.map(item.square.cellName).join(' ')}, which is not its diagonal`);
  return sum === undefined || sum === 0 ? [] : [{ type: 'little-killer', outside, step, sum }];
}

function clueOf(make: (outside: Place, clue: number) => Rule): (item: Item) => Rule[] {
  return (item) => {
    const [outside, clue] = [item.place(), item.number()];
    return clue === undefined ? [] : [make(outside, clue)];
  };
}

function readQuadruple(item: Item): Rule[] {
  const [cells, digits] = [item.cells().sort((a, b) => a - b), item.list('values').map((value) => item.digit(value))];
  return digits.length === 0 ? [] : [{ type: 'quadruple', cells, digits }];
}

/** The keys of the lines that have nothing but their cells. */
export const LINE_KEYS = {
  thermometer: 'thermometer',
  palindrome: 'palindrome',
  renban: 'renban',
  between: 'betweenline',
  'double-arrow': 'doublearrow',
  'region-sum': 'regionsumline',
  entropic: 'entropicline',
  zipper: 'zipperline',
  nabner: 'nabner',
  'slow-thermometer': 'slowthermometer',
} as const;

function linesOf(type: keyof typeof LINE_KEYS): Record<string, (item: Item) => Rule[]> {
  return { [LINE_KEYS[type]]: (item) => item.lines().map((cells) => ({ type, cells })) };
}

function indexersOf(index: 'row' | 'column' | 'box'): (item: Item) => Rule[] {
  return (item) => item.cells().map((cell) => ({ type: 'indexer', cell, index }));
}

/** The rules of one object in the list under each key. A mark that lacks its number or its line gives none. */
export const LISTS: Record<string, (item: Item) => Rule[]> = {
  extraregion: (item) => [{ type: 'extra-region', cells: item.cells() }],
  killercage: readCage,
  ...linesOf('thermometer'),
  arrow: readArrows,
  difference: (item) => [{ type: 'white-dot', cells: item.cells(), gap: item.number() ?? 1 }],
  ratio: (item) => [{ type: 'black-dot', cells: item.cells(), factor: item.number() ?? 2 }],
  xv: readXv,
  odd: (item) => [{ type: 'odd', cell: item.cell() }],
  even: (item) => [{ type: 'even', cell: item.cell() }],
  ...linesOf('palindrome'),
  ...linesOf('renban'),
  whispers: (item) =>
    item.lines().map((cells) => ({ type: 'whispers', cells, gap: item.number() ?? Math.ceil(item.square.size / 2) })),
  littlekillersum: readLittleKiller,
  sandwichsum: clueOf((outside, sum) => ({ type: 'sandwich', outside, sum })),
  quadruple: readQuadruple,
  ...linesOf('between'),
  lockout: (item) =>
    item.lines().map((cells) => ({ type: 'lockout', cells, gap: item.number() ?? item.square.size >> 1 })),
  ...linesOf('double-arrow'),
  ...linesOf('region-sum'),
  ...linesOf('entropic'),
  modularline: (item) => item.lines().map((cells) => ({ type: 'modular', cells, modulus: 3 })),
  ...linesOf('zipper'),
  ...linesOf('nabner'),
  ...linesOf('slow-thermometer'),
  maximum: (item) => [{ type: 'maximum', cell: item.cell() }],
  minimum: (item) => [{ type: 'minimum', cell: item.cell() }],
  clone: (item) => [{ type: 'clone', cells: item.cells(), copy: item.cells(item.get('cloneCells') ?? []) }],
  xsum: clueOf((outside, sum) => ({ type: 'x-sum', outside, sum })),
  skyscraper: clueOf((outside, count) => ({ type: 'skyscraper', outside, count })),
  rowindexer: indexersOf('row'),
  columnindexer: indexersOf('column'),
  boxindexer: indexersOf('box'),
};

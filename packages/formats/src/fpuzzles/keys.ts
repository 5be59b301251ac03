// The keys of f-puzzles' JSON that state rules: how each is read, and how each rule is written.
import { boxedVariant, type Cell, geometryOf, type Place, type Rule, type Square } from '@deduce/core/sudoku';
import { isEmpty, type Item, shown } from './item.ts';

/** The rules that a key turns on with `true`. */
export const FLAGS: Record<string, Rule> = {
  'diagonal+': { type: 'diagonal', slope: 'rising' },
  'diagonal-': { type: 'diagonal', slope: 'falling' },
  antiknight: { type: 'anti-knight' },
  antiking: { type: 'anti-king' },
  nonconsecutive: { type: 'non-consecutive' },
};

/** The rules that a word under `negative` turns on. */
export const NEGATIVES: Record<string, Rule> = { ratio: { type: 'negative-ratio' }, xv: { type: 'negative-xv' } };

const STEPS: Record<string, Place> = { UL: [-1, -1], UR: [-1, 1], DL: [1, -1], DR: [1, 1] };

/** The four extra regions that make a windoku. */
export function windows(): (readonly Cell[])[] {
  return geometryOf(boxedVariant(9, [{ type: 'windoku' }])).houses.slice(-4);
}

/** Setters write 0 for a cage that has no sum. */
function readCage(item: Item): Rule[] {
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

function readSandwich(item: Item): Rule[] {
  const [outside, sum] = [item.place(), item.number()];
  return sum === undefined ? [] : [{ type: 'sandwich', outside, sum }];
}

/** The rules of one object in the list under each key. A mark that lacks its number or its line gives none. */
export const LISTS: Record<string, (item: Item) => Rule[]> = {
  extraregion: (item) => [{ type: 'extra-region', cells: item.cells() }],
  killercage: readCage,
  thermometer: (item) => item.lines().map((cells) => ({ type: 'thermometer', cells })),
  arrow: readArrows,
  difference: (item) => [{ type: 'white-dot', cells: item.cells(), gap: item.number() ?? 1 }],
  ratio: (item) => [{ type: 'black-dot', cells: item.cells(), factor: item.number() ?? 2 }],
  xv: readXv,
  odd: (item) => [{ type: 'odd', cell: item.cell() }],
  even: (item) => [{ type: 'even', cell: item.cell() }],
  palindrome: (item) => item.lines().map((cells) => ({ type: 'palindrome', cells })),
  renban: (item) => item.lines().map((cells) => ({ type: 'renban', cells })),
  whispers: (item) =>
    item.lines().map((cells) => ({ type: 'whispers', cells, gap: item.number() ?? Math.ceil(item.square.size / 2) })),
  littlekillersum: readLittleKiller,
  sandwichsum: readSandwich,
};

function placeName([row, column]: Place): string {
  return `R${row + 1}C${column + 1}`;
}

function keyOf<T>(table: Record<string, T>, test: (value: T) => boolean): string {
  return Object.keys(table).find((key) => test(table[key]))!;
}

/** What a rule adds to the JSON: `true` for a key, or an item of its list. Given candidates stand in the grid instead. */
export function entriesOf(rule: Rule, square: Square): [key: string, value: unknown][] {
  const name = (cell: Cell): string => square.cellName(cell).toUpperCase();
  const cells = 'cells' in rule ? rule.cells.map(name) : [];
  const valued = (value: number | undefined, usual?: number): object => (value === usual ? {} : { value: `${value}` });
  // SudokuPad shows only the drawn copy of a renban or whispers line.
  const drawn = (outlineC: string, width: number): [string, object] => [
    'line',
    { lines: [cells], outlineC, width, isNewConstraint: true },
  ];
  switch (rule.type) {
    case 'diagonal':
      return [[rule.slope === 'rising' ? 'diagonal+' : 'diagonal-', true]];
    case 'anti-knight':
    case 'anti-king':
    case 'non-consecutive':
      return [[keyOf(FLAGS, ({ type }) => type === rule.type), true]];
    case 'negative-ratio':
    case 'negative-xv':
      return [['negative', keyOf(NEGATIVES, ({ type }) => type === rule.type)]];
    case 'windoku':
      return windows().map((window) => ['extraregion', { cells: window.map(name) }]);
    case 'extra-region':
      return [['extraregion', { cells }]];
    case 'cage':
      return [['killercage', { cells, ...valued(rule.sum) }]];
    case 'thermometer':
    case 'palindrome':
      return [[rule.type, { lines: [cells] }]];
    case 'arrow':
      return [['arrow', { lines: [rule.line.map(name)], cells: rule.bulb.map(name) }]];
    case 'white-dot':
      return [['difference', { cells, ...valued(rule.gap, 1) }]];
    case 'black-dot':
      return [['ratio', { cells, ...valued(rule.factor, 2) }]];
    case 'xv':
      return [['xv', { cells, value: rule.mark }]];
    case 'odd':
    case 'even':
      return [[rule.type, { cell: name(rule.cell) }]];
    case 'renban':
      return [['renban', { lines: [cells] }], drawn('#F067F0', 0.4)];
    case 'whispers':
      return [['whispers', { lines: [cells], ...valued(rule.gap) }], drawn('#67F067', 0.3)];
    case 'little-killer': {
      const direction = keyOf(STEPS, (step) => String(step) === String(rule.step));
      const ray = square.ray(rule.outside, rule.step).map(name);
      return [['littlekillersum', { cell: placeName(rule.outside), direction, cells: ray, ...valued(rule.sum) }]];
    }
    case 'sandwich':
      return [['sandwichsum', { cell: placeName(rule.outside), ...valued(rule.sum) }]];
    case 'candidates':
      return [];
  }
}

// How each rule is written in f-puzzles' JSON.
import {
  type Cell,
  cloneLetter,
  drawRules,
  type Place,
  type Rule,
  type Square,
  type Variant,
} from '@deduce/core/sudoku';
import { windows } from '../setters/houses.ts';
import { FLAGS, LINE_KEYS, NEGATIVES, STEPS } from './keys.ts';

type Entry = [key: string, value: unknown];

/** The colours of the lines that f-puzzles and SudokuPad show only by a drawn copy. */
const COLOURS = {
  lockout: '#5F8FE0',
  doublearrow: '#A0A0A0',
  regionsumline: '#2ECBFF',
  entropicline: '#FFCCAA',
  modularline: '#33BBAA',
  zipperline: '#FFA0D0',
  nabner: '#E3C000',
  slowthermometer: '#C8C8C8',
};

/** Whether a rule is shown only by a drawn copy of its line. */
export function isShownByLine({ type }: Rule): boolean {
  const key = type.replace('-', '');
  return type === 'renban' || type === 'whispers' || key in COLOURS || `${key}line` in COLOURS;
}

function placeName([row, column]: Place): string {
  return `R${row + 1}C${column + 1}`;
}

function keyOf<T>(table: Record<string, T>, test: (value: T) => boolean): string {
  return Object.keys(table).find((key) => test(table[key]))!;
}

/**
 * What a rule adds to the JSON: `true` for a key, or an item of its list. Given candidates stand in the grid
 * instead. `undefined` if no key holds the rule.
 */
export function entriesOf(rule: Rule, square: Square, variant: Variant): Entry[] | undefined {
  const name = (cell: Cell): string => square.cellName(cell).toUpperCase();
  const cells = 'cells' in rule ? rule.cells.map(name) : [];
  const valued = (value: number | undefined, usual?: number): object => (value === usual ? {} : { value: `${value}` });
  const shapes = 'cells' in rule ? drawRules({ ...variant, rules: [rule] }) : [];
  const tint = shapes.at(0)?.tint;
  // SudokuPad shows only the drawn copy of a renban or whispers line.
  const drawn = (outlineC: string, width: number): Entry => [
    'line',
    { lines: [cells], outlineC: tint ?? outlineC, width, isNewConstraint: true },
  ];
  // A drawing that names its key is known for a copy when it is read again.
  const copy = (key: string, drawing: string, fields: object): Entry => [drawing, { ...fields, fromConstraint: key }];
  // The rules in words tell lines apart by their letters.
  const letters = (key: string): Entry[] =>
    shapes.flatMap((shape) =>
      shape.type === 'label'
        ? [copy(key, 'text', { cells: cells.slice(0, 2), value: shape.text, fontC: '#000000', size: 0.35 })]
        : [],
    );
  const line = (key: keyof typeof COLOURS, fields?: object): Entry[] => [
    [key, { lines: [cells], ...fields }],
    copy(key, 'line', { lines: [cells], outlineC: tint ?? COLOURS[key], width: 0.2 }),
    ...letters(key),
  ];
  const ring = (key: keyof typeof COLOURS, cell: string, drawing = 'circle', side = 0.8, angle = 0): Entry =>
    copy(key, drawing, { cells: [cell], baseC: '#FFFFFF', outlineC: COLOURS[key], width: side, height: side, angle });
  const ends = [cells[0], cells[cells.length - 1]];
  const clue = (key: string, outside: Place, value: number, drawing: string): Entry[] => {
    const [cell, looks] = [placeName(outside), { baseC: '#FFFFFF', outlineC: '#000000', fontC: '#000000' }];
    return [
      [key, { cell, ...valued(value) }],
      copy(key, drawing, { cells: [cell], ...looks, width: 0.75, height: 0.75, ...valued(value) }),
    ];
  };
  switch (rule.type) {
    case 'diagonal':
      return [[rule.slope === 'rising' ? 'diagonal+' : 'diagonal-', true]];
    case 'anti-knight':
    case 'anti-king':
    case 'disjoint-groups':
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
    case 'between':
      return [[LINE_KEYS[rule.type], { lines: [cells] }]];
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
    case 'maximum':
    case 'minimum':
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
    case 'quadruple':
      return [['quadruple', { cells, values: rule.digits }]];
    case 'clone':
      return [
        ['clone', { cells, cloneCells: rule.copy.map(name) }],
        ...[rule.cells, rule.copy].map(([first]) =>
          copy('clone', 'text', {
            cells: [name(first)],
            value: cloneLetter(rule, variant),
            fontC: '#888888',
            size: 0.4,
          }),
        ),
      ];
    case 'lockout':
      return [
        ...line('lockout', valued(rule.gap, square.size >> 1)),
        ...ends.map((end) => ring('lockout', end, 'rectangle', 0.6, 45)),
      ];
    case 'double-arrow':
      return [...line('doublearrow'), ...ends.map((end) => ring('doublearrow', end))];
    case 'slow-thermometer':
      return [...line('slowthermometer'), ring('slowthermometer', cells[0])];
    case 'region-sum':
    case 'zipper':
    case 'nabner':
      return line(LINE_KEYS[rule.type]);
    case 'entropic':
      return rule.groups === undefined ? line('entropicline') : undefined;
    case 'modular':
      return rule.modulus === 3 ? line('modularline') : undefined;
    case 'x-sum':
      return clue('xsum', rule.outside, rule.sum, 'circle');
    case 'skyscraper':
      return clue('skyscraper', rule.outside, rule.count, 'rectangle');
    case 'indexer': {
      const [key, own] = [`${rule.index}indexer`, { cells: [name(rule.cell)] }];
      return [[key, own], copy(key, 'cage', { ...own, outlineC: '#C77C7C', fontC: '#000000', value: rule.index[0] })];
    }
    case 'candidates':
      return [];
    case 'global-entropy':
    case 'greater-than':
    case 'numbered-room':
      return undefined;
  }
}

import {
  BLANK,
  boxRegions,
  type Cell,
  geometryOf,
  NO_REGION,
  type Place,
  type Puzzle,
  type Rule,
  ruleName,
  Square,
  type Variant,
} from '@deduce/core/sudoku';
import { cellId, lineId, stepFrom } from './item.ts';
import { DOTTED, hasDots, mismatchOf } from './mismatch.ts';
import { FLAGS, LINES, RESIDUES } from './types.ts';

function item(type: string, ...values: (string | number)[]): string {
  return `.${[type, ...values].join('~')}`;
}

/** The items of a rule, or `undefined` if there are none for it. */
function itemsOf(rule: Rule, square: Square, variant: Variant): string | undefined {
  const id = (cell: Cell): string => cellId(square, cell);
  const cells = 'cells' in rule ? rule.cells.map(id) : [];
  const clue = (type: string, outside: Place, value: number): string =>
    item(type, lineId(square, outside), ...(outside.includes(-1) ? [value, ''] : ['', value]));
  const limit = (cell: Cell, digits: readonly number[]): string => item('', [id(cell), ...digits].join('_'));
  const has = (type: Rule['type']): boolean => variant.rules.some((other) => other.type === type);
  switch (rule.type) {
    case 'anti-knight':
    case 'anti-king':
    case 'negative-xv':
    case 'disjoint-groups':
    case 'windoku':
      return item(FLAGS[rule.type]);
    case 'non-consecutive':
      return has('negative-ratio') ? '' : item(FLAGS[rule.type]);
    case 'negative-ratio':
      return has('non-consecutive') ? item('StrictKropki') : undefined;
    case 'global-entropy':
      if (rule.groups === undefined) return item(FLAGS[rule.type]);
      return rule.groups.join('-') === RESIDUES.join('-') ? item('GlobalMod') : undefined;
    case 'diagonal':
      return item('Diagonal', rule.slope === 'rising' ? 1 : -1);
    case 'extra-region':
    case 'thermometer':
    case 'palindrome':
    case 'between':
    case 'double-arrow':
    case 'region-sum':
    case 'zipper':
      return item(LINES[rule.type], ...cells);
    case 'renban':
      return item(LINES.renban, ...new Set(cells));
    case 'entropic':
      return rule.groups === undefined ? item(LINES.entropic, ...cells) : undefined;
    case 'cage':
      return item('Cage', rule.sum ?? 0, ...cells);
    case 'arrow': {
      const all = [...rule.bulb, ...rule.line.slice(1)].map(id);
      if (rule.bulb.some((cell, at) => cell < rule.bulb[at - 1])) return undefined;
      return rule.bulb.length === 1 ? item('Arrow', ...all) : item('PillArrow', rule.bulb.length, ...all);
    }
    case 'whispers':
      return item('Whisper', rule.gap, ...cells);
    case 'lockout':
      return item('Lockout', rule.gap, ...cells);
    case 'modular':
      return item('Modular', rule.modulus, ...cells);
    case 'white-dot':
      return rule.gap === 1 ? item('WhiteDot', ...cells) : undefined;
    case 'black-dot':
      return rule.factor === 2 ? item('BlackDot', ...cells) : undefined;
    case 'xv':
      return item(rule.mark, ...cells);
    case 'greater-than':
      return item('GreaterThan', ...cells);
    case 'maximum':
    case 'minimum': {
      const pairs = geometryOf(variant)
        .conditionsOn(rule.cell)
        .filter((condition) => condition.rule === rule);
      return pairs.map((pair) => item('GreaterThan', ...pair.cells.map(id))).join('');
    }
    case 'odd':
    case 'even':
      return limit(
        rule.cell,
        square.digits.filter((digit) => (digit % 2 === 1) === (rule.type === 'odd')),
      );
    case 'candidates':
      return rule.digits.length > 0 ? limit(rule.cell, rule.digits) : undefined;
    case 'quadruple':
      return item('Quad', cells[0], ...rule.digits);
    case 'indexer':
      return rule.index === 'box' ? undefined : item('Indexing', rule.index[0].toUpperCase(), id(rule.cell));
    case 'little-killer': {
      const ray = square.ray(rule.outside, rule.step);
      const isUsual = String(stepFrom(square, ray[0])) === String(rule.step);
      return isUsual ? item('LittleKiller', rule.sum, id(ray[0])) : item('Sum', rule.sum, ...ray.map(id));
    }
    case 'sandwich':
      return item('Sandwich', rule.sum, lineId(square, rule.outside));
    case 'x-sum':
      return clue('XSum', rule.outside, rule.sum);
    case 'skyscraper':
      return clue('Skyscraper', rule.outside, rule.count);
    case 'numbered-room':
      return clue('NumberedRoom', rule.outside, rule.digit);
    case 'clone':
    case 'nabner':
    case 'slow-thermometer':
      return undefined;
  }
}

/** Why the notation cannot hold a puzzle, if it cannot. */
export function issRefusal({ variant }: Puzzle): string | undefined {
  const { size, rules } = variant;
  const square = new Square(size);
  const lacking = rules.find((rule) => itemsOf(rule, square, variant) === undefined);
  if (lacking !== undefined) return `has no item for the ${ruleName(lacking, square)}`;
  const isDotted = hasDots(rules) && rules.some((rule) => itemsOf(rule, square, variant) === '.AntiConsecutive');
  const mismatch = isDotted ? DOTTED : mismatchOf(variant);
  return mismatch && `has no item for ${mismatch}`;
}

function regionItems({ size, regions }: Variant): string {
  if (String(regions) === String(boxRegions(size))) return '';
  const labels = regions.map((region) => (region === NO_REGION ? 'z' : region.toString(16))).join('');
  return item('NoBoxes') + (regions.every((region) => region === NO_REGION) ? '' : item('Jigsaw', labels));
}

/** A puzzle that `issRefusal` lets pass, on one line that starts with its shape. */
export function makeIss({ variant, givens }: Puzzle): string {
  const square = new Square(variant.size);
  const clues = square.cells.flatMap((cell) =>
    givens[cell] === BLANK ? [] : `${cellId(square, cell)}_${givens[cell]}`,
  );
  return [
    item('Shape', `${square.size}x${square.size}`),
    regionItems(variant),
    ...variant.rules.map((rule) => itemsOf(rule, square, variant)),
    clues.length > 0 ? item('', ...clues) : '',
  ].join('');
}

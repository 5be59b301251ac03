// The notation of Interactive Sudoku Solver (ISS): `.Shape~6x6.Thermo~R1C1~R1C2.~R3C3_4`.
import {
  BLANK,
  boxRegions,
  CLASSIC,
  type Grid,
  isClassic,
  MAX_SIZE,
  MIN_SIZE,
  NO_REGION,
  type Rule,
  Square,
  startPosition,
} from '@deduce/core/sudoku';
import { otherSize, type Reading, stated, unsupported } from '../entry.ts';
import { Unreadable } from '../setters/item.ts';
import { quoted } from '../printable.ts';
import { Item } from './item.ts';
import { DOTTED, hasDots, mismatchOf } from './mismatch.ts';
import { TYPES } from './types.ts';

/** The items that state no rule. Givens also go without a name, and a priority only steers ISS's search. */
const OTHER_TYPES = ['Given', 'Shape', 'NoBoxes', 'Jigsaw', 'SearchPriority'];

/** Every type of item that is read. */
const TYPE_NAMES: readonly string[] = [...OTHER_TYPES, ...Object.keys(TYPES)];

function typeOf(text: string): string {
  return text.split('~', 1)[0] || 'Given';
}

/** `HiddenSkyscraper` as `hidden skyscraper`. */
function spoken(type: string): string {
  return type.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').replace(/[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase());
}

/** Fills in the givens of an item, and returns the rules for those cells that it limits to several digits. */
function readGivens(item: Item, givens: Grid): Rule[] {
  return item.all().flatMap((text): Rule[] => {
    const [id, ...values] = text.split('_');
    const cell = item.cell(id);
    if (values.length === 0) throw item.damaged(`has no digit for ${id}`);
    const digits = [...new Set(values.map((value) => item.digit(value)))].sort((a, b) => a - b);
    if (digits.length === 1 && [BLANK, digits[0]].includes(givens[cell])) {
      givens[cell] = digits[0];
      return [];
    }
    const parity = digits[0] % 2;
    const isParity = String(digits) === String(item.square.digits.filter((digit) => digit % 2 === parity));
    return [isParity ? { type: parity === 1 ? 'odd' : 'even', cell } : { type: 'candidates', cell, digits }];
  });
}

/** The cells of each region. Those of one label may be in no region, and are then too few or too many for one. */
function readJigsaw(item: Item): number[][] {
  const { size, cellCount, cells } = item.square;
  const labels = item.all().at(-1) ?? '';
  if (labels.length !== cellCount) throw item.damaged(`has ${labels.length} cells, need ${cellCount}`);
  const parts = [...new Set(labels)].map((label) => cells.filter((cell) => labels[cell] === label));
  const regions = parts.filter(({ length }) => length === size);
  if (parts.length > regions.length + 1) throw item.damaged(`has regions that do not have ${size} cells`);
  return regions;
}

function readItems(texts: readonly string[], square: Square): Reading {
  const givens = new Uint8Array(square.cellCount);
  const types = new Set(texts.map(typeOf));
  const regions = types.has('NoBoxes') ? square.cells.map(() => NO_REGION) : boxRegions(square.size);
  const rules = texts.flatMap((text): Rule[] => {
    const [type, item] = [typeOf(text), new Item(text, square)];
    if (type === 'Given') return readGivens(item, givens);
    if (type === 'Jigsaw') {
      const pieces = readJigsaw(item);
      if (regions.some((region) => region !== NO_REGION))
        return pieces.map((cells) => ({ type: 'extra-region', cells }));
      pieces.forEach((cells, region) => cells.forEach((cell) => (regions[cell] = region)));
    }
    if (OTHER_TYPES.includes(type)) return [];
    const read = TYPES[type](item);
    item.finish();
    return read;
  });
  const variant = { size: square.size, regions, rules };
  const mismatch = types.has('AntiConsecutive') && hasDots(rules) ? DOTTED : mismatchOf(variant);
  if (mismatch !== undefined) return unsupported(`ISS: Deduce cannot read ${mismatch}`);
  return stated(startPosition({ variant: isClassic(variant) ? CLASSIC : variant, givens }));
}

/** Reads the items of one puzzle. An item that it does not know makes the puzzle `unsupported`. */
export function readIss(notation: string): Reading {
  const texts = notation.replace(/\s+/g, '').split('.').filter(Boolean);
  const unknown = [...new Set(texts.map(typeOf))].filter((type) => !TYPE_NAMES.includes(type));
  if (unknown.length > 0)
    return unsupported(
      `ISS: Deduce does not have the rule ${unknown.slice(0, 9).map(spoken).map(quoted).join(' or ')}`,
    );
  const shapes = [...new Set(texts.filter((text) => typeOf(text) === 'Shape'))];
  const [shape = 'Shape~9x9'] = shapes;
  const side = /^Shape~(\d{1,3})x\1(?:~(?:1-)?\1)?$/.exec(shape)?.[1];
  if (side === undefined || shapes.length > 1)
    return unsupported(`ISS: ${quoted(`.${shapes.join('.')}`)} is not one square grid with digits from 1 to its size`);
  const size = Number(side);
  if (size < MIN_SIZE || size > MAX_SIZE) return otherSize(size);
  try {
    return readItems(texts, new Square(size));
  } catch (error) {
    if (error instanceof Unreadable) return error.problem;
    throw error;
  }
}

// In SudokuPad a cage may be a killer cage, a house, a drawing, a light in the fog, or a piece of metadata.
import {
  boxedVariant,
  type Cell,
  combinationsOf,
  type Drawing,
  geometryOf,
  type Grid,
  type Rule,
  type Square,
  type Variant,
} from '@deduce/core/sudoku';
import { cellsIn, lightOf } from '../fpuzzles/fog.ts';
import { keyOfCells } from '../setters/houses.ts';
import { isEmpty, isRecord, type Item } from '../setters/item.ts';
import { colourIn } from './drawings.ts';

const KEYS = 'unique hidden type style sum fontC outlineC textColor borderColor fromConstraint'.split(' ');

export interface Cage {
  cells: Cell[];
  label: string;
  /** `plain`: it is drawn, and does not say that its digits differ. */
  sort: 'killer' | 'house' | 'plain' | 'light';
  colour?: string;
}

/** A cage with no cells and a label such as `title: Fog` is the older form of metadata. */
export function metadataIn(cage: unknown): [name: string, text: string] | undefined {
  if (!isRecord(cage) || typeof cage.value !== 'string' || lightOf(cage) !== undefined) return undefined;
  const [, name, text] = /^([a-z]+):\s*(.*)$/is.exec(cage.value) ?? [];
  const isKnown = ['title', 'author', 'rules', 'solution'].includes(name);
  return name && (isKnown || isEmpty(cage.cells)) ? [name, text] : undefined;
}

export function cageOf(top: Item, fields: Record<string, unknown>, number: number): Cage[] {
  const item = top.child(`cage ${number}`, fields, KEYS);
  const [label, light] = [item.text('value') || item.text('sum'), lightOf(fields)?.match(/^FOGLIGHT.*/s)?.[0]];
  const isUnique = fields.unique === true || fields.unique === 'true';
  const isHouse = fields.style === 'extraregion' || fields.type === 'rowcol' || fields.type === 'disjoint';
  const isHidden = fields.hidden === true || fields.hidden === 'true';
  // Such a cage only marks the bounds of the grid, or the cells that have no region.
  if (isHidden && !isUnique && !isHouse && light === undefined && label === '') return [];
  const cells = item.list('cells').map((pair) => item.cell(pair));
  if (light !== undefined)
    return [{ cells: [...cells, ...cellsIn(light.slice('FOGLIGHT:'.length), item)], label, sort: 'light' }];
  // A key that is not known may hold what is missing.
  if (!('cells' in fields) || (isUnique && !isHidden && label === '')) item.finish();
  const sort = isHouse || (isUnique && isHidden && label === '') ? 'house' : isUnique ? 'killer' : 'plain';
  return cells.length === 0 ? [] : [{ cells, label, sort, colour: colourIn(fields.outlineC ?? fields.borderColor) }];
}

function hasSum({ cells, label }: Cage, { size }: Square): boolean {
  return (
    /^\d{1,3}$/.test(label) && cells.length <= size && combinationsOf(cells.length, Number(label), size).length > 0
  );
}

/** Whether cages that do not say so can all be killer cages. */
export function canBeKillers(cages: Cage[], square: Square, solution: Grid | undefined): boolean {
  const fits = ({ cells, label }: Cage, grid: Grid): boolean => {
    const digits = new Set(cells.map((cell) => grid[cell]));
    return digits.size === cells.length && [...digits].reduce((sum, digit) => sum + digit) === Number(label);
  };
  return cages.every((cage) => hasSum(cage, square) && (solution === undefined || fits(cage, solution)));
}

/** A killer cage whose label is no sum of its cells means something else, and stays a drawing. */
export function killerOf(cage: Cage, square: Square): Rule | undefined {
  const { cells, label } = cage;
  if (label === '') return { type: 'cage', cells };
  return hasSum(cage, square) ? { type: 'cage', cells, sum: Number(label) } : undefined;
}

export function drawCage({ cells, label, colour }: Cage): Drawing {
  return { type: 'cage', cells, text: label || undefined, colour };
}

const HOUSE_RULES: Rule[] = [
  { type: 'diagonal', slope: 'falling' },
  { type: 'diagonal', slope: 'rising' },
  { type: 'disjoint-groups' },
];

/** The lists of cells in which a variant repeats no digit. */
export function housesOf(variant: Variant): string[] {
  return geometryOf(variant).houses.map(keyOfCells);
}

/** The rules that some houses add to a grid: its diagonals, its disjoint groups, and extra regions. */
export function rulesOfHouses(houses: Cell[][], plain: Variant): Rule[] {
  if (houses.length === 0) return [];
  const left = new Map(houses.map((cells) => [keyOfCells(cells), cells]));
  const usual = housesOf(plain);
  for (const key of usual) left.delete(key);
  const isBoxed = String(plain.regions) === String(boxedVariant(plain.size).regions) && plain.regions[0] === 0;
  const named = HOUSE_RULES.filter((rule) => {
    if (rule.type === 'disjoint-groups' && !isBoxed) return false;
    const own = housesOf({ ...plain, rules: [rule] }).filter((key) => !usual.includes(key));
    return own.length > 0 && own.every((key) => left.has(key)) && own.every((key) => left.delete(key));
  });
  return [...named, ...Array.from(left.values(), (cells): Rule => ({ type: 'extra-region', cells }))];
}

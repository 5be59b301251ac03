import {
  type Candidate,
  type Cell,
  type Digit,
  type DigitSet,
  digitsOf,
  type Geometry,
  type House,
  type Rule,
  symbolOf,
} from '@deduce/core/sudoku';
import { cellsIn, digitsIn } from '../board/candidates.ts';
import { COLUMN, EXTRA, type HouseKind, REGION, ROW, type Tables, tablesOf } from '../board/tables.ts';
import { markedBy, nameOf } from './rule-names.ts';

/** How often a sentence may say the same words. */
export const MOST_REPEATS = 3;

type Conjunction = 'and' | 'or' | 'nor';

/** `a`, `a and b`, or `a, b and c`. */
export function list(items: readonly (string | number)[], conjunction: Conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** `2, 5 and 7`. Digits above 9 are letters, as on the board. */
export function digitList(digits: DigitSet, conjunction: Conjunction = 'and'): string {
  return list(digitsOf(digits).map(symbolOf), conjunction);
}

/** `a 5`, `an 8`. */
export function aDigit(digit: Digit): string {
  return `${'8AEF'.includes(symbolOf(digit)) ? 'an' : 'a'} ${symbolOf(digit)}`;
}

/** The digits of some candidates, as `5 or 2`. */
export function anyOf(candidates: readonly { digit: Digit }[]): string {
  const symbols = candidates.map(({ digit }) => symbolOf(digit));
  return list(symbols, 'or');
}

/** `1+2+6`. */
export function addition(digits: readonly Digit[]): string {
  return digits.map(symbolOf).join('+');
}

/** `one` for a single item, else `many`. */
export function agree(items: readonly unknown[], one: string, many: string): string {
  return items.length === 1 ? one : many;
}

/** A small number as a word. */
export function numeral(count: number): string {
  return ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'][count] ?? String(count);
}

/** What a house is called, by its `HouseKind` or by the rule that adds it. */
const HOUSE_NOUNS: Partial<Record<HouseKind | Rule['type'], string>> = {
  [ROW]: 'row',
  [COLUMN]: 'column',
  [REGION]: 'region',
  diagonal: 'diagonal',
  windoku: 'window',
  'extra-region': 'extra region',
  cage: 'cage',
  renban: 'renban line',
  'disjoint-groups': 'disjoint group',
  quadruple: 'quadruple',
};

/** What several rules of a type are called, where that is not the type with an `s`. */
const PLURALS: Partial<Record<Rule['type'], string>> = {
  between: 'between lines',
  'disjoint-groups': 'disjoint groups',
  entropic: 'entropic lines',
  even: 'even cells',
  'greater-than': 'signs',
  lockout: 'lockout lines',
  modular: 'modular lines',
  nabner: 'nabner lines',
  odd: 'odd cells',
  'region-sum': 'region sum lines',
  renban: 'renban lines',
  sandwich: 'sandwiches',
  whispers: 'whispers',
  windoku: 'windows',
  'x-sum': 'X-sums',
  xv: 'X and V clues',
};

/** `the little killers`. */
export function theKind(type: Rule['type']): string {
  return `the ${PLURALS[type] ?? `${type.replace('-', ' ')}s`}`;
}

/** Some things by the type of their rule, in the order that the types first come. */
export function byType<Thing extends { rule: Rule }>(things: readonly Thing[]): Thing[][] {
  const types = new Set(things.map(({ rule }) => rule.type));
  return [...types].map((type) => things.filter(({ rule }) => rule.type === type));
}

/** The cells of some candidates, by the digits that they have among them. */
export function cellsByDigits(candidates: readonly Candidate[]): [DigitSet, Cell[]][] {
  const groups = new Map<DigitSet, Cell[]>();
  for (const cell of cellsIn(candidates)) {
    const digits = digitsIn(candidates, cell);
    groups.set(digits, [...(groups.get(digits) ?? []), cell]);
  }
  return [...groups];
}

/** The names that depend on the puzzle. Its functions need no `this`. */
export class Phrases {
  readonly tables: Tables;
  readonly geometry: Geometry;

  constructor(geometry: Geometry) {
    this.tables = tablesOf(geometry);
    this.geometry = this.tables.geometry;
  }

  readonly cellName = (cell: Cell): string => this.geometry.cellName(cell);
  readonly houseName = (house: House): string => this.geometry.houseName(house);

  /** `r1c2, r1c5 and r1c9`. */
  readonly cellList = (cells: readonly Cell[], conjunction: Conjunction = 'and'): string =>
    list(cells.map(this.cellName), conjunction);

  /** `row`, `column` or `region`; for a house that a rule adds, `diagonal` or the like. */
  readonly houseNoun = (house: House): string => {
    const { conditions, houses } = this.geometry;
    const rule = conditions.find(({ cells }) => cells === houses[house])?.rule;
    return HOUSE_NOUNS[rule?.type ?? this.tables.kinds[house]] ?? 'house';
  };

  /** `rows 2 and 7` for numbered houses of one kind, else `row 2 and column 7`. */
  readonly houseList = (houses: readonly House[]): string => {
    const { kinds } = this.tables;
    const kind = kinds[houses[0]];
    if (houses.length === 1 || kind === EXTRA || houses.some((house) => kinds[house] !== kind))
      return list(houses.map(this.houseName));
    const { rowOf, columnOf, variant, houses: cells } = this.geometry;
    const indexOf = [rowOf, columnOf, (cell: Cell): number => variant.regions[cell]][kind];
    return `${this.houseNoun(houses[0])}s ${list(houses.map((house) => indexOf(cells[house][0]) + 1))}`;
  };

  /** `r1c2 is 5`, or `r1c2 is not 5`. */
  readonly claim = ({ cell, digit }: Candidate, isTrue: boolean = true): string =>
    `${this.cellName(cell)} is ${isTrue ? '' : 'not '}${symbolOf(digit)}`;

  /** `r1c2 and r1c3 cannot be 3 or 4; r1c4 cannot be 5`. A longer list is worded as `absences`. */
  readonly losses = (candidates: readonly Candidate[]): string => {
    const groups = cellsByDigits(candidates);
    if (groups.length > MOST_REPEATS) return `there is ${this.absences(candidates)}`;
    return groups.map(([digits, cells]) => `${this.cellList(cells)} cannot be ${digitList(digits, 'or')}`).join('; ');
  };

  /** `no 3 or 4 in r1c2 or r1c3, and no 5 in r1c4`. */
  readonly absences = (candidates: readonly Candidate[]): string => {
    const parts = cellsByDigits(candidates).map(
      ([digits, cells]) => `no ${digitList(digits, 'or')} in ${this.cellList(cells, 'or')}`,
    );
    return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}`;
  };

  /** What to light where some rules are named: the cells that are spoken of, and all that the names point at. */
  readonly ruleDrawing = (rules: readonly Rule[], own: readonly Cell[]): { cells: Cell[]; houses: House[] } => {
    const { rows, columns } = this.tables;
    const marked = rules.flatMap((rule) => markedBy(rule, this.geometry));
    // A clue outside the grid belongs to the row or column that it stands at, unless it points along a diagonal.
    const houses = rules.flatMap((rule) =>
      'outside' in rule && !('step' in rule) ? (rows[rule.outside[0]] ?? columns[rule.outside[1]]) : [],
    );
    return { cells: [...new Set([...own, ...marked])], houses };
  };

  /** `the white dots and the arrow from r1c1`: several rules of one type are named together. */
  readonly theRules = (rules: readonly Rule[]): string =>
    list(
      byType(rules.map((rule) => ({ rule }))).map(([{ rule }, ...more]) =>
        more.length > 0 ? theKind(rule.type) : this.theRule(rule),
      ),
    );

  /** `the thermometer from r1c1`: a name that no other rule of the puzzle has. */
  readonly theRule = (rule: Rule): string => nameOf(rule, this.geometry);
}

const known = new WeakMap<Geometry, Phrases>();

/** The phrases of a puzzle. Making them costs more than the words of a single do. */
export function phrasesOf(geometry: Geometry): Phrases {
  if (!known.has(geometry)) known.set(geometry, new Phrases(geometry));
  return known.get(geometry)!;
}

import {
  type Candidate,
  type Cell,
  type Digit,
  type DigitSet,
  type House,
  type Rule,
  ruleName,
  symbolOf,
} from '@deduce/core/sudoku';
import { digitsIn } from '../board/bits.ts';
import { CLASSIC } from '../board/geometry.ts';
import type { Layout } from '../board/layout.ts';

type Conjunction = 'and' | 'or' | 'nor';

/** `a`, `a and b`, or `a, b and c`. */
export function list(items: readonly (string | number)[], conjunction: Conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** `2, 5 and 7`. Digits above 9 are letters, as on the board. */
export function digitList(digits: DigitSet, conjunction: Conjunction = 'and'): string {
  return list(digitsIn(digits).map(symbolOf), conjunction);
}

/** `a 5`, `an 8`. */
export function aDigit(digit: Digit): string {
  return `${'8AEF'.includes(symbolOf(digit)) ? 'an' : 'a'} ${symbolOf(digit)}`;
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

/** The names that depend on a layout. Its functions need no `this`. */
export class Phrases {
  readonly layout: Layout;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  readonly cellName = (cell: Cell): string => this.layout.geometry.cellName(cell);
  readonly houseName = (house: House): string => this.layout.geometry.houseName(house);

  /** `r1c2, r1c5 and r1c9`. */
  readonly cellList = (cells: readonly Cell[], conjunction: Conjunction = 'and'): string =>
    list(cells.map(this.cellName), conjunction);

  /** `row`, `column` or `region`; for a house that a rule adds, `diagonal` or the like. */
  readonly houseKind = (house: House): string =>
    this.houseName(house).replace(/^the (rising |falling )?| (at |from |\d).*/gu, '');

  /** `rows 2 and 7` for numbered houses of one kind, else `row 2 and column 7`. */
  readonly houseList = (houses: readonly House[], conjunction: Conjunction = 'and'): string => {
    const kind = this.houseKind(houses[0]);
    const names = houses.map(this.houseName);
    if (houses.length === 1 || names.some((name) => !name.startsWith(kind))) return list(names, conjunction);
    const numbers = names.map((name) => name.slice(`${kind} `.length));
    return `${kind}${conjunction === 'and' ? 's' : ''} ${list(numbers, conjunction)}`;
  };

  /** `r1c2 is 5`, or `r1c2 is not 5`. */
  readonly claim = ({ cell, digit }: Candidate, isTrue: boolean = true): string =>
    `${this.cellName(cell)} is ${isTrue ? '' : 'not '}${symbolOf(digit)}`;

  /** `the thermometer from r1c1`. A cage is told from its like by its first cell: `the cage of 15 at r1c1`. */
  readonly theRule = (rule: Rule): string =>
    `the ${ruleName(rule, this.layout.geometry)}${rule.type === 'cage' ? ` at ${this.cellName(Math.min(...rule.cells))}` : ''}`;
}

export const CLASSIC_PHRASES = new Phrases(CLASSIC);

/** For the techniques that serve only the classic grid. */
export const { cellList, houseKind, houseList, claim } = CLASSIC_PHRASES;

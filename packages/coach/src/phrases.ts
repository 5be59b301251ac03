import {
  type Candidate,
  type Cell,
  cellName,
  type DigitSet,
  digitsOf,
  type House,
  houseName,
} from '@deduce/core/sudoku';
import { kindOf } from './geometry.ts';

type Conjunction = 'and' | 'or' | 'nor';

/** `a`, `a and b`, or `a, b and c`. */
export function list(items: readonly (string | number)[], conjunction: Conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** `r1c2, r1c5 and r1c9`. */
export function cellList(cells: readonly Cell[], conjunction: Conjunction = 'and'): string {
  return list(cells.map(cellName), conjunction);
}

/** `2, 5 and 7`. */
export function digitList(digits: DigitSet, conjunction: Conjunction = 'and'): string {
  return list(digitsOf(digits), conjunction);
}

/** `rows 2 and 7` for houses of one kind, else `row 2 and column 7`. */
export function houseList(houses: readonly House[], conjunction: Conjunction = 'and'): string {
  const kind = houseKind(houses[0]);
  if (houses.length === 1 || houses.some((house) => houseKind(house) !== kind)) {
    return list(houses.map(houseName), conjunction);
  }
  const numbers = houses.map((house) => houseName(house).slice(`${kind} `.length));
  return `${kind}${conjunction === 'and' ? 's' : ''} ${list(numbers, conjunction)}`;
}

/** `row`, `column` or `region`. */
export function houseKind(house: House): string {
  return ['row', 'column', 'region'][kindOf(house)];
}

/** The text with its first letter in upper case. A cell's name stays as it is. */
export function capital(text: string): string {
  return /^r\d/u.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** `one` for a single item, else `many`. */
export function agree(items: readonly unknown[], one: string, many: string): string {
  return items.length === 1 ? one : many;
}

/** `r1c2 is 5`, or `r1c2 is not 5`. */
export function claim({ cell, digit }: Candidate, isTrue: boolean = true): string {
  return `${cellName(cell)} is ${isTrue ? '' : 'not '}${digit}`;
}

/** A small number as a word. */
export function numeral(count: number): string {
  return ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'][count] ?? String(count);
}

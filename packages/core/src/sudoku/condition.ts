import { type Automaton, rejectedIn } from './automaton.ts';
import type { Cell } from './cell.ts';
import { BLANK, type Digit, digitBit, type DigitSet, digitSet, hasDigit } from './digit.ts';
import type { Grid } from './grid.ts';
import { combinationsOf } from './combinations.ts';

/** The few things that a rule can ask of some cells. Every rule is made of these, so the engine knows no rule. */
export type Condition = { cells: readonly Cell[] } & (
  | /** No digit repeats. As many cells as there are digits make a house, which has this name. */
    { type: 'distinct'; name?: string }
    /** One cell holds one of these digits. */
  | { type: 'among'; digits: DigitSet }
  /** Two cells hold digits that go together. */
  | { type: 'pair'; allows: (first: Digit, second: Digit) => boolean }
  /** The cells hold the digits of one of these sets, once each. If every set has one sum, that is `total`. */
  | { type: 'combination'; sets: readonly DigitSet[]; total?: number }
  /** The digits, each times its weight, add up to the total. */
  | { type: 'sum'; weights: readonly number[]; total: number }
  /** Along a house, the digits between the lowest and the highest add up to the total. */
  | { type: 'sandwich'; total: number }
  /** An automaton accepts the digits, read in order. */
  | { type: 'automaton'; automaton: Automaton }
);

function canPair(allows: (first: Digit, second: Digit) => boolean, values: Digit[], digits: readonly Digit[]): boolean {
  const [firsts, seconds] = values.map((value) => (value === BLANK ? digits : [value]));
  return firsts.some((first) => seconds.some((second) => allows(first, second)));
}

/** The sets that some values, of which a few may be blank, can still become. */
function setsLeft(sets: readonly DigitSet[], values: readonly Digit[]): DigitSet[] {
  const held = digitSet(values);
  return sets.filter((set) => (values.includes(BLANK) ? (set & held) === held : set === held));
}

function canSum(weights: readonly number[], total: number, values: Digit[], size: number): boolean {
  const sumWith = (positive: Digit, negative: Digit): number =>
    values.reduce((sum, value, at) => sum + weights[at] * (value || (weights[at] > 0 ? positive : negative)), 0);
  return sumWith(1, size) <= total && total <= sumWith(size, 1);
}

/** The fillings that `count` cells of a sandwich can have. */
export function fillingsOf(count: number, total: number, size: number): DigitSet[] {
  return combinationsOf(count, total, size - 1).filter((set) => (set & digitBit(1)) === 0);
}

/** Where a sandwich's crusts and filling lie, if both crusts are placed and the filling cannot reach the total. */
function brokenSandwich(total: number, values: Digit[]): number[] {
  const crusts = [values.indexOf(1), values.indexOf(values.length)];
  const [first, last] = [Math.min(...crusts), Math.max(...crusts)];
  if (first < 0) return [];
  const filling = values.slice(first + 1, last);
  if (setsLeft(fillingsOf(filling.length, total, values.length), filling).length > 0) return [];
  return [...values.keys()].slice(first, last + 1);
}

/** The filled cells that break a condition: they repeat a digit, or no digits in its blank cells could now meet it. */
export function cellsThatBreak(condition: Condition, grid: Grid, digits: readonly Digit[]): Cell[] {
  const { cells } = condition;
  const values = cells.map((cell) => grid[cell]);
  const filled = cells.filter((cell) => grid[cell] !== BLANK);
  switch (condition.type) {
    case 'distinct':
      return filled.filter((cell) => values.indexOf(grid[cell]) !== values.lastIndexOf(grid[cell]));
    case 'among':
      return filled.filter((cell) => !hasDigit(condition.digits, grid[cell]));
    case 'pair':
      return canPair(condition.allows, values, digits) ? [] : filled;
    case 'combination':
      return setsLeft(condition.sets, values).length > 0 ? [] : filled;
    case 'sum':
      return canSum(condition.weights, condition.total, values, digits.length) ? [] : filled;
    case 'sandwich':
      return brokenSandwich(condition.total, values)
        .map((at) => cells[at])
        .filter((cell) => grid[cell] !== BLANK);
    case 'automaton':
      return rejectedIn(condition.automaton, values).map((at) => cells[at]);
  }
}

/** A sum of cells with weights, in which a cell that comes twice stands once. */
export function weightedSum(terms: readonly (readonly [Cell, number])[], total: number): Condition {
  const cells: Cell[] = [];
  const weights: number[] = [];
  for (const term of terms) {
    const at = cells.indexOf(term[0]);
    if (at >= 0) weights[at] += term[1];
    else weights[cells.push(term[0]) - 1] = term[1];
  }
  if (!weights.includes(0)) return { type: 'sum', cells, weights, total };
  return { type: 'sum', cells: cells.filter((_, at) => weights[at] !== 0), weights: weights.filter(Boolean), total };
}

// A worked example of a rule. Its digits are made up from the rule's conditions, so that it gives away no solution.
import { Random } from '@deduce/core';
import {
  BLANK,
  type Cell,
  cellsThatBreak,
  type Condition,
  type Digit,
  type Geometry,
  geometryOf,
  type Grid,
  symbolOf,
  type Variant,
} from '@deduce/core/sudoku';
import type { Figure } from '../grid.ts';
import { planOf } from '../plan.ts';
import { askedAt } from './example.ts';

/** A mark with all but one of its digits, and what the rule leaves for that one. */
export interface WorkedExample {
  figure: Figure;
  sentence: string;
}

interface Step {
  variant: Variant;
  grid: Grid;
  cell: Cell;
  /** The digits that the cell can take without the rule, and with it. */
  before: Digit[];
  after: Digit[];
}

/** The search for digits starts afresh after so many cells, since a sandwich shows only late that it has gone wrong. */
const [STEPS, STARTS] = [60, 100];
/** So many steps are enough to choose from. */
const ENOUGH = 8;
/** Digits are left out until the rule has so many to rule out. */
const RULED_OUT = 2;

function digitsFor(cell: Cell, grid: Grid, conditions: readonly Condition[], { digits }: Geometry): Digit[] {
  const own = conditions.filter(({ cells }) => cells.includes(cell));
  return digits.filter((digit) => {
    const tried = grid.with(cell, digit);
    return own.every((condition) => cellsThatBreak(condition, tried, digits).length === 0);
  });
}

function filled(cells: readonly Cell[], geometry: Geometry): Grid | undefined {
  const random = new Random('example');
  let steps = 0;
  function fill(grid: Grid, at: number): Grid | undefined {
    if (at === cells.length) return grid;
    if (steps++ > STEPS) return undefined;
    for (const digit of random.shuffle(digitsFor(cells[at], grid, geometry.conditionsOn(cells[at]), geometry))) {
      const whole = fill(grid.with(cells[at], digit), at + 1);
      if (whole !== undefined) return whole;
    }
    return undefined;
  }
  for (let start = 0; start < STARTS; start++, steps = 0) {
    const grid = fill(new Uint8Array(geometry.cellCount), 0);
    if (grid !== undefined) return grid;
  }
  return undefined;
}

function cellsOf(conditions: readonly Condition[]): Cell[] {
  return [...new Set(conditions.flatMap(({ cells }) => cells))];
}

/** What a variant's one rule, or else its regions, can show. A rule for the whole grid is shown around one cell. */
function stepsOf(variant: Variant): Step[] {
  const geometry = geometryOf(variant);
  const { size, conditions } = geometry;
  // The rows and columns come first.
  const own = variant.rules.length > 0 ? conditions.filter(({ rule }) => rule) : conditions.slice(2 * size);
  const others = conditions.filter((condition) => !own.includes(condition));
  const all = cellsOf(own);
  // At the corner of a box, a rule reaches cells that the box does not.
  const middle = all.find((cell) => cell >= (size + 1) * Math.floor(size / 3)) ?? all[0];
  const cells = all.length <= 2 * size ? all : cellsOf(own.filter((condition) => condition.cells.includes(middle)));
  const whole = filled(cells, geometry);
  if (whole === undefined) return [];
  return cells.map((cell) => {
    let grid = whole.with(cell, BLANK);
    const after = digitsFor(cell, grid, conditions, geometry);
    // A full row would settle the cell by itself. Only a few digits go, from the far end, so that the step stays easy.
    for (const spare of cells.toReversed()) {
      if (digitsFor(cell, grid, others, geometry).length >= after.length + RULED_OUT) break;
      const fewer = grid.with(spare, BLANK);
      if (digitsFor(cell, fewer, conditions, geometry).length === after.length) grid = fewer;
    }
    return { variant, grid, cell, before: digitsFor(cell, grid, others, geometry), after };
  });
}

/** The best step leaves few digits, has some others to reason from, and rules out many. */
function byMerit(one: Step, other: Step): number {
  const companyOf = ({ grid }: Step): number => Math.min(2, grid.filter(Boolean).length);
  return (
    one.after.length - other.after.length ||
    companyOf(other) - companyOf(one) ||
    other.before.length - one.before.length
  );
}

/** `1 or 2`, or `any digit but 5` where that is shorter. */
function either(digits: readonly Digit[], variant: Variant): string {
  const listed = (some: readonly Digit[]): string =>
    new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(some.map(symbolOf));
  const others = geometryOf(variant).digits.filter((digit) => !digits.includes(digit));
  if (others.length === 0) return 'any digit';
  return 2 * others.length < digits.length ? `any digit but ${listed(others)}` : listed(digits);
}

/** The best example that any of some variants gives. Each has one rule, or only its regions. */
export function workedExampleOf(variants: readonly Variant[]): WorkedExample | undefined {
  const steps: Step[] = [];
  for (const variant of variants)
    if (steps.length < ENOUGH)
      steps.push(...stepsOf(variant).filter(({ before, after }) => after.length < before.length));
  if (steps.length === 0) return undefined;
  const [{ variant, grid, cell, before, after }] = steps.toSorted(byMerit);
  const [could, must] = [before, after].map((digits) => either(digits, variant));
  return {
    figure: askedAt({ plan: planOf(variant), givens: grid, grid }, cell),
    sentence: `Without this rule, the cell marked ? could hold ${could}. With it, the cell must hold ${must}.`,
  };
}

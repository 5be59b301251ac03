// Lines whose two ends say which digits the rest may hold.
import { automatonOf } from '../automaton.ts';
import type { Cell } from '../cell.ts';
import type { Condition } from '../condition.ts';
import type { Digit } from '../digit.ts';
import type { Between, Lockout } from '../rule.ts';
import { diamondOf, type Point } from '../shape.ts';
import type { RuleKind } from './kind.ts';
import { lineBetweenCircles, lineFault, lineWithEnds } from './line.ts';

/** Once both ends are read, a state is the lower times this, plus the higher. */
const BASE = 32;

const DIAMOND = 0.46;

function reachOfDiamond([across, down]: Point): number {
  return (DIAMOND * Math.hypot(across, down)) / (Math.abs(across) + Math.abs(down));
}

function byEnds(
  name: string,
  cells: readonly Cell[],
  size: number,
  gap: number,
  fits: (digit: Digit, low: Digit, high: Digit) => boolean,
): Condition[] {
  const automaton = automatonOf({
    name,
    length: cells.length,
    size,
    read(state, digit, at) {
      if (at === 0) return digit;
      if (at > 1) return fits(digit, Math.floor(state / BASE), state % BASE) ? state : undefined;
      return Math.abs(state - digit) >= gap ? Math.min(state, digit) * BASE + Math.max(state, digit) : undefined;
    },
  });
  return [{ type: 'automaton', cells: [cells[0], cells[cells.length - 1], ...cells.slice(1, -1)], automaton }];
}

function endsFault(line: { cells: readonly Cell[] }): string | undefined {
  return new Set(line.cells).size < line.cells.length ? 'has a cell twice' : lineFault(line);
}

export const betweenLine: RuleKind<Between> = {
  word: 'between',
  fields: ['cells'],
  tool: { title: 'Between line', gesture: 'line' },
  name: ({ cells }, { cellName }) => `between line from ${cellName(cells[0])} to ${cellName(cells[cells.length - 1])}`,
  says: () => 'The digits on a thin line between two circles are above one circle’s digit and below the other’s.',
  conditions: ({ cells }, { size }) =>
    cells.length > 2 ? byEnds('between line', cells, size, 1, (digit, low, high) => low < digit && digit < high) : [],
  draw: ({ cells }, square) => lineBetweenCircles(square, cells),
  fault: endsFault,
};

export const lockout: RuleKind<Lockout> = {
  word: 'lockout',
  fields: ['cells', 'gap'],
  tool: { title: 'Lockout line', gesture: 'line', typed: { field: 'gap', usual: (size) => Math.floor(size / 2) } },
  name: ({ cells, gap }, { cellName }) =>
    `lockout line of ${gap} from ${cellName(cells[0])} to ${cellName(cells[cells.length - 1])}`,
  says: ({ gap }) =>
    `The diamonds at the ends of a line differ by at least ${gap}, and each digit on the line is above both or below both.`,
  conditions: ({ cells, gap }, { size }) =>
    byEnds(`lockout line of ${gap}`, cells, size, gap, (digit, low, high) => digit < low || digit > high),
  draw: ({ cells }, square) =>
    lineWithEnds(square, cells, 'blue', reachOfDiamond, (centre) => diamondOf(DIAMOND, centre)),
  fault: (rule, { size }) => (rule.gap >= 1 && rule.gap < size ? endsFault(rule) : `needs a gap from 1 to ${size - 1}`),
};

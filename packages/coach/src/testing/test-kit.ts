// Positions and steps as short texts, for the test beside each technique.
import {
  type Candidate,
  type Cell,
  CLASSIC,
  digitOf,
  digitSet,
  digitsOf,
  type Geometry,
  geometryOf,
  gridOf,
  type Position,
  positionOf as setupOf,
  symbolOf,
} from '@deduce/core/sudoku';
import { boardOf } from '../board/board.ts';
import { cellsIn, digitsIn, distinct } from '../board/candidates.ts';
import { verdictOn } from '../hints/solvable.ts';
import type { Step } from '../techniques/step.ts';
import { everyStep, type Search } from '../techniques/technique.ts';
import { describe } from '../words/describe.ts';

const PLACED = '.abcdefghi';

/**
 * Reads 81 cells and then the struck candidates, as in `..3b.7... r1c2-57 r4c4-1`.
 * Digits are givens, and the letters `a` to `i` are the digits 1 to 9 placed since. A variant's setup may stand for the cells.
 */
export function positionOf(text: string): Position {
  const [cells, ...strikes] = text.trim().split(/\s+/u);
  const setup = cells.startsWith('sudoku') ? setupOf(cells) : undefined;
  const { cellAt, cellCount } = geometryOf(setup?.variant ?? CLASSIC);
  const struck = new Uint16Array(cellCount);
  for (const [, row, column, digits] of strikes.map((strike) => strike.split(/[rc-]/u))) {
    struck[cellAt(Number(row) - 1, Number(column) - 1)] = digitSet(Array.from(digits, digitOf));
  }
  if (setup !== undefined) return { ...setup, struck };
  const grid = gridOf(cells.replace(/[a-i]/gu, (letter) => String(PLACED.indexOf(letter))));
  return { variant: CLASSIC, givens: gridOf(cells.replace(/[a-i]/gu, '.')), grid, struck };
}

function byCell(candidates: Candidate[], sign: string, { cellName }: Geometry): string[] {
  const symbolsIn = (cell: Cell): string => digitsOf(digitsIn(candidates, cell)).map(symbolOf).join('');
  return cellsIn(distinct(candidates)).map((cell) => `${cellName(cell)}${sign}${symbolsIn(cell)}`);
}

/** A step's name, rating, placements and removals, as in `Naked pair 3.0 r1c2=4 r1c5-57`. */
export function stepText(step: Step): string {
  const geometry = geometryOf(step.variant);
  const moves = [...byCell(step.place, '=', geometry), ...byCell(step.remove, '-', geometry)];
  return [describe(step).name, step.rating.toFixed(1), ...moves].join(' ');
}

/** The different steps that a search finds in a position, in its order. Throws if one goes against the only solution. */
export function stepsIn(search: Search, text: string): string[] {
  const position = positionOf(text);
  const verdict = verdictOn(position);
  const steps = everyStep(search, boardOf(position));
  if (verdict.status === 'unique') {
    const isTrue = ({ cell, digit }: Candidate): boolean => verdict.solution[cell] === digit;
    const unsound = steps.find(({ place, remove }) => !place.every(isTrue) || remove.some(isTrue));
    if (unsound !== undefined) throw new Error(`${stepText(unsound)} goes against the solution`);
  }
  return [...new Set(steps.map(stepText))];
}

/** The setup of a grid with some rules and no givens but those of its first rows. */
export function openGrid(size: number, rules: string, ...rows: string[]): string {
  const givens = Array.from({ length: size }, (_, row) => (rows[row] ?? '').padEnd(size, '0'));
  return [`sudoku${size}`, ...rules.split(' ').filter(Boolean), `givens:${givens.join('-')}`].join('/');
}

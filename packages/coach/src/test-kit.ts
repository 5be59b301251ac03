// Positions and steps as short texts, for the test beside each technique.
import {
  type Candidate,
  cellAt,
  cellName,
  CELLS,
  digitSet,
  digitsOf,
  gridOf,
  type Position,
} from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import { boardOf } from './board-of.ts';
import { describe } from './describe.ts';
import type { Step } from './step.ts';
import { everyStep, type Search } from './technique.ts';

const PLACED = '.abcdefghi';

/**
 * Reads 81 cells and then the struck candidates, as in `..3b.7... r1c2-57 r4c4-1`.
 * Digits are givens, and the letters `a` to `i` are the digits 1 to 9 placed since.
 */
export function positionOf(text: string): Position {
  const [cells, ...strikes] = text.trim().split(/\s+/u);
  const struck = new Uint16Array(CELLS.length);
  for (const [, row, , column, , ...digits] of strikes) {
    struck[cellAt(Number(row) - 1, Number(column) - 1)] = digitSet(digits.map(Number));
  }
  const grid = gridOf(cells.replace(/[a-i]/gu, (letter) => String(PLACED.indexOf(letter))));
  return { givens: gridOf(cells.replace(/[a-i]/gu, '.')), grid, struck };
}

/** The text that `positionOf` reads. */
export function positionText({ givens, grid, struck }: Position): string {
  const cells = CELLS.map((cell) => (givens[cell] > 0 ? givens[cell] : PLACED[grid[cell]])).join('');
  const strikes = CELLS.flatMap((cell) => digitsOf(struck[cell]).map((digit) => ({ cell, digit })));
  return [cells, ...byCell(strikes, '-')].join(' ');
}

function byCell(candidates: Candidate[], sign: string): string[] {
  return CELLS.flatMap((cell) => {
    const digits = candidates.filter((each) => each.cell === cell).map(({ digit }) => digit);
    return digits.length === 0 ? [] : `${cellName(cell)}${sign}${digits.sort((a, b) => a - b).join('')}`;
  });
}

/** A step's name, rating, placements and removals, as in `Naked pair 3.0 r1c2=4 r1c5-57`. */
export function stepText(step: Step): string {
  return [describe(step).name, step.rating.toFixed(1), ...byCell(step.place, '='), ...byCell(step.remove, '-')].join(
    ' ',
  );
}

/** The different steps that a search finds in a position, in its order. Throws if one goes against the only solution. */
export function stepsIn(search: Search, text: string): string[] {
  const position = positionOf(text);
  const verdict = judge(position.givens);
  const steps = everyStep(search, boardOf(position));
  if (verdict.status === 'unique') {
    const isTrue = ({ cell, digit }: Candidate): boolean => verdict.solution[cell] === digit;
    const unsound = steps.find(({ place, remove }) => !place.every(isTrue) || remove.some(isTrue));
    if (unsound !== undefined) throw new Error(`${stepText(unsound)} goes against the solution`);
  }
  return [...new Set(steps.map(stepText))];
}

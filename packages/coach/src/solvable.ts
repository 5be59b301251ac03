// Whether a position can be finished. The engine's solvers know nothing of struck candidates.
import {
  BLANK,
  type Candidate,
  CELL_COUNT,
  CELLS,
  DIGITS,
  type Grid,
  hasDigit,
  type Position,
} from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import { size } from './bits.ts';
import { Board } from './board.ts';
import { HOUSE_COUNT } from './geometry.ts';

/** Something that a solution must supply once. The first 81 are a digit for each cell, the rest each digit for each house. */
type Need = number;
const NEED_COUNT = CELL_COUNT + HOUSE_COUNT * DIGITS.length;

const houseOfNeed = (need: Need): number => Math.floor((need - CELL_COUNT) / DIGITS.length);
const digitOfNeed = (need: Need): number => DIGITS[(need - CELL_COUNT) % DIGITS.length];

/** How many candidates could meet a need; `Infinity` once it is met. */
function countWays(board: Board, need: Need): number {
  if (need < CELL_COUNT) return board.grid[need] === BLANK ? size(board.candidates[need]) : Infinity;
  const house = houseOfNeed(need);
  const digit = digitOfNeed(need);
  return hasDigit(board.missing[house], digit) ? size(board.placesOf(digit, house)) : Infinity;
}

function waysOf(board: Board, need: Need): Candidate[] {
  if (need < CELL_COUNT) return board.candidatesIn([need]);
  const digit = digitOfNeed(need);
  return board.cellsOf(digit, houseOfNeed(need)).map((cell) => ({ cell, digit }));
}

/** Places naked and hidden singles while there are any. Returns a need that is left with no way to be met, if one is. */
export function placeSingles(board: Board): Need | undefined {
  for (let blanks = Infinity; board.blankCount < blanks;) {
    blanks = board.blankCount;
    for (let need = 0; need < NEED_COUNT; need++) {
      const count = countWays(board, need);
      if (count === 0) return need;
      if (count === 1) for (const { cell, digit } of waysOf(board, need)) board.place(cell, digit);
    }
  }
  return undefined;
}

/**
 * Backtracking that guesses where there are few ways and have been many dead ends, and starts again, with more
 * patience, when it has met too many. So it soon stops guessing in the open parts of a board whose trouble is elsewhere.
 */
function search(grid: Grid, struck: Uint16Array): Grid | undefined {
  const board = new Board();
  const deadEnds = new Uint32Array(NEED_COUNT).fill(1);
  let patience = 0;
  const solve = (from: Grid): boolean => {
    const failed = placeSingles(board.load(from, struck));
    if (failed !== undefined) {
      deadEnds[failed]++;
      patience--;
      return false;
    }
    if (board.blankCount === 0) return true;
    const cost = (need: Need): number => countWays(board, need) / deadEnds[need];
    let best = 0;
    for (let need = 1; need < NEED_COUNT; need++) if (cost(need) < cost(best)) best = need;
    const here = board.grid.slice();
    return waysOf(board, best).some(({ cell, digit }) => patience > 0 && solve(here.with(cell, digit)));
  };
  for (let limit = 16; patience <= 0; limit *= 1.5) {
    patience = limit;
    if (solve(grid)) return board.grid;
  }
  return undefined;
}

/** A solution of a grid that has no struck digit in a blank cell. */
export function solutionWithin(grid: Grid, struck: Uint16Array = new Uint16Array(CELL_COUNT)): Grid | undefined {
  const verdict = judge(grid);
  if (verdict.status !== 'unique' && verdict.status !== 'multiple') return undefined;
  const solution = verdict.status === 'unique' ? verdict.solution : verdict.solutions[0];
  if (CELLS.every((cell) => grid[cell] !== BLANK || !hasDigit(struck[cell], solution[cell]))) return solution;
  return verdict.status === 'unique' ? undefined : search(grid, struck);
}

/** Whether a position still has a solution that keeps its digits and uses none of its struck candidates. */
export function canBeSolved({ grid, struck }: Position): boolean {
  return solutionWithin(grid, struck) !== undefined;
}

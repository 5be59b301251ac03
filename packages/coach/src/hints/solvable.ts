// Whether a position can be finished.
import {
  BLANK,
  digitOf,
  geometryOf,
  type Grid,
  hasDigit,
  isClassic,
  makeSetup,
  type Position,
  type Puzzle,
  type PuzzleLike,
  puzzleOf,
} from '@deduce/core/sudoku';
import { type Finding, ifDecided, judge, Solver } from '@deduce/engine/sudoku';
import { boardOf } from '../board/board.ts';
import { advance } from '../generate/grade.ts';

let last: { setup: string; finding: Finding } | undefined;

/** The verdict on the givens, by the rules that were read. Each hint needs it, so a variant's last one is kept. */
export function verdictOn(puzzle: PuzzleLike): Finding {
  const { variant, givens } = puzzleOf(puzzle);
  const setup = makeSetup({ variant, givens });
  if (last?.setup !== setup) last = { setup, finding: judge({ variant, givens }, { byRulesRead: true }) };
  return last.finding;
}

/** A search that needs more guesses than this may be lost in the open parts of a board whose trouble is elsewhere. */
const PATIENCE = 2000;

function searchFrom(position: Position, maxGuesses?: number): Grid | 'unsolvable' | 'undecided' {
  const solver = new Solver(position.variant, { maxGuesses });
  return ifDecided(() => solver.solve(position.grid, position.struck) ?? 'unsolvable') ?? 'undecided';
}

/** The engine's search. If that is not soon over, the techniques go first: a fish sees at once what guesses never would. */
function search(position: Position): Grid | 'unsolvable' | 'undecided' {
  const quick = searchFrom(position, PATIENCE);
  if (quick !== 'undecided') return quick;
  const board = boardOf(position);
  advance(board, 'diabolical');
  return searchFrom(board.position());
}

/** The setter's own solution, if there is one that keeps the givens and every rule that was read. */
export function statedSolution({ variant, givens }: Puzzle): Grid | undefined {
  const stated = variant.about?.solution;
  if (stated?.length !== givens.length) return undefined;
  const solution = Uint8Array.from(stated, digitOf);
  const keepsGivens = givens.every((given, cell) => given === BLANK || given === solution[cell]);
  return keepsGivens && geometryOf(variant).invalidCells(solution).length === 0 ? solution : undefined;
}

/** A solution that keeps a position's digits and has no struck digit in a blank cell, or why there is none to give. */
export function solutionOf(position: Position): Grid | 'unsolvable' | 'undecided' {
  const { variant, grid, struck } = position;
  const stated = statedSolution(position);
  const searched = (): Finding => verdictOn(isClassic(variant) ? { variant, givens: grid } : position);
  const verdict: Finding = stated === undefined ? searched() : { status: 'unique', solution: stated };
  if (verdict.status === 'unsolvable' || verdict.status === 'conflict') return 'unsolvable';
  if (verdict.status === 'undecided') return search(position);
  const solution = verdict.status === 'unique' ? verdict.solution : verdict.solutions[0];
  const isKept = solution.every((digit, cell) =>
    grid[cell] === BLANK ? !hasDigit(struck[cell], digit) : grid[cell] === digit,
  );
  if (isKept) return solution;
  return verdict.status === 'unique' ? 'unsolvable' : search(position);
}

/**
 * Whether a position still has a solution that keeps its digits and uses none of its struck candidates. Where the
 * search reaches its limit, nothing speaks against one, and the answer is true.
 */
export function canBeSolved(position: Position): boolean {
  return solutionOf(position) !== 'unsolvable';
}

/** Throws if a puzzle has no solution, or several. One that is undecided passes. */
export function checkNotFaulty(puzzle: Puzzle): void {
  const { status } = verdictOn(puzzle);
  if (status !== 'unique' && status !== 'undecided')
    throw new RangeError('the puzzle does not have exactly one solution');
}

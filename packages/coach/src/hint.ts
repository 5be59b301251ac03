import { BLANK, type Candidate, CELLS, DIGITS, type Grid, hasDigit, type Position } from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import { size } from './bits.ts';
import { Board, boardOf } from './board.ts';
import { CATALOGUE } from './catalogue.ts';
import { climb, nextStep } from './ladder.ts';
import { TEACHING } from './teaching.ts';
import { checkUnique } from './rate.ts';
import type { Step } from './step.ts';
import { everyStep } from './technique.ts';

/** What to tell a player who asks for help. */
export type Hint =
  | { kind: 'step'; step: Step }
  /** Digits that were placed and are not in the solution, or were struck and are. */
  | { kind: 'wrong-digit' | 'wrong-strike'; candidates: Candidate[] }
  /** No technique applies, so this digit comes from a solution: revealed, not deduced. */
  | { kind: 'reveal'; candidate: Candidate; isUnique: boolean }
  | { kind: 'solved' | 'unsolvable' };

/** A solution of a grid that has no struck digit in a blank cell. */
function solutionWithin(grid: Grid, struck?: Uint16Array): Grid | undefined {
  const verdict = judge(grid);
  if (verdict.status !== 'unique' && verdict.status !== 'multiple') return undefined;
  const solution = verdict.status === 'unique' ? verdict.solution : verdict.solutions[0];
  const cell = CELLS.find((each) => grid[each] === BLANK && hasDigit(struck?.[each] ?? 0, solution[each]));
  if (cell === undefined) return solution;
  for (const digit of DIGITS.filter((each) => !hasDigit(struck?.[cell] ?? 0, each))) {
    const other = solutionWithin(grid.with(cell, digit), struck);
    if (other !== undefined) return other;
  }
  return undefined;
}

/** Whether a position still has a solution that keeps its digits and uses none of its struck candidates. */
export function canBeSolved({ grid, struck }: Position): boolean {
  return solutionWithin(grid, struck) !== undefined;
}

/** Where a puzzle has several solutions, the one that agrees with as many of the player's digits as it can, in order. */
function nearestSolution({ givens, grid }: Position): Grid | undefined {
  let kept = givens;
  for (const cell of CELLS.filter((each) => grid[each] !== givens[each])) {
    if (solutionWithin(kept.with(cell, grid[cell])) !== undefined) kept = kept.with(cell, grid[cell]);
  }
  return solutionWithin(kept);
}

/** What is wrong with a position, or else a solution that it can still reach. */
function findMistake(position: Position): Hint | Grid {
  const { grid, struck } = position;
  const reachable = solutionWithin(grid, struck);
  if (reachable !== undefined) return reachable;
  const solution = nearestSolution(position);
  if (solution === undefined) return { kind: 'unsolvable' };
  const wrong = CELLS.filter((cell) => grid[cell] !== BLANK && grid[cell] !== solution[cell]);
  if (wrong.length > 0) return { kind: 'wrong-digit', candidates: wrong.map((cell) => ({ cell, digit: grid[cell] })) };
  const lost = CELLS.filter((cell) => grid[cell] === BLANK && hasDigit(struck[cell], solution[cell]));
  return { kind: 'wrong-strike', candidates: lost.map((cell) => ({ cell, digit: solution[cell] })) };
}

function reveal(board: Board, solution: Grid, isUnique: boolean): Extract<Hint, { kind: 'reveal' }> {
  const blanks = CELLS.filter((cell) => board.grid[cell] === BLANK);
  const cell = blanks.reduce((best, each) =>
    size(board.candidates[each]) < size(board.candidates[best]) ? each : best,
  );
  return { kind: 'reveal', candidate: { cell, digit: solution[cell] }, isUnique };
}

/** The next thing that a player should know: a mistake first, otherwise the simplest step from their position. */
export function hint(position: Position): Hint {
  const solution = findMistake(position);
  if (!(solution instanceof Uint8Array)) return solution;
  const board = boardOf(position);
  if (board.blankCount === 0) return { kind: 'solved' };
  const isUnique = judge(position.givens).status === 'unique';
  const step = nextStep(board, TEACHING, isUnique);
  return step === undefined ? reveal(board, solution, isUnique) : { kind: 'step', step };
}

/** Every step that a named pattern gives in a position, once for each move. None if the position has a mistake. */
export function allSteps(position: Position): Step[] {
  if (!canBeSolved(position)) return [];
  const board = boardOf(position);
  const isUnique = judge(position.givens).status === 'unique';
  const moves = new Set<string>();
  return CATALOGUE.filter(({ id, needsUniqueness }) => id !== 'forcing-chain' && (isUnique || needsUniqueness !== true))
    .flatMap((technique) => everyStep(technique.find, board))
    .filter(({ technique, place, remove }) => {
      const move = `${technique} ${[...place, ...remove]
        .map(({ cell, digit }) => `${cell}.${digit}`)
        .sort()
        .join()}`;
      return !moves.has(move) && moves.add(move);
    });
}

/** Every step from a puzzle to its solution, with a reveal wherever the techniques run out. Throws unless it is unique. */
export function explain(puzzle: Grid): Extract<Hint, { kind: 'step' | 'reveal' }>[] {
  checkUnique(puzzle);
  const solution = solutionWithin(puzzle) ?? puzzle;
  const board = new Board().load(puzzle);
  const path: ReturnType<typeof explain> = [];
  while (!climb(board, TEACHING, (step) => path.push({ kind: 'step', step }) > 0)) {
    const revealed = reveal(board, solution, true);
    path.push(revealed);
    board.place(revealed.candidate.cell, revealed.candidate.digit);
  }
  return path;
}

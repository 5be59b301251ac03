import { BLANK, type Candidate, CELL_COUNT, CELLS, type Grid, hasDigit, type Position } from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import { size } from './bits.ts';
import type { Board } from './board.ts';
import { boardOf } from './board-of.ts';
import { CATALOGUE } from './catalogue.ts';
import { nextStep } from './ladder.ts';
import { type Notes, removalsMade, ruledOut } from './notes.ts';
import { canBeSolved, solutionWithin } from './solvable.ts';
import type { Step } from './step.ts';
import { TEACHING } from './teaching.ts';
import { everyStep } from './technique.ts';

/** What to tell a player who asks for help. */
export type Hint =
  /** `assumed` is there if the step starts from the player's notes: the candidates that it takes to be gone already. */
  | { kind: 'step'; step: Step; assumed?: Candidate[] }
  /** Digits that were placed and are not in the solution, or were struck and are. */
  | { kind: 'wrong-digit' | 'wrong-strike'; candidates: Candidate[] }
  /** No technique applies, so this digit comes from a solution: revealed, not deduced. */
  | { kind: 'reveal'; candidate: Candidate; isUnique: boolean }
  | { kind: 'solved' | 'unsolvable' };

/** A position, with the player's notes if they keep any. */
export interface NotedPosition extends Position {
  readonly notes?: Notes;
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

function reveal(board: Board, solution: Grid, isUnique: boolean): Hint {
  const blanks = CELLS.filter((cell) => board.grid[cell] === BLANK);
  const cell = blanks.reduce((best, each) =>
    size(board.candidates[each]) < size(board.candidates[best]) ? each : best,
  );
  return { kind: 'reveal', candidate: { cell, digit: solution[cell] }, isUnique };
}

/** The simplest step that the notes do not show as made, with what it takes from them. It changes the board. */
function stepBeyond(board: Board, notes: Notes, solution: Grid, isUnique: boolean): Hint | undefined {
  const assumed: Candidate[] = [];
  // Another solution might need what the notes leave out, so only a unique puzzle can take them on trust.
  const trusted = isUnique ? ruledOut(board, notes, solution) : [];
  const assume = (gone: Candidate[]): void => {
    assumed.push(...gone.filter(({ cell, digit }) => board.has(cell, digit)));
    for (const { cell, digit } of gone) board.remove(cell, digit);
  };
  for (;;) {
    const step = nextStep(board, TEACHING, isUnique);
    if (step === undefined) return undefined;
    const made = step.place.length > 0 ? [] : removalsMade(board, notes, step);
    if (made.length > 0) assume(made);
    else if (trusted.length > 0) assume(trusted.splice(0));
    else return assumed.length === 0 ? { kind: 'step', step } : { kind: 'step', step, assumed };
  }
}

/**
 * The next thing that a player should know: a mistake first, otherwise the simplest step from their position.
 * With `notes` it goes on from the removals that they show. A wrong note is never called a mistake, nor built on.
 */
export function hint(position: NotedPosition): Hint {
  const solution = findMistake(position);
  if (!(solution instanceof Uint8Array)) return solution;
  const board = boardOf(position);
  if (board.blankCount === 0) return { kind: 'solved' };
  const isUnique = judge(position.givens).status === 'unique';
  const { notes = new Uint16Array(CELL_COUNT) } = position;
  return stepBeyond(board, notes, solution, isUnique) ?? reveal(board, solution, isUnique);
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

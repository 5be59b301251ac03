import {
  BLANK,
  type Candidate,
  geometryOf,
  type Grid,
  hasDigit,
  MAX_SIZE,
  mayHaveMoreRules,
  type Position,
  positionOf,
  type PuzzleLike,
  sightOf,
  startPosition,
} from '@deduce/core/sudoku';
import { size } from '../board/bits.ts';
import { type Board, boardOf, spareBoard } from '../board/board.ts';
import { techniqueOf } from '../techniques/catalogue.ts';
import { nextStep } from '../techniques/ladder.ts';
import type { Step } from '../techniques/step.ts';
import { everyStep } from '../techniques/technique.ts';
import { withPremises } from '../words/premises.ts';
import { goneFromNotes, type Notes, removalsMade } from './notes.ts';
import { canBeSolved, solutionOf, statedSolution, verdictOn } from './solvable.ts';
import { teachingLadder, techniquesFor } from './teaching.ts';

/** What to tell a player who asks for help. The search for a solution has a limit, which a hard variant can reach. */
export type Hint =
  /**
   * `assumed` is there if the step starts from the player's notes: the candidates that it takes to be gone already.
   * With `isUndecided`, it follows from the position, but the search could not tell whether that has a mistake.
   */
  | { kind: 'step'; step: Step; assumed?: Candidate[]; isUndecided?: true }
  /** Digits that were placed and are not in the solution, or were struck and are. */
  | { kind: 'wrong-digit' | 'wrong-strike'; candidates: Candidate[] }
  /**
   * No technique applies, so this digit comes from a solution: revealed, not deduced.
   * With `isUndecided`, the search could not tell whether that solution is the only one.
   */
  | { kind: 'reveal'; candidate: Candidate; isUnique: boolean; isUndecided?: true }
  /** `undecided`: there is no step to give, and the search reached its limit before it found a solution. */
  | { kind: 'solved' | 'unsolvable' | 'undecided' }
  /** No step follows from the rules in view, and fog hides more, or the setter states more and no solution. */
  | { kind: 'beyond' };

/** A position, with the player's notes if they keep any. */
export interface NotedPosition extends Position {
  readonly notes?: Notes;
}

/** Where a puzzle has several solutions, the one that agrees with as many of the player's digits as it can, in order. */
function nearestSolution(position: Position): ReturnType<typeof solutionOf> {
  const { givens, grid } = position;
  const from = (start: Grid): ReturnType<typeof solutionOf> => solutionOf({ ...startPosition(position), grid: start });
  let kept = givens;
  grid.forEach((digit, cell) => {
    if (digit !== givens[cell] && typeof from(kept.with(cell, digit)) !== 'string') kept = kept.with(cell, digit);
  });
  return from(kept);
}

/** What is wrong with a position that has no solution. */
function mistakeIn(position: Position): Hint {
  const { grid, struck } = position;
  const solution = nearestSolution(position);
  if (typeof solution === 'string') return { kind: solution };
  const cells = [...grid.keys()];
  const wrong = cells.filter((cell) => grid[cell] !== BLANK && grid[cell] !== solution[cell]);
  if (wrong.length > 0) return { kind: 'wrong-digit', candidates: wrong.map((cell) => ({ cell, digit: grid[cell] })) };
  const lost = cells.filter((cell) => grid[cell] === BLANK && hasDigit(struck[cell], solution[cell]));
  return { kind: 'wrong-strike', candidates: lost.map((cell) => ({ cell, digit: solution[cell] })) };
}

/** The solution's digit for the cell that has the fewest candidates. */
export function revealed(board: Board, solution: Grid): Candidate {
  const blanks = board.geometry.cells.filter((cell) => board.grid[cell] === BLANK);
  const cell = blanks.reduce((best, each) =>
    size(board.candidates[each]) < size(board.candidates[best]) ? each : best,
  );
  return { cell, digit: solution[cell] };
}

/**
 * The simplest step that the notes do not show as made, with what it takes from them. It changes the board.
 * Another solution might need what the notes leave out, so they are taken on trust only beside an `only` solution.
 */
function stepBeyond(board: Board, notes: Notes, only?: Grid): Extract<Hint, { kind: 'step' }> | undefined {
  const ladder = teachingLadder(board);
  const assumed: Candidate[] = [];
  const trusted = only === undefined ? [] : goneFromNotes(board, notes, only);
  const assume = (gone: Candidate[]): void => {
    assumed.push(...gone.filter(({ cell, digit }) => board.has(cell, digit)));
    for (const { cell, digit } of gone) board.remove(cell, digit);
  };
  for (;;) {
    const step = nextStep(board, ladder, only !== undefined);
    const made = step === undefined || step.place.length > 0 ? [] : removalsMade(board, notes, step);
    if (made.length > 0) assume(made);
    else if (trusted.length > 0) assume(trusted.splice(0));
    else return step && (assumed.length === 0 ? { kind: 'step', step } : { kind: 'step', step, assumed });
  }
}

/**
 * The next thing that a player should know: a mistake first, otherwise the simplest step from their position.
 * With `notes` it goes on from the removals that they show. A wrong note is never called a mistake, nor built on.
 */
export function hint(puzzle: PuzzleLike | NotedPosition): Hint {
  const position: NotedPosition = sightOf(positionOf(puzzle));
  const solution = solutionOf(position);
  if (solution === 'unsolvable') return mistakeIn(position);
  const board = spareBoard(geometryOf(position.variant)).load(position.grid, position.struck, position.givens);
  if (board.blankCount === 0) return { kind: position.variant.about?.hidden ? 'beyond' : 'solved' };
  const { notes = new Uint16Array(position.grid.length) } = position;
  if (solution === 'undecided') {
    const advice = stepBeyond(board, notes);
    return advice === undefined ? { kind: solution } : { ...advice, isUndecided: true };
  }
  const { status } = verdictOn(position);
  const isUnique = status === 'unique';
  const advice = stepBeyond(board, notes, isUnique ? solution : undefined);
  // Any other solution of the rules in view may be one that the setter's do not allow.
  const isKnown = isUnique || !mayHaveMoreRules(position.variant) || statedSolution(position) !== undefined;
  if (advice === undefined && !isKnown) return { kind: 'beyond' };
  const doubt = status === 'undecided' && { isUndecided: true as const };
  return advice ?? { kind: 'reveal', candidate: revealed(board, solution), isUnique, ...doubt };
}

/** Every step that a named pattern gives in a position, once for each move. None if the position has a mistake. */
export function allSteps(puzzle: PuzzleLike): Step[] {
  const position = sightOf(positionOf(puzzle));
  if (!canBeSolved(position)) return [];
  const board = boardOf(position);
  const isUnique = verdictOn(position).status === 'unique';
  const moves = new Set<string>();
  const steps = techniquesFor(position.variant)
    .map(({ id }) => techniqueOf(id))
    .filter(({ id, needsUniqueness }) => id !== 'forcing-chain' && (isUnique || needsUniqueness !== true))
    .flatMap((technique) => everyStep(technique.find, board))
    .filter(({ technique, place, remove }) => {
      const numbers = [...place, ...remove].map(({ cell, digit }) => cell * MAX_SIZE + digit);
      const move = `${technique} ${numbers.sort((a, b) => a - b).join()}`;
      return !moves.has(move) && moves.add(move);
    });
  return steps.map((step) => withPremises(board, step));
}

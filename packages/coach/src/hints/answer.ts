import { type Candidate, digitBit, type Position } from '@deduce/core/sudoku';
import { boardOf } from '../board/board.ts';
import { isSame } from '../board/candidates.ts';
import { techniqueOf } from '../techniques/catalogue.ts';
import { nextStep } from '../techniques/ladder.ts';
import type { Step } from '../techniques/step.ts';
import type { Search } from '../techniques/technique.ts';
import type { Statement } from '../words/statement.ts';
import type { Lesson } from './lesson.ts';
import { collapseOf, isSingle, whyVoid, whyWrong } from './objection.ts';
import { canBeSolved } from './solvable.ts';

/** A player's answer to a drill. */
export interface Answer extends Candidate {
  move: 'place' | 'remove';
}

/** What an answer is worth. */
export type Judgement =
  /** The technique gives it, by this step. A forcing chain of the player's own is checked, but has no step. */
  | { verdict: 'right'; step?: Step }
  /** `true`: it agrees with the solution, but the technique does not give it. */
  | { verdict: 'true' }
  /** `void`: it is no candidate. */
  | { verdict: 'wrong' | 'void'; reason: Statement };

/** Whether a step makes the move, or its removals leave the digit that was placed as a single. */
function gives(position: Position, step: Step, answer: Answer): boolean {
  if (step[answer.move].some((each) => isSame(each, answer))) return true;
  if (answer.move === 'remove' || step.place.length > 0) return false;
  const board = boardOf(position);
  board.apply(step);
  return isSingle(board, answer);
}

function positionAfter(position: Position, { move, cell, digit }: Answer): Position {
  const { grid, struck } = position;
  return move === 'place'
    ? { ...position, grid: grid.with(cell, digit) }
    : { ...position, struck: struck.with(cell, struck[cell] | digitBit(digit)) };
}

/** Judges an answer to a drill. Any instance of the technique counts, not only the drill's own. */
export function judgeAnswer({ position, step: own }: Lesson, answer: Answer): Judgement {
  const board = boardOf(position);
  if (!board.geometry.digits.includes(answer.digit) || !board.has(answer.cell, answer.digit))
    return { verdict: 'void', reason: whyVoid(board, answer) };
  const after = positionAfter(position, answer);
  if (!canBeSolved(after)) return { verdict: 'wrong', reason: whyWrong(board, own, after, answer) };
  if (gives(position, own, answer)) return { verdict: 'right', step: own };
  if (own.technique === 'forcing-chain') {
    // They are too many to list, but each shows that the opposite of its move runs into a contradiction.
    const opposite = positionAfter(position, { ...answer, move: answer.move === 'place' ? 'remove' : 'place' });
    return { verdict: collapseOf(opposite) ? 'right' : 'true' };
  }
  const giving: Search = (on, visit) =>
    techniqueOf(own.technique).find(on, (step) => gives(position, step, answer) && visit(step));
  const step = nextStep(board, [giving]);
  return step === undefined ? { verdict: 'true' } : { verdict: 'right', step };
}

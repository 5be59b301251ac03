// How far a person gets with a draft, for a setter who asks after each change.
import { type Position, type PuzzleLike, startPosition, type Variant } from '@deduce/core/sudoku';
import { boardOf } from '../board/board.ts';
import { type Level, levelOf } from '../rating/level.ts';
import type { TechniqueInfo } from '../techniques/catalogue.ts';
import { forcingChain } from '../techniques/forcing/forcing-chain.ts';
import { climb } from '../techniques/ladder.ts';
import type { Step } from '../techniques/step.ts';
import { verdictOn } from './solvable.ts';
import { teachingLadder, techniquesFor } from './teaching.ts';

/** A technique, and how many steps use it. */
interface Usage {
  technique: TechniqueInfo;
  count: number;
}

/** Where the steps of `explain` lead before the first forcing chain. */
export interface Logic {
  /** The digits that they place, and the candidates that they strike. */
  reached: Position;
  /** How many digits they place, and how many cells they leave blank. */
  placed: number;
  blank: number;
  /** That of the hardest step, if there is a step. */
  level?: Level;
  used: Usage[];
}

/** The techniques of some steps, in the order that a player would learn them. */
export function usageOf(steps: readonly Step[], variant: Variant): Usage[] {
  return techniquesFor(variant)
    .map((technique) => ({ technique, count: steps.filter((step) => step.technique === technique.id).length }))
    .filter(({ count }) => count > 0);
}

/**
 * How far named patterns get from a puzzle's givens, with steps that hold in all of its solutions. It leaves out forcing
 * chains, which can take minutes. `undefined` if there is no solution.
 */
export function logicOf(puzzle: PuzzleLike): Logic | undefined {
  const start = startPosition(puzzle);
  const { status } = verdictOn(start);
  if (status === 'unsolvable' || status === 'conflict') return undefined;
  const board = boardOf(start);
  const [blanks, ladder] = [board.blankCount, teachingLadder(board).filter((search) => search !== forcingChain.find)];
  const steps: Step[] = [];
  climb(board, ladder, (step) => steps.push(step) > 0, status === 'unique');
  return {
    reached: board.position(),
    placed: blanks - board.blankCount,
    blank: board.blankCount,
    level: steps.length > 0 ? levelOf(Math.max(...steps.map(({ rating }) => rating))) : undefined,
    used: usageOf(steps, start.variant),
  };
}

import type { Cell, House } from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import type { CageRule } from '../board/layout.ts';
import type { Phrases } from '../words/phrases.ts';
import type { Statement } from '../words/statement.ts';
import type { Step, TechniqueId } from './step.ts';

/** Receives each step that a search finds, and returns true to end the search. */
export type Visit<Detail = unknown> = (step: Step<Detail>) => boolean;

/** Shows `visit` each step on the board, which it leaves unchanged. Returns true if `visit` ended it. */
export type Search<Detail = unknown> = (board: Board, visit: Visit<Detail>) => boolean;

/** One rung of the rating's ladder: the step that Sudoku Explainer would take there, if it has one. */
export type Rung = (board: Board) => Step | undefined;

/** Words, or something on the board. The sentence names it and the board lights it, so the two cannot differ. */
export type Mention = string | { cells: readonly Cell[] } | { houses: readonly House[] } | { cage: CageRule };

/** What a technique says about one of its steps. The move is worded for it, from `place` and `remove`. */
export interface Wording {
  /** A sentence on where to look, which gives away neither the technique nor the move. */
  look: Mention[];
  /** The name of this variant, where it is more exact than the technique's. */
  name?: string;
  /** Why the move is right. A sentence or two is one statement, which draws the whole pattern. */
  reason: string | Statement[];
  /** A chain in Eureka notation. */
  notation?: string;
}

/** A way of deducing. */
export interface Technique<Detail = unknown> {
  readonly id: TechniqueId;
  readonly name: string;
  /** The idea in two or three sentences, for someone who has not met it. */
  readonly summary: string;
  /** Whether it is valid only in a puzzle with one solution. */
  readonly needsUniqueness?: boolean;
  /** Finds every step, the simplest first. */
  readonly find: Search<Detail>;
  describe(step: Step<Detail>, phrases: Phrases): Wording;
}

/** The first step that a search finds. */
export function firstStep(search: Search, board: Board): Step | undefined {
  let first: Step | undefined;
  search(board, (step) => {
    first = step;
    return true;
  });
  return first;
}

/** Every step that a search finds. */
export function everyStep(search: Search, board: Board): Step[] {
  const steps: Step[] = [];
  search(board, (step) => {
    steps.push(step);
    return false;
  });
  return steps;
}

/** The lowest rated of some steps; of those, the first that removes most. */
export function easiest<Detail>(steps: readonly Step<Detail>[]): Step<Detail> | undefined {
  let best = steps.at(0);
  for (const step of steps) if (compareSteps(step, best ?? step) < 0) best = step;
  return best;
}

/** Shows steps that were gathered in any order to `visit`, the easiest first. */
export function visitInOrder<Detail>(steps: readonly Step<Detail>[], visit: Visit<Detail>): boolean {
  return steps.toSorted(compareSteps).some((step) => visit(step));
}

function compareSteps(a: Step, b: Step): number {
  return a.rating - b.rating || b.remove.length - a.remove.length;
}

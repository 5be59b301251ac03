import type { Cell, House, Rule } from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import type { Phrases } from '../words/phrases.ts';
import type { Statement } from '../words/statement.ts';
import type { Step, TechniqueId } from './step.ts';

/** Receives each step that a search finds, and returns true to end the search. */
export type Visit<Detail = unknown> = (step: Step<Detail>) => boolean;

/** Shows `visit` each step on the board, which it leaves unchanged. Returns true if `visit` ended it. */
export type Search<Detail = unknown> = (board: Board, visit: Visit<Detail>) => boolean;

/** Words, or something on the board. The sentence names it and the board lights it, so the two cannot differ. */
export type Mention = string | { cells: readonly Cell[] } | { houses: readonly House[] } | { rule: Rule };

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

/** A technique without its name and summary, as a family's members share it. */
export type Workings<Detail = unknown> = Pick<Technique<Detail>, 'id' | 'find' | 'describe'>;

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

/** Shows steps that were gathered in any order to `visit`, the lowest rated first, then by most removed. */
export function visitInOrder<Found extends Pick<Step, 'rating' | 'remove'>>(
  steps: readonly Found[],
  visit: (step: Found) => boolean,
): boolean {
  if (steps.length === 0) return false;
  return steps.toSorted((a, b) => a.rating - b.rating || b.remove.length - a.remove.length).some((step) => visit(step));
}

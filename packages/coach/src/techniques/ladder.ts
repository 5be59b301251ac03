import type { Board } from '../board/board.ts';
import { withPremises } from '../words/premises.ts';
import { techniqueOf } from './catalogue.ts';
import type { Step, TechniqueId } from './step.ts';
import type { Search, Visit } from './technique.ts';

/** Searches in the order that they are tried. The first that has a step gives the next step. */
export type Ladder = readonly Search[];

/** The searches of some techniques. */
export function searchesOf(...ids: TechniqueId[]): Search[] {
  return ids.map((id) => techniqueOf(id).find);
}

/** The next step on a board. Unless the puzzle is known to be unique, steps that rely on that are passed over. */
export function nextStep(board: Board, ladder: Ladder, isUnique: boolean = true): Step | undefined {
  let step!: Step;
  const take: Visit = (found) => Boolean((step = found));
  for (const search of ladder) {
    if (search(board, take) && (isUnique || techniqueOf(step.technique).needsUniqueness !== true))
      return withPremises(board, step);
  }
  return undefined;
}

/** Solves a puzzle step by step, for as long as `goOn` says and there is a step. Returns whether it is solved. */
export function climb(board: Board, ladder: Ladder, goOn: (step: Step) => boolean, isUnique: boolean = true): boolean {
  while (board.blankCount > 0) {
    const step = nextStep(board, ladder, isUnique);
    if (step === undefined || !goOn(step)) return false;
    board.apply(step);
  }
  return true;
}

// What a setter asks of a puzzle. Each answer is `undefined` if a search reaches its limit. Be ready to cancel.
import { BLANK, type Cell, CLASSIC, type Grid, type Position, type Verdict } from '@deduce/core/sudoku';
import {
  ifDecided,
  judge,
  redundantClues,
  type Referee,
  refereeOf,
  spareClues,
  suspectsOf,
  type Survey,
  surveyOf,
} from '@deduce/engine/sudoku';

export type { Survey };

/** A given, or a cage's sum, that leaves a solution when it is taken away alone. */
export interface Suspect {
  type: 'given' | 'sum';
  cells: Cell[];
  /** What the solution has there, if it leaves exactly one. */
  value?: number;
}

/** An answer takes up to a search for each candidate, so each gets fewer guesses than a verdict does. */
const MAX_GUESSES = 200_000;

function asking<T>({ variant }: Position, question: (referee: Referee) => T): T | undefined {
  return ifDecided(() => question(refereeOf(variant, MAX_GUESSES)));
}

function suspectGivens({ givens, variant }: Position): Suspect[] {
  const referee = refereeOf(variant, MAX_GUESSES);
  return suspectsOf(referee, givens).map(({ cell }) => {
    const verdict = referee.judge(givens.with(cell, BLANK));
    return { type: 'given', cells: [cell], value: verdict.status === 'unique' ? verdict.solution[cell] : undefined };
  });
}

function suspectSums({ givens, variant = CLASSIC }: Position): Suspect[] {
  return variant.rules.flatMap((rule, index): Suspect[] => {
    if (rule.type !== 'cage' || rule.sum === undefined) return [];
    const rules = variant.rules.with(index, { type: 'cage', cells: rule.cells });
    const verdict = refereeOf({ ...variant, rules }, MAX_GUESSES).judge(givens);
    const suspect: Suspect = { type: 'sum', cells: [...rule.cells] };
    if (verdict.status !== 'unique') return verdict.status === 'multiple' ? [suspect] : [];
    return [{ ...suspect, value: rule.cells.reduce((sum, cell) => sum + verdict.solution[cell], 0) }];
  });
}

/** The clues of a puzzle with no solution that may be the wrong one. Those that leave one solution come first. */
function suspects(puzzle: Position): Suspect[] | undefined {
  return ifDecided(() => [...suspectGivens(puzzle), ...suspectSums(puzzle)])?.toSorted(
    (one, other) => Number(one.value === undefined) - Number(other.value === undefined),
  );
}

/** The verdict on a classic puzzle, and the clues that could go from it. */
function examine(puzzle: Grid): { verdict: Verdict; redundant: Cell[] } {
  return { verdict: judge(puzzle), redundant: redundantClues(puzzle) };
}

export const sudokuEditing = {
  examine,
  suspects,
  countSolutions: (puzzle: Position, limit: number): number | undefined =>
    asking(puzzle, (referee) => referee.count(puzzle.givens, limit)),
  /** The digits that occur in some solution, and the clues that would leave one. */
  survey: (puzzle: Position): Survey | undefined => asking(puzzle, (referee) => surveyOf(referee, puzzle.givens, 2)),
  /** The clues of a unique puzzle that could each go. */
  spareClues: (puzzle: Position): Cell[] | undefined =>
    asking(puzzle, (referee) => spareClues(referee, puzzle.givens, 'none').flat()),
};

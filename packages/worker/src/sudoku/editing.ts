// What a setter asks of a puzzle. Each answer is `undefined` if a search reaches its limit. Be ready to cancel.
import { BLANK, type Cell, type Puzzle, startPosition } from '@deduce/core/sudoku';
import { count, ifDecided, redundantClues, Solver, type Survey, surveyOf, suspectsOf } from '@deduce/engine/sudoku';

export type { Survey };

/** A given, or a cage's sum, that leaves a solution when it is taken away alone. */
export interface Suspect {
  type: 'given' | 'sum';
  cells: Cell[];
  /** What the solution has there, if it leaves exactly one. */
  value?: number;
}

/** An answer takes up to a search for each candidate, so each gets fewer guesses than a verdict does. */
const LIMIT = { maxGuesses: 200_000 };

function suspectGivens(puzzle: Puzzle): Suspect[] {
  const solver = new Solver(puzzle.variant, LIMIT);
  return suspectsOf(puzzle, LIMIT).map(({ cell }) => {
    const verdict = solver.judge(puzzle.givens.with(cell, BLANK));
    return { type: 'given', cells: [cell], value: verdict.status === 'unique' ? verdict.solution[cell] : undefined };
  });
}

function suspectSums({ givens, variant }: Puzzle): Suspect[] {
  return variant.rules.flatMap((rule, index): Suspect[] => {
    if (rule.type !== 'cage' || rule.sum === undefined) return [];
    const rules = variant.rules.with(index, { type: 'cage', cells: rule.cells });
    const verdict = new Solver({ ...variant, rules }, LIMIT).judge(givens);
    const suspect: Suspect = { type: 'sum', cells: [...rule.cells] };
    if (verdict.status !== 'unique') return verdict.status === 'multiple' ? [suspect] : [];
    return [{ ...suspect, value: rule.cells.reduce((sum, cell) => sum + verdict.solution[cell], 0) }];
  });
}

/** The clues of a puzzle with no solution that may be the wrong one. Those that leave one solution come first. */
function suspects(puzzle: Puzzle): Suspect[] | undefined {
  return ifDecided(() => [...suspectGivens(puzzle), ...suspectSums(puzzle)])?.toSorted(
    (one, other) => Number(one.value === undefined) - Number(other.value === undefined),
  );
}

export const sudokuEditing = {
  suspects,
  countSolutions: (puzzle: Puzzle, limit: number): number | undefined =>
    ifDecided(() => count(startPosition(puzzle), limit, LIMIT)),
  /** The digits that occur in some solution, and the clues that would leave one. */
  survey: (puzzle: Puzzle): Survey | undefined => ifDecided(() => surveyOf(startPosition(puzzle), 2, LIMIT)),
  /** The clues of a unique puzzle that could each go. */
  spareClues: (puzzle: Puzzle): Cell[] | undefined => ifDecided(() => redundantClues(puzzle, LIMIT)),
};

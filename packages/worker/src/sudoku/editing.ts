// What a setter asks of a puzzle. Each answer is `undefined` if a search reaches its limit. Be ready to cancel.
import type { Logic } from '@deduce/coach';
import {
  BLANK,
  type Cell,
  type Clue,
  clueCells,
  clueName,
  type Puzzle,
  regionFlaws,
  startPosition,
} from '@deduce/core/sudoku';
import {
  clashOf,
  count,
  ifDecided,
  redundantClues,
  redundantMarks,
  Solver,
  type Survey,
  surveyOf,
  type Suspect as SuspectClue,
  suspectsOf,
  trueCandidates,
} from '@deduce/engine/sudoku';

export type { Survey };

/** A given or a rule, with its name and the cells that show it. */
export type NamedClue = Clue & { name: string; cells: Cell[] };

/** A given, a rule or just a cage's sum, that leaves a solution when it alone is ignored. */
export type Suspect = (NamedClue | { type: 'sum'; index: number; name: string; cells: Cell[] }) & {
  leavesOne: boolean;
  /** For a given or a sum that leaves exactly one solution: what that has there. */
  value?: number;
};

/** An answer takes up to a search for each candidate, so each gets fewer guesses than a verdict does. */
const LIMIT = { maxGuesses: 200_000 };

function named(puzzle: Puzzle, clue: Clue): NamedClue {
  return { ...clue, name: clueName(puzzle, clue), cells: clueCells(puzzle, clue) };
}

/** Adds the digit that belongs in a given's place, and narrows a cage down to its sum where that is enough. */
function detailed(puzzle: Puzzle, clue: SuspectClue): Suspect {
  const { variant, givens } = puzzle;
  const suspect = { ...named(puzzle, clue), leavesOne: clue.leavesOne };
  if (clue.type === 'given') {
    if (!clue.leavesOne) return suspect;
    return { ...suspect, value: new Solver(variant, LIMIT).solve(givens.with(clue.cell, BLANK))?.[clue.cell] };
  }
  const rule = variant.rules[clue.index];
  if (rule.type !== 'cage' || rule.sum === undefined) return suspect;
  const solver = new Solver(
    { ...variant, rules: variant.rules.with(clue.index, { type: 'cage', cells: rule.cells }) },
    LIMIT,
  );
  const verdict = ifDecided(() => solver.judge(givens));
  if (verdict?.status !== 'unique' && verdict?.status !== 'multiple') return suspect;
  const { cells } = suspect;
  const name = `the sum at ${solver.geometry.cellName(Math.min(...cells))}`;
  const value = 'solution' in verdict ? cells.reduce((sum, cell) => sum + verdict.solution[cell], 0) : undefined;
  return { type: 'sum', index: clue.index, name, cells, leavesOne: value !== undefined, value };
}

/** The clues of a puzzle with no solution that may be the wrong one. Those that leave one solution come first. */
function suspects(puzzle: Puzzle): Suspect[] | undefined {
  return ifDecided(() => suspectsOf(puzzle, LIMIT).map((clue) => detailed(puzzle, clue)))?.toSorted(
    (one, other) => Number(other.leavesOne) - Number(one.leavesOne),
  );
}

export const sudokuEditing = {
  regionFlaws,
  suspects,
  /** Givens and rules of a puzzle with no solution that cannot hold together. None if its regions are to blame. */
  clash: (puzzle: Puzzle): NamedClue[] | undefined =>
    ifDecided(() => clashOf(puzzle, LIMIT))?.map((clue) => named(puzzle, clue)),
  countSolutions: (puzzle: Puzzle, limit: number): number | undefined =>
    ifDecided(() => count(startPosition(puzzle), limit, LIMIT)),
  /** For each blank cell, the digits that occur in some solution. It is one search, with a verdict's limit. */
  trueCandidates: (puzzle: Puzzle): Uint16Array | undefined => ifDecided(() => trueCandidates(startPosition(puzzle))),
  /** The same, and the clues that would leave one solution, which take a search each. */
  survey: (puzzle: Puzzle): Survey | undefined => ifDecided(() => surveyOf(startPosition(puzzle), 2, LIMIT)),
  /** How far the coach gets, and with what; `undefined` if there is no solution. */
  logic: async (puzzle: Puzzle): Promise<Logic | undefined> => (await import('@deduce/coach')).logicOf(puzzle),
  /** The givens of a unique puzzle that could each go. */
  spareClues: (puzzle: Puzzle): Cell[] | undefined => ifDecided(() => redundantClues(puzzle, LIMIT)),
  /** Likewise its marks. */
  spareMarks: (puzzle: Puzzle): NamedClue[] | undefined =>
    ifDecided(() => redundantMarks(puzzle, LIMIT))?.map((index) => named(puzzle, { type: 'rule', index })),
};

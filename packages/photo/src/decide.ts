// From what each cell looks like to one puzzle, with the engine's help.
import { BLANK, type Cell, CLASSIC, CLASSIC_GEOMETRY, type Digit, type Grid } from '@deduce/core/sudoku';
import { Solver, suspectsOf } from '@deduce/engine/sudoku';
import type { Look } from './cells.ts';
import { OTHER } from './layers.ts';
import { digitOdds, ODD, strangeness } from './style.ts';

const { cells } = CLASSIC_GEOMETRY;

/** A cell's reading is in doubt if it is less likely than this. */
const CONFIDENT = 0.8;
/** Or if another that is at least this likely would make a proper puzzle too. */
const RIVAL = 0.02;
/** No reading of a cell that is less likely than this is tried: that would be to invent it. */
const CONCEIVABLE = 0.002;
/** Nor is a reading of the grid that is this many times less likely than the best, or that comes after so many. */
const [LONGEST_ODDS, MOST_READINGS] = [1e5, 1500];
/** A digit whose strangeness passes this is more likely than not to be no given. */
const FOREIGN = 2.8;

export interface Decision {
  givens: Grid;
  /** The cells to check against the picture. There are always some unless the puzzle has exactly one solution. */
  unsure: Cell[];
  isUnique: boolean;
}

/** The probability that a cell has no given, and that it has each digit. */
function beliefOf(look: Look, strange: number): number[] {
  const isGiven = 1 / (1 + Math.exp(Math.min(4, 5 * (strange - FOREIGN))));
  // A mark that looks like no digit may yet be a spoilt one.
  const digits = look.odds
    .slice(1, OTHER)
    .map((odds) => odds * isGiven * (1 + (0.8 * look.odds[OTHER]) / (digitOdds(look) + 0.01)));
  return [1 - digits.reduce((sum, odds) => sum + odds), ...digits];
}

/** The likeliest grid that has exactly one solution. It tries sets of changes to the likeliest of all, cheapest first. */
function likeliestProper(solver: Solver, best: Grid, beliefs: readonly number[][]): Grid | undefined {
  const changes = cells
    .flatMap((cell) =>
      beliefs[cell].map((odds, digit) => ({ cell, digit, odds, cost: Math.log(beliefs[cell][best[cell]] / odds) })),
    )
    .filter(({ cell, digit, odds }) => digit !== best[cell] && odds >= CONCEIVABLE)
    .toSorted((one, other) => one.cost - other.cost);
  const waiting = [{ made: [] as number[], cost: 0 }];
  for (let tried = 0; tried < MOST_READINGS && waiting.length > 0; tried++) {
    const { made } = waiting.pop()!;
    const grid = best.slice();
    for (const at of made) grid[changes[at].cell] = changes[at].digit;
    if (solver.count(grid, 2) === 1) return grid;
    // Each set is reached once: by adding the next change to a smaller set, or by putting it in place of the last.
    const next = (made.at(-1) ?? -1) + 1;
    for (const kept of next === changes.length ? [] : made.length > 0 ? [made, made.slice(0, -1)] : [made]) {
      const cost = kept.reduce((sum, at) => sum + changes[at].cost, changes[next].cost);
      if (cost < Math.log(LONGEST_ODDS))
        waiting.splice(waiting.findLastIndex((other) => other.cost > cost) + 1, 0, { made: [...kept, next], cost });
    }
  }
  return undefined;
}

/** Where to look for the mistake in a grid that has not exactly one solution. */
function faultyCells(solver: Solver, givens: Grid): readonly Cell[] {
  const verdict = solver.judge(givens);
  if (verdict.status === 'conflict') return verdict.cells;
  // If a clue was missed, it is in one of these.
  if (verdict.status === 'multiple')
    return cells.filter((cell) => verdict.solutions[0][cell] !== verdict.solutions[1][cell]);
  const suspects = suspectsOf({ variant: CLASSIC, givens }).flatMap((clue) =>
    clue.type === 'given' ? [clue.cell] : [],
  );
  return suspects.length > 0 ? suspects : cells.filter((cell) => givens[cell] !== BLANK);
}

/**
 * One solution is no proof of a reading: a spare clue can be missed, and a right answer taken for a clue, and leave
 * just one. So the engine only ever chooses among what a cell looks like, and never makes a doubtful cell sure.
 */
export function decide(looks: readonly Look[]): Decision {
  const solver = new Solver(CLASSIC);
  const strange = strangeness(looks);
  const beliefs = cells.map((cell) => beliefOf(looks[cell], strange[cell]));
  const best = Uint8Array.from(beliefs, (belief): Digit => belief.indexOf(Math.max(...belief)));
  const proper = likeliestProper(solver, best, beliefs);
  const givens = proper ?? best;
  const faulty = proper ? [] : faultyCells(solver, givens);
  const hasRival = (cell: Cell): boolean =>
    beliefs[cell].some(
      (odds, digit) => digit !== givens[cell] && odds > RIVAL && solver.count(givens.with(cell, digit), 2) === 1,
    );
  const isUnsure = (cell: Cell): boolean =>
    givens[cell] !== best[cell] ||
    looks[cell].isHidden ||
    looks[cell].odds[givens[cell]] < CONFIDENT ||
    (givens[cell] !== BLANK && strange[cell] > ODD) ||
    faulty.includes(cell) ||
    hasRival(cell);
  return { givens, unsure: cells.filter(isUnsure), isUnique: proper !== undefined };
}

import type { Random } from '@deduce/core';
import { BLANK, type Geometry, geometryOf, type Grid, isJigsaw, type Variant } from '@deduce/core/sudoku';
import { GeneralSolver } from '../general/solver.ts';
import { type Aim, type Deal, GUESSES_TO_PROVE, randomDifference } from './aim.ts';
import { Cages } from './cages.ts';
import { Givens } from './givens.ts';
import { jigsawRegions } from './jigsaw.ts';
import { baseOf, type Kind, kindFault } from './kind.ts';

/** The limit is a count, so that a seed gives the same puzzle on every machine. An attempt costs more on a larger grid. */
const MAX_WORK = 40_000_000;
const MAX_ATTEMPTS = 30_000;
const ATTEMPTS_A_SOLUTION = 8;
const RECUTS_AN_ATTEMPT = 30;
/** The sizes for new cages where a killer is too hard, and where it is too easy. */
const SMALL_CAGES = [2, 2, 3];
const LARGE_CAGES = [3, 4, 5];
/** A search for a solution that needs more guesses than this, for each digit, is better started afresh. */
const GUESSES_TO_FILL = 16;

function remembered<T>(make: (geometry: Geometry) => T): (geometry: Geometry) => T {
  const known = new WeakMap<Geometry, T>();
  return (geometry) => known.get(geometry) ?? known.set(geometry, make(geometry)).get(geometry)!;
}

const solverOf = remembered((geometry) => new GeneralSolver(geometry));
const givensOf = remembered((geometry) => new Givens(geometry, solverOf(geometry)));

/** A random solution, in regions that are drawn anew for a jigsaw; `undefined` if none turned up soon. */
function fill(kind: Kind, random: Random): { variant: Variant; solution: Grid } | undefined {
  const { size, rules } = kind;
  let variant = baseOf(kind);
  if (rules.includes('jigsaw')) {
    variant = { ...variant, regions: jigsawRegions(size, random) };
    if (!isJigsaw(variant)) return undefined;
  }
  const geometry = geometryOf(variant);
  // Any digits do for one row, and with them a search need not refute each relabelling.
  const start = new Uint8Array(geometry.cellCount);
  start.set(random.shuffle([...geometry.digits]), size * (size >> 1));
  const found: Grid[] = [];
  solverOf(geometry).each(start, (grid) => found.push(grid) > 0, { random, maxGuesses: GUESSES_TO_FILL * size });
  return found.length > 0 ? { variant, solution: found[0] } : undefined;
}

function chooseGivens(variant: Variant, solution: Grid, aim: Aim, random: Random): Deal | undefined {
  const puzzle = givensOf(geometryOf(variant)).choose(solution, aim, random);
  return puzzle && { variant, puzzle, solution };
}

/** Cuts cages afresh: where a second solution differs, where the player is stuck, or anywhere if it is too easy. */
function chooseCages(base: Variant, solution: Grid, aim: Aim, random: Random): Deal | undefined {
  const cages = new Cages(solution, base.size, random);
  const puzzle = new Uint8Array(solution.length);
  const recut = (grid: Grid, sizes: readonly number[]): void =>
    cages.recut(randomDifference(grid, solution, random), sizes);
  cages.cut(aim.cageSizes);
  for (let recuts = 0; recuts < RECUTS_AN_ATTEMPT && cages.loneCount <= base.size >> 2; recuts++) {
    const variant = { ...base, rules: [...base.rules, ...cages.rules()] };
    if (aim.givenShare > 0) return chooseGivens(variant, solution, aim, random);
    const geometry = geometryOf(variant);
    const found = new GeneralSolver(geometry).judge(puzzle, { maxGuesses: GUESSES_TO_PROVE });
    if (found.status === 'multiple') {
      recut(
        found.solutions.find((grid) => grid.some((digit, cell) => digit !== solution[cell]))!,
        aim.cageSizes,
      );
    } else if (found.status === 'unique') {
      const { reached, isTooEasy } = aim.examine(geometry, puzzle);
      if (reached.includes(BLANK)) recut(reached, SMALL_CAGES);
      else if (isTooEasy) recut(puzzle, LARGE_CAGES);
      else return { variant, puzzle, solution };
    } else recut(puzzle, SMALL_CAGES);
  }
  return undefined;
}

/**
 * A puzzle of some kind that `aim.examine` solves and does not find too easy; `undefined` if the search reaches its
 * limit first. The same `random` gives the same puzzle. Throws a `RangeError` for a kind that has a `kindFault`.
 */
export function generateIn(random: Random, kind: Kind, aim: Aim): Deal | undefined {
  const fault = kindFault(kind);
  if (fault !== undefined) throw new RangeError(fault);
  const isKiller = kind.rules.includes('killer');
  const choose = isKiller ? chooseCages : chooseGivens;
  const limit = Math.min(MAX_ATTEMPTS, MAX_WORK / kind.size ** 4) / (isKiller ? 10 : 1);
  let filled: ReturnType<typeof fill>;
  for (let attempts = 0; attempts < limit; attempts++) {
    if (filled === undefined || attempts % ATTEMPTS_A_SOLUTION === 0) filled = fill(kind, random);
    const deal = filled && choose(filled.variant, filled.solution, aim, random);
    if (deal !== undefined) return deal;
  }
  return undefined;
}

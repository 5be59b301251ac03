import type { Random } from '@deduce/core';
import { type Geometry, geometryOf, type Grid, isJigsaw, type Variant } from '@deduce/core/sudoku';
import { GeneralSolver } from '../general/solver.ts';
import type { Aim, Deal } from './aim.ts';
import { Givens } from './givens.ts';
import { jigsawRegions } from './jigsaw.ts';
import { chooseCages } from './killer.ts';
import { baseOf, type Kind, kindFault } from './kind.ts';

/** The limit is a count, so that a seed gives the same puzzle on every machine. An attempt costs more on a larger grid. */
const MAX_WORK = 40_000_000;
const MAX_ATTEMPTS = 30_000;
/** An attempt at a killer counts as this many. */
const KILLER_COST = 8;
/** Beyond singles, what an attempt learns of a solution speeds up the next. */
const ATTEMPTS_A_FILL = { singles: 8, beyond: 32 };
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

function attempt(kind: Kind, base: Variant, solution: Grid, aim: Aim, random: Random): Deal | undefined {
  const isKiller = kind.rules.includes('killer');
  const variant = isKiller ? chooseCages(base, solution, aim, random) : base;
  if (variant === undefined) return undefined;
  if (isKiller && aim.givenShare === 0) return { variant, puzzle: new Uint8Array(solution.length), solution };
  const puzzle = givensOf(geometryOf(variant)).choose(solution, aim, random);
  return puzzle && { variant, puzzle, solution };
}

/**
 * A puzzle of some kind that `aim.examine` solves and does not find too easy; `undefined` if the search reaches its
 * limit first. The same `random` gives the same puzzle. Throws a `RangeError` for a kind that has a `kindFault`.
 */
export function generateIn(random: Random, kind: Kind, aim: Aim): Deal | undefined {
  const fault = kindFault(kind);
  if (fault !== undefined) throw new RangeError(fault);
  const cost = kind.rules.includes('killer') ? KILLER_COST : 1;
  const attempts = ATTEMPTS_A_FILL[aim.isBeyondSingles ? 'beyond' : 'singles'];
  let left = Math.min(MAX_ATTEMPTS, MAX_WORK / kind.size ** 4);
  for (let fills = 1; left-- > 0; fills++) {
    const filled = fill(kind, random);
    if (filled === undefined) continue;
    // A solution that was hard to come by is put to more use.
    for (let uses = 0; uses < attempts * fills && left > 0; uses += cost, left -= cost) {
      const deal = attempt(kind, filled.variant, filled.solution, aim, random);
      if (deal !== undefined) return deal;
    }
    fills = 0;
  }
  return undefined;
}

import type { Random } from '@deduce/core';
import { BLANK, type Cell, type Geometry, geometryOf, type Grid, isJigsaw, type Variant } from '@deduce/core/sudoku';
import { Network } from '../general/network.ts';
import { GeneralSolver } from '../general/solver.ts';
import { wire } from '../general/wiring.ts';
import { orbitsOf, type Symmetry } from '../symmetry.ts';
import { Cages } from './cages.ts';
import { carve, type Orbit } from './carve.ts';
import { jigsawRegions } from './jigsaw.ts';
import { baseOf, type Kind, kindFault } from './kind.ts';

/** A generated puzzle, and what it is played by. */
export interface Deal {
  variant: Variant;
  puzzle: Grid;
  solution: Grid;
}

/** How hard a puzzle should be. */
export interface Aim {
  symmetry?: Symmetry;
  /** At least this share of the cells is given. With none, a killer has no givens at all. */
  givenShare: number;
  /** Whether singles alone are too easy, which spares `examine` the puzzles that they solve. */
  isBeyondSingles: boolean;
  /** The size of each cage is drawn from this list. */
  cageSizes: readonly number[];
  /** Solves as far as the intended player can. Its steps must hold for every solution, so a full grid is a proof. */
  examine(geometry: Geometry, puzzle: Grid): { reached: Grid; isTooEasy: boolean };
}

/** The limits are counts, so that a seed gives the same puzzle on every machine. */
const MAX_ATTEMPTS = 20_000;
const ATTEMPTS_A_SOLUTION = 8;
const RECUTS_AN_ATTEMPT = 30;
/** A search that needs more guesses than this, for each digit, is better started afresh. */
const GUESSES_TO_FILL = 16;
/** A puzzle that needs more guesses is beyond any player that we aim at. */
const GUESSES_TO_PROVE = 8;

function remembered<T>(make: (geometry: Geometry) => T): (geometry: Geometry) => T {
  const known = new WeakMap<Geometry, T>();
  return (geometry) => known.get(geometry) ?? known.set(geometry, make(geometry)).get(geometry)!;
}

const solverOf = remembered((geometry) => new GeneralSolver(geometry));
const networkOf = remembered((geometry) => new Network(wire(geometry, true)));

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

function randomBlank(grid: Grid, random: Random): Cell {
  const blanks = [...grid.keys()].filter((cell) => grid[cell] === BLANK);
  return blanks[random.below(blanks.length)];
}

/** Chooses givens: enough for singles; then more while the player is stuck, or fewer until it is hard enough. */
function chooseGivens(variant: Variant, solution: Grid, aim: Aim, random: Random): Deal | undefined {
  const geometry = geometryOf(variant);
  const orbits = random.shuffle(orbitsOf(aim.symmetry ?? 'none', variant.size).slice());
  const kept = Math.ceil(aim.givenShare * orbits.length);
  const given = carve(networkOf(geometry), solution, orbits, kept);
  const puzzle = new Uint8Array(solution.length);
  const give = (orbit: Orbit): void => orbit.forEach((cell) => (puzzle[cell] = solution[cell]));
  given.forEach(give);

  while (!aim.isBeyondSingles) {
    const { reached, isTooEasy } = aim.examine(geometry, puzzle);
    if (!reached.includes(BLANK)) return isTooEasy ? undefined : { variant, puzzle, solution };
    const cell = randomBlank(reached, random);
    give(orbits.find((orbit) => orbit.includes(cell))!);
  }
  for (const orbit of given) {
    for (const cell of orbit) puzzle[cell] = BLANK;
    const isUnique = solverOf(geometry).count(puzzle, 2, { maxGuesses: GUESSES_TO_PROVE }) === 1;
    const harder = isUnique ? aim.examine(geometry, puzzle) : undefined;
    if (harder === undefined || harder.reached.includes(BLANK)) give(orbit);
    else if (!harder.isTooEasy) return { variant, puzzle, solution };
  }
  return undefined;
}

/** Chooses cages: smaller ones where the player is stuck, and larger ones anywhere while it is too easy. */
function chooseCages(base: Variant, solution: Grid, aim: Aim, random: Random): Deal | undefined {
  const { size } = base;
  const cages = new Cages(solution, size, random);
  const puzzle = new Uint8Array(solution.length);
  cages.cut(aim.cageSizes);
  for (let recuts = 0; recuts < RECUTS_AN_ATTEMPT && cages.loneCount <= size >> 2; recuts++) {
    const variant = { ...base, rules: [...base.rules, ...cages.rules()] };
    if (aim.givenShare > 0) return chooseGivens(variant, solution, aim, random);
    const { reached, isTooEasy } = aim.examine(geometryOf(variant), puzzle);
    if (reached.includes(BLANK)) cages.recut(randomBlank(reached, random), [2, 2, 3]);
    else if (isTooEasy) cages.recut(random.below(puzzle.length), [3, 4, 5]);
    else return { variant, puzzle, solution };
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
  const choose = kind.rules.includes('killer') ? chooseCages : chooseGivens;
  let filled: ReturnType<typeof fill>;
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    if (filled === undefined || attempts % ATTEMPTS_A_SOLUTION === 0) filled = fill(kind, random);
    const deal = filled && choose(filled.variant, filled.solution, aim, random);
    if (deal !== undefined) return deal;
  }
  return undefined;
}

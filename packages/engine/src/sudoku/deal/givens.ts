import type { Random } from '@deduce/core';
import { BLANK, type Cell, type Geometry, type Grid } from '@deduce/core/sudoku';
import { orbitsOf } from '../symmetry.ts';
import { type Aim, type Look, randomBlank } from './aim.ts';
import type { Singles } from './singles.ts';
import { Uniqueness } from './uniqueness.ts';

/** A draft that none of this many orbits puts right is far too hard. */
const MOST_EASINGS = 8;

/** Cells that are given together or not at all. */
type Orbit = readonly Cell[];

/**
 * The orbits to give so that singles fill the grid: the first `kept`, and as few of the others as do.
 * Each of the others is taken only if those before it leave it open, and then dropped if those after it make up for it.
 */
function carve(singles: Singles, solution: Grid, orbits: readonly Orbit[], kept: number): Orbit[] {
  const give = (orbit: Orbit): void => {
    for (let at = 0; at < orbit.length; at++) singles.give(orbit[at], solution[orbit[at]]);
  };
  const first = orbits.slice(0, kept);
  singles.clear();
  for (const orbit of first) give(orbit);
  singles.settle();

  const taken: Orbit[] = [];
  for (const orbit of orbits) {
    if (!singles.hasOpen(orbit)) continue;
    singles.save(taken.length);
    taken.push(orbit);
    give(orbit);
    singles.settle();
  }

  const needed = taken.splice(-1);
  for (let depth = taken.length - 1; depth >= 0; depth--) {
    singles.restore(depth);
    for (const orbit of needed) give(orbit);
    singles.settle(taken[depth]);
    if (singles.hasOpen(taken[depth])) needed.push(taken[depth]);
  }
  return first.concat(needed);
}

/** Chooses the givens of puzzles with one solution. */
export class Givens {
  private readonly geometry: Geometry;
  private readonly solution: Grid;
  private readonly singles: Singles | undefined;
  private uniqueness: Uniqueness | undefined;

  /** Where marks such as cages say more than the houses do, leave out `singles`, which would call for too many givens. */
  constructor(geometry: Geometry, solution: Grid, singles?: Singles) {
    this.geometry = geometry;
    this.solution = solution;
    this.singles = singles;
  }

  /** The clues that are asked for, and enough for singles; then more while the player is stuck, or fewer until it is hard enough. */
  choose(aim: Aim & Look, random: Random): Grid | undefined {
    const { geometry, solution, singles } = this;
    const orbits = random.shuffle(orbitsOf(aim.symmetry, geometry.size).slice());
    const kept = Math.ceil((aim.minClues * orbits.length) / solution.length);
    const puzzle = new Uint8Array(solution.length);
    for (const orbit of singles ? carve(singles, solution, orbits, kept) : orbits.slice(0, kept))
      copy(orbit, solution, puzzle);
    if (singles && aim.isBeyondSingles) return this.harden(puzzle, solution, orbits.slice(kept), aim);
    for (;;) {
      const { reached, isTooEasy } = aim.examine(geometry, puzzle);
      if (!reached.includes(BLANK)) return isTooEasy ? undefined : puzzle;
      const cell = randomBlank(reached, random);
      copy(
        orbits.find((orbit) => orbit.includes(cell))!,
        solution,
        puzzle,
      );
    }
  }

  /** Takes away those of `orbits` that the player can do without, until the puzzle is hard enough. */
  private harden(puzzle: Grid, solution: Grid, orbits: readonly Orbit[], aim: Aim): Grid | undefined {
    const uniqueness = (this.uniqueness ??= new Uniqueness(this.geometry.variant, solution));
    for (const orbit of orbits) {
      if (puzzle[orbit[0]] === BLANK) continue;
      for (const cell of orbit) puzzle[cell] = BLANK;
      if (uniqueness.isStillUnique(puzzle, orbit)) {
        const { reached, isTooEasy } = aim.examine(this.geometry, puzzle);
        const isStuck = reached.includes(BLANK);
        if (isStuck ? this.ease(puzzle, reached, solution, orbits, aim) : !isTooEasy) return puzzle;
        if (!isStuck) continue;
      }
      copy(orbit, solution, puzzle);
    }
    return undefined;
  }

  /** Gives an orbit where the player is stuck, if one makes the puzzle right. Most unique drafts are too hard. */
  private ease(puzzle: Grid, stuck: Grid, solution: Grid, orbits: readonly Orbit[], aim: Aim): boolean {
    for (const orbit of orbits.filter((each) => each.some((cell) => stuck[cell] === BLANK)).slice(0, MOST_EASINGS)) {
      copy(orbit, solution, puzzle);
      const { reached, isTooEasy } = aim.examine(this.geometry, puzzle);
      if (!isTooEasy && !reached.includes(BLANK)) return true;
      for (const cell of orbit) puzzle[cell] = BLANK;
    }
    return false;
  }
}

function copy(orbit: Orbit, from: Grid, to: Grid): void {
  for (const cell of orbit) to[cell] = from[cell];
}

import type { Random } from '@deduce/core';
import { BLANK, type Cell, digitBit, type Geometry, type Grid } from '@deduce/core/sudoku';
import { Network } from '../general/network.ts';
import type { GeneralSolver } from '../general/solver.ts';
import { wire } from '../general/wiring.ts';
import { orbitsOf } from '../symmetry.ts';
import { type Aim, GUESSES_TO_PROVE, randomDifference } from './aim.ts';

/** Cells that are given together or not at all. */
type Orbit = readonly Cell[];

/**
 * The orbits to give so that a network fills the grid with no guess: the first `kept`, and as few of the others as do.
 * Each of the others is taken only if those before it leave it open, and then dropped if those after it make up for it.
 */
function carve(network: Network, solution: Grid, orbits: readonly Orbit[], kept: number): Orbit[] {
  const give = (orbit: Orbit): void => {
    for (const cell of orbit) network.narrow(cell, digitBit(solution[cell]));
  };
  const isOpen = (cell: Cell): boolean => network.state[cell] !== digitBit(solution[cell]);
  const first = orbits.slice(0, kept);
  network.load(new Uint16Array(solution.length).fill(digitBit(network.wiring.size + 1) - 1));
  first.forEach(give);
  network.settle();

  const taken: { orbit: Orbit; before: Int32Array }[] = [];
  for (const orbit of orbits) {
    if (!orbit.some(isOpen)) continue;
    taken.push({ orbit, before: network.state.slice() });
    give(orbit);
    network.settle();
  }

  const needed: Orbit[] = [];
  for (const { orbit, before } of taken.reverse()) {
    network.state.set(before);
    needed.forEach(give);
    network.settle();
    if (orbit.some(isOpen)) needed.push(orbit);
  }
  return [...first, ...needed];
}

/** Chooses the givens of puzzles of one geometry. */
export class Givens {
  private readonly geometry: Geometry;
  private readonly solver: GeneralSolver;
  private readonly singles: Network;
  private readonly struck: Uint16Array;
  /** For the last solution, sets of cells that can be filled in another way. A unique puzzle has a given in each. */
  private loose: { solution?: Grid; sets: Cell[][] } = { sets: [] };

  constructor(geometry: Geometry, solver: GeneralSolver) {
    this.geometry = geometry;
    this.solver = solver;
    this.singles = new Network(wire(geometry, true));
    this.struck = new Uint16Array(geometry.cellCount);
  }

  /** Enough for singles; then more while the player is stuck, or fewer until it is hard enough. */
  choose(solution: Grid, aim: Aim, random: Random): Grid | undefined {
    const { geometry } = this;
    const orbits = random.shuffle(orbitsOf(aim.symmetry ?? 'none', geometry.size).slice());
    const kept = Math.ceil(aim.givenShare * orbits.length);
    const puzzle = new Uint8Array(solution.length);
    for (const orbit of carve(this.singles, solution, orbits, kept)) copy(orbit, solution, puzzle);
    if (aim.isBeyondSingles) return this.harden(puzzle, solution, orbits.slice(kept), aim);
    for (;;) {
      const { reached, isTooEasy } = aim.examine(geometry, puzzle);
      if (!reached.includes(BLANK)) return isTooEasy ? undefined : puzzle;
      const cell = randomDifference(reached, solution, random);
      copy(
        orbits.find((orbit) => orbit.includes(cell))!,
        solution,
        puzzle,
      );
    }
  }

  /** Takes away those of `orbits` that the player can do without, until the puzzle is hard enough. */
  private harden(puzzle: Grid, solution: Grid, orbits: readonly Orbit[], aim: Aim): Grid | undefined {
    for (const orbit of orbits) {
      if (puzzle[orbit[0]] === BLANK) continue;
      for (const cell of orbit) puzzle[cell] = BLANK;
      if (this.isUnique(puzzle, orbit, solution)) {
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
    for (const orbit of orbits.filter((each) => each.some((cell) => stuck[cell] === BLANK))) {
      copy(orbit, solution, puzzle);
      const { reached, isTooEasy } = aim.examine(this.geometry, puzzle);
      if (!isTooEasy && !reached.includes(BLANK)) return true;
      for (const cell of orbit) puzzle[cell] = BLANK;
    }
    return false;
  }

  /** Whether a few guesses show that a puzzle has stayed unique without an orbit. */
  private isUnique(puzzle: Grid, orbit: Orbit, solution: Grid): boolean {
    if (this.loose.solution !== solution) this.loose = { solution, sets: [] };
    const { sets } = this.loose;
    if (sets.some((cells) => cells.every((cell) => puzzle[cell] === BLANK))) return false;
    const remember = (other: Grid): boolean =>
      sets.push(this.geometry.cells.filter((cell) => other[cell] !== solution[cell])) > 0;
    return orbit.every((cell) => {
      const struck = this.struck.fill(0);
      struck[cell] = digitBit(solution[cell]);
      return this.solver.each(puzzle, remember, { struck, maxGuesses: GUESSES_TO_PROVE }) === 'exhausted';
    });
  }
}

function copy(orbit: Orbit, from: Grid, to: Grid): void {
  for (const cell of orbit) to[cell] = from[cell];
}

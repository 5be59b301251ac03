import type { Random } from '@deduce/core';
import type { DigitSet, Grid } from '@deduce/core/sudoku';
import { countOf, lowestOf } from './digit-sets.ts';
import { Guesser } from './guess.ts';
import { Network, type Wiring } from './network.ts';

/** The guesses after which a search gives up. A limit in guesses, unlike one in time, is the same on every machine. */
export const DEFAULT_MAX_GUESSES = 5_000_000;

export interface SearchOptions {
  maxGuesses?: number;
  /** Tries digits in a random order, for a random solution. */
  random?: Random;
}

/** `exhausted`: every solution was seen. `stopped`: the visitor had enough. `undecided`: the guesses ran out. */
export type SearchEnd = 'exhausted' | 'stopped' | 'undecided';

/** Receives each solution, and returns true to end the search. */
export type VisitSolution = (solution: Grid) => boolean;

/** A depth-first search. One serves any number of grids of its geometry. */
export class Search {
  /** How many guesses the last run made. */
  guesses = 0;
  private readonly wiring: Wiring;
  private readonly network: Network;
  /** The candidates before the guess at each depth. */
  private readonly frames: Uint16Array[] = [];

  constructor(wiring: Wiring) {
    this.wiring = wiring;
    this.network = new Network(wiring);
  }

  run(start: Uint16Array, visit: VisitSolution, options: SearchOptions): SearchEnd {
    const { maxGuesses = DEFAULT_MAX_GUESSES, random } = options;
    const { network, frames } = this;
    const { candidates } = network;
    const guesser = new Guesser(this.wiring);
    /** The cell and the digit of the guess at each depth. */
    const path: number[] = [];
    let isSound = network.load(start);
    this.guesses = 0;
    for (;;) {
      let cell = isSound ? guesser.choose(candidates) : -1;
      if (cell >= 0) {
        if (this.guesses === maxGuesses) return 'undecided';
        this.guesses++;
        const digit = pick(candidates[cell], random);
        (frames[path.length >> 1] ??= new Uint16Array(candidates.length)).set(candidates);
        path.push(cell, digit);
        network.narrow(cell, digit);
      } else {
        if (isSound && visit(gridOf(candidates))) return 'stopped';
        if (path.length === 0) return 'exhausted';
        const digit = path.pop()!;
        cell = path.pop()!;
        candidates.set(frames[path.length >> 1]);
        network.narrow(cell, ~digit);
      }
      isSound = network.settle();
      if (!isSound) guesser.blame(cell, network.culprits);
    }
  }
}

/** One digit of a set: the lowest, or a random one. */
function pick(digits: DigitSet, random?: Random): DigitSet {
  for (let skipped = random?.below(countOf(digits)) ?? 0; skipped > 0; skipped--) digits &= digits - 1;
  return digits & -digits;
}

function gridOf(candidates: Uint16Array): Grid {
  const grid = new Uint8Array(candidates.length);
  for (let cell = 0; cell < grid.length; cell++) grid[cell] = lowestOf(candidates[cell]);
  return grid;
}

import type { Random } from '@deduce/core';
import type { Cell, DigitSet, Grid } from '@deduce/core/sudoku';
import { countOf, lowestOf } from './digit-sets.ts';
import { Guesser } from './guess.ts';
import { Network, type Wiring } from './network.ts';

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
  private readonly network: Network;
  /** It is made at the first guess, which most puzzles never need. */
  private guesser: Guesser | undefined;
  /** The state before the guess at each depth. */
  private readonly frames: Int32Array[] = [];

  constructor(wiring: Wiring) {
    this.network = new Network(wiring);
  }

  run(start: Uint16Array, visit: VisitSolution, options: SearchOptions): SearchEnd {
    const { maxGuesses = Infinity, random } = options;
    const { network, frames } = this;
    const { state } = network;
    this.guesses = 0;
    if (!network.load(start)) return 'exhausted';
    if (network.isSolved()) return visit(gridOf(state, start.length)) ? 'stopped' : 'exhausted';
    const guesser = (this.guesser ??= new Guesser(network)).reset();
    /** The cell and the digit of the guess at each depth. */
    const path: number[] = [];
    for (let isSound = true; ;) {
      let cell: Cell;
      let digit: DigitSet;
      let before: Int32Array;
      if (isSound && !network.isSolved()) {
        if (this.guesses === maxGuesses) return 'undecided';
        this.guesses++;
        guesser.choose();
        cell = guesser.cell;
        digit = random === undefined ? guesser.digit : pick(state[cell], random);
        before = frames[path.length >> 1] ??= new Int32Array(state.length);
        before.set(state);
        path.push(cell, digit);
        network.narrow(cell, digit);
      } else {
        if (isSound && visit(gridOf(state, start.length))) return 'stopped';
        if (path.length === 0) return 'exhausted';
        digit = path.pop()!;
        cell = path.pop()!;
        before = frames[path.length >> 1];
        state.set(before);
        network.narrow(cell, ~digit);
      }
      isSound = network.settle();
      if (!isSound) guesser.blame(cell, digit, before);
    }
  }
}

function pick(digits: DigitSet, random: Random): DigitSet {
  for (let skipped = random.below(countOf(digits)); skipped > 0; skipped--) digits &= digits - 1;
  return digits & -digits;
}

function gridOf(state: Int32Array, cellCount: number): Grid {
  const grid = new Uint8Array(cellCount);
  for (let cell = 0; cell < cellCount; cell++) grid[cell] = lowestOf(state[cell]);
  return grid;
}

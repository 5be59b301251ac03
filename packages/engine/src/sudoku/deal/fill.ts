// A random solution. The solver could find one too, but which one would depend on its order of guesses; and to ask it
// whether some regions have a solution at all can take very long. Seeds rely on every choice that is made here.
import type { Random } from '@deduce/core';
import type { Cell, DigitSet, Grid } from '@deduce/core/sudoku';
import { countBits, lowestBit } from '../../bits.ts';
import type { Singles } from './singles.ts';

/** After this many dead ends, the search takes back all its guesses, and keeps only what it has learnt. */
const DEAD_ENDS_A_RUN = 16;
/** Regions that take more runs than this are better drawn afresh. */
const MOST_RUNS = 10;
/** In a house's word of `scarce`, how far the digits with three places are shifted from those with two. */
const THREE = 16;

interface Guess {
  cell: Cell;
  digit: DigitSet;
}

/**
 * Guesses and singles fill most grids. From its first dead end, which jigsaws soon meet, the search also uses locked
 * candidates, and guesses where the dead ends have been.
 */
class Filler {
  private readonly singles: Singles;
  private readonly random: Random;
  private readonly size: number;
  /** Ties go to the earlier of these, so they favour no part of the grid. */
  private readonly cells: readonly Cell[];
  /** How many dead ends each of `Singles.culprit`'s values was in. */
  private readonly blame: number[];
  /** For each house, the digits that had two or three places when it was last looked at. */
  private scarce: number[];
  private deadEnds = 0;

  constructor(singles: Singles, random: Random) {
    const { size, cells, houses } = singles.geometry;
    this.singles = singles;
    this.random = random;
    this.size = size;
    this.cells = random.shuffle([...cells]);
    this.blame = new Array<number>(cells.length + houses.length * size).fill(0);
    this.scarce = houses.map(() => 0);
  }

  /** Completes the grid of `singles`, and says whether it did. */
  complete(): boolean {
    const { singles, blame } = this;
    const path: { guess: Guess; scarce: number[] }[] = [];
    for (;;) {
      if (this.settle()) {
        const guess = this.choose();
        if (guess === undefined) return true;
        singles.save(path.length);
        path.push({ guess, scarce: this.scarce.slice() });
        singles.give(guess.cell, lowestBit(guess.digit) + 1);
        continue;
      }
      if (path.length === 0 || ++this.deadEnds === MOST_RUNS * DEAD_ENDS_A_RUN) return false;
      blame[path.at(-1)!.guess.cell]++;
      blame[singles.culprit]++;
      const isRestart = this.deadEnds % DEAD_ENDS_A_RUN === 0 && path.length > 1;
      const [{ guess, scarce }] = path.splice(isRestart ? 0 : -1);
      singles.restore(path.length);
      this.scarce = scarce;
      if (!isRestart) singles.strike(guess.cell, guess.digit);
    }
  }

  private settle(): boolean {
    while (this.singles.settle()) if (this.deadEnds === 0 || !this.lockCandidates()) return true;
    return false;
  }

  /** Strikes each scarce digit from the cells that see all its places in a house, and says whether there were any. */
  private lockCandidates(): boolean {
    const { singles, scarce, size } = this;
    const { state, houseCells } = singles;
    let hasStruck = false;
    for (let house = 0; house < scarce.length; house++) {
      let [once, twice, thrice, more] = [0, 0, 0, 0];
      for (let at = house * size; at < (house + 1) * size; at++) {
        const digits = state[houseCells[at]];
        more |= thrice & digits;
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
      }
      const now = (twice & ~thrice) | ((thrice & ~more) << THREE);
      const fresh = now & ~scarce[house];
      scarce[house] = now;
      for (let rest = (fresh | (fresh >>> THREE)) & 0xffff; rest !== 0; rest &= rest - 1) {
        hasStruck = singles.strikeSeers(this.placesOf(house, rest & -rest), rest & -rest) || hasStruck;
      }
    }
    return hasStruck;
  }

  /** A guess for the cell, or the digit of a house, that has most blame and fewest options; none if the grid is full. */
  private choose(): Guess | undefined {
    const { singles, cells, blame, scarce, size, random } = this;
    let best = -1;
    let bestScore = 0;
    for (const cell of cells) {
      const candidates = singles.candidatesOf(cell);
      if (candidates === 0) continue;
      const score = (1 + blame[cell]) / countBits(candidates);
      if (score <= bestScore) continue;
      best = cell;
      bestScore = score;
      if (this.deadEnds === 0 && score === 1 / 2) break;
    }
    if (best < 0) return undefined;
    for (let house = 0; this.deadEnds > 0 && house < scarce.length; house++) {
      for (let rest = scarce[house]; rest !== 0; rest &= rest - 1) {
        const culprit = cells.length + house * size + (lowestBit(rest) % THREE);
        const score = (1 + blame[culprit]) / (lowestBit(rest) < THREE ? 2 : 3);
        if (score <= bestScore) continue;
        best = culprit;
        bestScore = score;
      }
    }
    if (best >= cells.length) {
      const digit = 1 << (best % size);
      const places = this.placesOf(Math.floor((best - cells.length) / size), digit);
      return { cell: places[random.below(places.length)], digit };
    }
    let digits = singles.candidatesOf(best);
    for (let skipped = random.below(countBits(digits)); skipped > 0; skipped--) digits &= digits - 1;
    return { cell: best, digit: digits & -digits };
  }

  private placesOf(house: number, digit: DigitSet): Cell[] {
    const { state, geometry } = this.singles;
    const places: Cell[] = [];
    for (const cell of geometry.houses[house]) if ((state[cell] & digit) !== 0) places.push(cell);
    return places;
  }
}

/** A random way to fill the houses around some digits that do not clash; `undefined` if none turns up soon. */
export function fillAround(singles: Singles, digits: Grid, random: Random): Grid | undefined {
  singles.load(digits);
  return new Filler(singles, random).complete() ? singles.grid() : undefined;
}

/** A random way to fill the houses; `undefined` if none turns up soon. */
export function fillHouses(singles: Singles, random: Random): Grid | undefined {
  const { size, digits, houses } = singles.geometry;
  singles.clear();
  // Any digits do for one row, and with them a search need not refute each relabelling.
  random.shuffle([...digits]).forEach((digit, at) => singles.give(houses[size >> 1][at], digit));
  return new Filler(singles, random).complete() ? singles.grid() : undefined;
}

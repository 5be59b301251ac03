import type { Random } from '@deduce/core';
import {
  type Cell,
  CLASSIC,
  CLASSIC_GEOMETRY,
  digitBit,
  type DigitSet,
  emptyGrid,
  type Grid,
} from '@deduce/core/sudoku';
import { countBits, lowestBit } from '../../bits.ts';
import { ALL_DIGITS, COLUMN, REGION, ROW } from './houses.ts';

/** Regions 1, 5 and 9 share no row or column, so any digits in them go together. */
const DIAGONAL_REGIONS = [18, 22, 26].map((house) => CLASSIC_GEOMETRY.houses[house]);
const OTHER_CELLS = CLASSIC_GEOMETRY.cells.filter((cell) => CLASSIC.regions[cell] % 4 !== 0);

/** The digits that each of the 27 houses holds, for a search that places digits and takes them back. */
class HouseDigits {
  readonly held = new Uint16Array(27);

  /** The digits that none of a cell's houses holds. */
  candidates(cell: Cell): DigitSet {
    return ALL_DIGITS & ~(this.held[ROW[cell]] | this.held[COLUMN[cell]] | this.held[REGION[cell]]);
  }

  /** Places a digit, given as its bit, or takes it back. */
  toggle(cell: Cell, bit: DigitSet): void {
    this.held[ROW[cell]] ^= bit;
    this.held[COLUMN[cell]] ^= bit;
    this.held[REGION[cell]] ^= bit;
  }
}

function randomBit(set: DigitSet, random: Random): DigitSet {
  const size = countBits(set);
  let rest = set;
  for (let skip = size > 1 ? random.below(size) : 0; skip > 0; skip--) rest &= rest - 1;
  return rest & -rest;
}

/** Fills `cells` from `done` on, always taking next a cell with fewest candidates. Reorders them as it goes. */
function fill(grid: Grid, houses: HouseDigits, cells: number[], done: number, random: Random): boolean {
  if (done === cells.length) return true;
  let best = done;
  for (let index = done, fewest = 10; index < cells.length && fewest > 1; index++) {
    const size = countBits(houses.candidates(cells[index]));
    if (size < fewest) {
      fewest = size;
      best = index;
    }
  }
  const cell = cells[best];
  cells[best] = cells[done];
  cells[done] = cell;

  for (let untried = houses.candidates(cell); untried !== 0;) {
    const bit = randomBit(untried, random);
    untried ^= bit;
    grid[cell] = lowestBit(bit) + 1;
    houses.toggle(cell, bit);
    if (fill(grid, houses, cells, done + 1, random)) return true;
    houses.toggle(cell, bit);
  }
  return false;
}

/** A solved grid that depends on `random` alone. Seeds and links rely on every draw, so their order must not change. */
export function randomSolution(random: Random): Grid {
  const grid = emptyGrid();
  const houses = new HouseDigits();
  for (const region of DIAGONAL_REGIONS) {
    const digits = random.shuffle(CLASSIC_GEOMETRY.digits.slice());
    for (let index = 0; index < 9; index++) {
      grid[region[index]] = digits[index];
      houses.toggle(region[index], digitBit(digits[index]));
    }
  }
  // Shuffled, so that ties favour no band. Should the three regions have no completion, others are drawn.
  return fill(grid, houses, random.shuffle(OTHER_CELLS.slice()), 0, random) ? grid : randomSolution(random);
}

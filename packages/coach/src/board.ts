import {
  ALL_DIGITS,
  BLANK,
  type Candidate,
  type Cell,
  CELL_COUNT,
  type Digit,
  type DigitSet,
  type Grid,
  type House,
  type Position,
} from '@deduce/core/sudoku';
import { lowest } from './bits.ts';
import { BAND_SIZE, CellSet } from './cell-set.ts';
import {
  CELL_HOUSES,
  CELL_PLACES,
  cellsAt,
  CLASSIC,
  commonPeers,
  type Geometry,
  HOUSE_COUNT,
  peerSet,
  type Places,
} from './geometry.ts';
import type { Step } from './step.ts';

/**
 * A position as techniques read it. The candidates are held three ways (by cell, by digit and house, and by digit),
 * and `place` and `remove` keep the three in step. Techniques read the arrays and never write to them.
 */
export class Board {
  readonly geometry: Geometry = CLASSIC;
  readonly givens: Grid = new Uint8Array(CELL_COUNT);
  readonly grid: Grid = new Uint8Array(CELL_COUNT);
  /** The `DigitSet` of each cell; empty for a filled one. */
  readonly candidates = new Uint16Array(CELL_COUNT);
  /** `places[(digit - 1) * 27 + house]`: where the digit is a candidate in the house; empty once it is placed there. */
  private readonly places = new Uint16Array(9 * HOUSE_COUNT);
  /** `bands[(digit - 1) * 3 + band]`: the cells where the digit is a candidate. */
  private readonly bands = new Int32Array(9 * 3);
  /** The blank `Places` of each house. */
  readonly blanks = new Uint16Array(HOUSE_COUNT);
  /** The `DigitSet` that each house still lacks. */
  readonly missing = new Uint16Array(HOUSE_COUNT);
  blankCount = 0;

  /** Starts again from a grid without clashes, less the `DigitSet` struck from each cell. */
  load(grid: Grid, struck?: Uint16Array, givens: Grid = grid): this {
    const { missing } = this;
    this.givens.set(givens);
    this.grid.set(grid);
    this.candidates.fill(0);
    this.places.fill(0);
    this.bands.fill(0);
    this.blanks.fill(0);
    missing.fill(ALL_DIGITS);
    this.blankCount = 0;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (grid[cell] === BLANK) continue;
      for (let at = cell * 3; at < cell * 3 + 3; at++) missing[CELL_HOUSES[at]] &= ~(1 << (grid[cell] - 1));
    }
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (grid[cell] !== BLANK) continue;
      let digits = struck === undefined ? ALL_DIGITS : ALL_DIGITS & ~struck[cell];
      for (let at = cell * 3; at < cell * 3 + 3; at++) {
        digits &= missing[CELL_HOUSES[at]];
        this.blanks[CELL_HOUSES[at]] |= CELL_PLACES[at];
      }
      for (; digits !== 0; digits &= digits - 1) this.toggle(cell, lowest(digits));
      this.blankCount++;
    }
    return this;
  }

  /** Whether a digit is a candidate in a cell. */
  has(cell: Cell, digit: Digit): boolean {
    return (this.candidates[cell] & (1 << (digit - 1))) !== 0;
  }

  /** Where a digit is a candidate in a house. */
  placesOf(digit: Digit, house: House): Places {
    return this.places[(digit - 1) * HOUSE_COUNT + house];
  }

  /** The cells of a house where a digit is a candidate. */
  cellsOf(digit: Digit, house: House): Cell[] {
    return cellsAt(house, this.placesOf(digit, house));
  }

  /** The candidates for a digit in a house, but for those at some places. */
  candidatesOutside(digit: Digit, house: House, places: Places): Candidate[] {
    return cellsAt(house, this.placesOf(digit, house) & ~places).map((cell) => ({ cell, digit }));
  }

  /** Every cell where a digit is a candidate. */
  cellSetOf(digit: Digit): CellSet {
    const at = (digit - 1) * 3;
    return new CellSet(this.bands[at], this.bands[at + 1], this.bands[at + 2]);
  }

  /** The candidates for a digit that see every one of `cells`: those that go if one of `cells` must hold it. */
  seeingAll(digit: Digit, cells: readonly Cell[]): Candidate[] {
    const seeing = commonPeers(cells, this.cellSetOf(digit));
    return seeing.isEmpty() ? [] : seeing.cells().map((cell) => ({ cell, digit }));
  }

  /** The candidates that `cells` have among `digits`, cell by cell. */
  candidatesIn(cells: readonly Cell[], digits: DigitSet = ALL_DIGITS): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells) {
      for (let rest = this.candidates[cell] & digits; rest !== 0; rest &= rest - 1) {
        found.push({ cell, digit: lowest(rest) + 1 });
      }
    }
    return found;
  }

  /** Fills a blank cell, and takes the digit from its peers. */
  place(cell: Cell, digit: Digit): void {
    const index = digit - 1;
    for (let rest = this.candidates[cell]; rest !== 0; rest &= rest - 1) this.toggle(cell, lowest(rest));
    const { top, middle, bottom } = peerSet(cell);
    this.clear(index, 0, top);
    this.clear(index, 1, middle);
    this.clear(index, 2, bottom);
    for (let at = cell * 3; at < cell * 3 + 3; at++) {
      this.blanks[CELL_HOUSES[at]] &= ~CELL_PLACES[at];
      this.missing[CELL_HOUSES[at]] &= ~(1 << index);
    }
    this.grid[cell] = digit;
    this.blankCount--;
  }

  /** Takes a candidate away, if it is there. */
  remove(cell: Cell, digit: Digit): void {
    if (this.has(cell, digit)) this.toggle(cell, digit - 1);
  }

  /** Makes a step's move. */
  apply(step: Step): void {
    for (const { cell, digit } of step.remove) this.remove(cell, digit);
    for (const { cell, digit } of step.place) this.place(cell, digit);
  }

  /** The board as a position of the puzzle `givens`. */
  position(givens: Grid): Position {
    const grid = this.grid.slice();
    const valid = new Board().load(grid).candidates;
    return { givens, grid, struck: valid.map((digits, cell) => digits & ~this.candidates[cell]) };
  }

  /** Takes a digit from some cells of one band. */
  private clear(digitIndex: number, band: number, cells: number): void {
    for (let rest = this.bands[digitIndex * 3 + band] & cells; rest !== 0; rest &= rest - 1) {
      this.toggle(band * BAND_SIZE + lowest(rest), digitIndex);
    }
  }

  private toggle(cell: Cell, digitIndex: number): void {
    const { places } = this;
    const first = digitIndex * HOUSE_COUNT;
    const at = cell * 3;
    const band = (cell / BAND_SIZE) | 0;
    this.candidates[cell] ^= 1 << digitIndex;
    places[first + CELL_HOUSES[at]] ^= CELL_PLACES[at];
    places[first + CELL_HOUSES[at + 1]] ^= CELL_PLACES[at + 1];
    places[first + CELL_HOUSES[at + 2]] ^= CELL_PLACES[at + 2];
    this.bands[digitIndex * 3 + band] ^= 1 << (cell - band * BAND_SIZE);
  }
}

/** The board of a position. */
export function boardOf({ givens, grid, struck }: Position): Board {
  return new Board().load(grid, struck, givens);
}

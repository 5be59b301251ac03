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
  MAX_SIZE,
  type Position,
} from '@deduce/core/sudoku';
import { lowest } from './bits.ts';
import { BAND_SIZE, CellSet } from './cell-set.ts';
import { CELL_HOUSES, CELL_PLACES, CLASSIC, commonPeers, peerSet, type Places } from './geometry.ts';
import type { Layout } from './layout.ts';
import type { Step } from '../techniques/step.ts';

/** Some cells of a grid of any size. */
export type Seers = Pick<CellSet, 'has' | 'cells' | 'isEmpty'>;

/**
 * A position as techniques read it. The candidates are held three ways (by cell, by digit and house, and by digit),
 * and `place` and `remove` keep the three in step. Techniques read the arrays and never write to them.
 */
export class Board {
  readonly layout: Layout;
  readonly givens: Grid;
  readonly grid: Grid;
  /** The `DigitSet` of each cell; empty for a filled one. */
  readonly candidates: Uint16Array;
  /** `places[house * MAX_SIZE + digit - 1]`: where the digit is a candidate in the house; empty once it is placed there. */
  protected readonly places: Uint16Array;
  /** `bands[(digit - 1) * 3 + band]`: the cells where the digit is a candidate. */
  private readonly bands = new Int32Array(9 * 3);
  /** The blank `Places` of each house. */
  readonly blanks: Uint16Array;
  /** The `DigitSet` that each house still lacks. */
  readonly missing: Uint16Array;
  blankCount = 0;

  /** Any layout but the classic one needs a `VariantBoard`. */
  constructor(layout: Layout = CLASSIC) {
    const { cells, houses } = layout;
    this.layout = layout;
    this.givens = new Uint8Array(cells.length);
    this.grid = new Uint8Array(cells.length);
    this.candidates = new Uint16Array(cells.length);
    this.places = new Uint16Array(houses.length * MAX_SIZE);
    this.blanks = new Uint16Array(houses.length);
    this.missing = new Uint16Array(houses.length);
  }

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
    return this.places[house * MAX_SIZE + digit - 1];
  }

  /** The cells of a house where a digit is a candidate. */
  cellsOf(digit: Digit, house: House): Cell[] {
    return this.layout.cellsAt(house, this.placesOf(digit, house));
  }

  /** The candidates for a digit in a house, but for those at some places. */
  candidatesOutside(digit: Digit, house: House, places: Places): Candidate[] {
    return this.layout.cellsAt(house, this.placesOf(digit, house) & ~places).map((cell) => ({ cell, digit }));
  }

  /** Every cell where a digit is a candidate, on the classic grid. */
  cellSetOf(digit: Digit): CellSet {
    const at = (digit - 1) * 3;
    return new CellSet(this.bands[at], this.bands[at + 1], this.bands[at + 2]);
  }

  /** The cells that have a digit and see every one of `cells`. */
  seersOf(digit: Digit, cells: readonly Cell[]): Seers {
    return commonPeers(cells, this.cellSetOf(digit));
  }

  /** The candidates for a digit that see every one of `cells`: those that go if one of `cells` must hold it. */
  seeingAll(digit: Digit, cells: readonly Cell[]): Candidate[] {
    const seeing = this.seersOf(digit, cells);
    return seeing.isEmpty() ? [] : seeing.cells().map((cell) => ({ cell, digit }));
  }

  /** The candidates that `cells` have among `digits`, cell by cell. */
  candidatesIn(cells: readonly Cell[], digits: DigitSet = ~0): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells) {
      for (let rest = this.candidates[cell] & digits; rest !== 0; rest &= rest - 1) {
        found.push({ cell, digit: lowest(rest) + 1 });
      }
    }
    return found;
  }

  /** The candidates of `cells` that are not among some others. */
  candidatesBesides(cells: readonly Cell[], others: readonly Candidate[]): Candidate[] {
    return this.candidatesIn(cells).filter(
      ({ cell, digit }) => !others.some((each) => each.cell === cell && each.digit === digit),
    );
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
    return {
      variant: this.layout.geometry.variant,
      givens,
      grid,
      struck: valid.map((digits, cell) => digits & ~this.candidates[cell]),
    };
  }

  /** Takes a digit from some cells of one band. */
  private clear(digitIndex: number, band: number, cells: number): void {
    for (let rest = this.bands[digitIndex * 3 + band] & cells; rest !== 0; rest &= rest - 1) {
      this.toggle(band * BAND_SIZE + lowest(rest), digitIndex);
    }
  }

  protected toggle(cell: Cell, digitIndex: number): void {
    const { places } = this;
    const at = cell * 3;
    const band = (cell / BAND_SIZE) | 0;
    this.candidates[cell] ^= 1 << digitIndex;
    places[CELL_HOUSES[at] * MAX_SIZE + digitIndex] ^= CELL_PLACES[at];
    places[CELL_HOUSES[at + 1] * MAX_SIZE + digitIndex] ^= CELL_PLACES[at + 1];
    places[CELL_HOUSES[at + 2] * MAX_SIZE + digitIndex] ^= CELL_PLACES[at + 2];
    this.bands[digitIndex * 3 + band] ^= 1 << (cell - band * BAND_SIZE);
  }
}

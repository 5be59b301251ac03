import {
  BLANK,
  type Candidate,
  type Cell,
  type Digit,
  digitBit,
  type DigitSet,
  type Geometry,
  geometryOf,
  type Grid,
  type House,
  MAX_SIZE,
  type Position,
} from '@deduce/core/sudoku';
import { keepValid } from '@deduce/engine/sudoku';
import { isSized, lowest, size } from './bits.ts';
import { inCells, isSame, type Move } from './candidates.ts';
import { type Places, type Tables, tablesOf } from './tables.ts';

/**
 * A position of any size and rules, as techniques read it. Its candidates are AutoScan's, less those that were removed.
 * They are held by cell, and by digit and house, and `place` and `remove` keep the two in step. Techniques read the
 * arrays and never write to them.
 */
export class Board {
  readonly tables: Tables;
  readonly geometry: Geometry;
  readonly givens: Grid;
  readonly grid: Grid;
  /** The `DigitSet` of each cell; empty for a filled one. */
  readonly candidates: Uint16Array;
  /** The blank `Places` of each house. */
  readonly blanks: Uint16Array;
  /** The `DigitSet` that each house still lacks. */
  readonly missing: Uint16Array;
  blankCount = 0;
  /** For each house and digit, a bit for each search that has found nothing there since it last changed. */
  readonly fruitlessHouses: Int32Array;
  readonly fruitlessDigits = new Int32Array(MAX_SIZE + 1);
  /** `places[house * MAX_SIZE + digit - 1]`: where the digit is a candidate in the house; empty once it is placed there. */
  private readonly places: Uint16Array;
  /** `holders[row * MAX_SIZE + digit - 1]`: the cell of the row that the digit fills, if one does. */
  private readonly holders = new Uint8Array(MAX_SIZE * MAX_SIZE);
  /** Where the next candidates of some cells are worked out. */
  private readonly valid: Uint16Array;

  constructor(geometry: Geometry) {
    const { cellCount, houses } = geometry;
    this.tables = tablesOf(geometry);
    this.geometry = this.tables.geometry;
    [this.givens, this.grid] = [new Uint8Array(cellCount), new Uint8Array(cellCount)];
    [this.candidates, this.valid] = [new Uint16Array(cellCount), new Uint16Array(cellCount)];
    [this.blanks, this.missing] = [new Uint16Array(houses.length), new Uint16Array(houses.length)];
    this.places = new Uint16Array(houses.length * MAX_SIZE);
    this.fruitlessHouses = new Int32Array(houses.length);
  }

  /** Starts again from a grid without clashes, less the `DigitSet` struck from each cell. */
  load(start: Grid, struck?: Uint16Array, givens: Grid = start): this {
    const { grid, missing, blanks, valid, geometry } = this;
    const { starts, cellHouses, cellPlaces } = this.tables;
    this.givens.set(givens);
    grid.set(start);
    for (const array of [this.candidates, this.places, this.fruitlessHouses, this.fruitlessDigits, blanks, valid])
      array.fill(0);
    missing.fill(geometry.allDigits);
    this.blankCount = 0;
    for (let cell = 0; cell < grid.length; cell++) {
      const bit = digitBit(grid[cell]);
      if (bit === 0) continue;
      this.holders[cellHouses[starts[cell]] * MAX_SIZE + grid[cell] - 1] = cell;
      for (let at = starts[cell], end = starts[cell + 1]; at < end; at++) missing[cellHouses[at]] &= ~bit;
    }
    for (let cell = 0; cell < grid.length; cell++) {
      if (grid[cell] !== BLANK) continue;
      let digits = struck === undefined ? ~0 : ~struck[cell];
      for (let at = starts[cell], end = starts[cell + 1]; at < end; at++) {
        digits &= missing[cellHouses[at]];
        blanks[cellHouses[at]] |= cellPlaces[at];
      }
      valid[cell] = digits;
      this.blankCount++;
    }
    for (const condition of this.tables.conditions) keepValid(condition, grid, valid, geometry);
    for (let cell = 0; cell < grid.length; cell++) this.toggle(cell, valid[cell]);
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

  /** The digits that have from `least` to `most` places in a house. */
  digitsWith(house: House, least: number, most: number): DigitSet {
    const { places } = this;
    let digits = 0;
    for (let at = 0, end = this.geometry.size; at < end; at++)
      digits |= isSized(places[house * MAX_SIZE + at], least, most) << at;
    return digits;
  }

  /** The cells that a digit fills, in order. */
  holdersOf(digit: Digit): Cell[] {
    const cells: Cell[] = [];
    for (let row = 0, end = this.geometry.size; row < end; row++)
      if ((this.missing[row] & digitBit(digit)) === 0) cells.push(this.holders[row * MAX_SIZE + digit - 1]);
    return cells;
  }

  /** The cells of a house where a digit is a candidate. */
  cellsOf(digit: Digit, house: House): Cell[] {
    return this.tables.cellsAt(house, this.placesOf(digit, house));
  }

  /** The cells that have this many candidates. */
  cellsWith(count: number): Cell[] {
    const { candidates } = this;
    const cells: Cell[] = [];
    for (let cell = 0; cell < candidates.length; cell++) if (size(candidates[cell]) === count) cells.push(cell);
    return cells;
  }

  /** The digits that some places of a house have between them. */
  digitsAt(house: House, places: Places): DigitSet {
    let digits = 0;
    for (let rest = places; rest !== 0; rest &= rest - 1)
      digits |= this.candidates[this.tables.firstCellAt(house, rest)];
    return digits;
  }

  /** The candidates for a digit in a house, but for those at some places. */
  candidatesOutside(digit: Digit, house: House, places: Places): Candidate[] {
    return inCells(digit, this.tables.cellsAt(house, this.placesOf(digit, house) & ~places));
  }

  /** The cells that have a digit and see every one of `cells`, in order. */
  peersWith(digit: Digit, cells: readonly Cell[]): Cell[] {
    const { peerRows } = this.tables;
    const width = this.geometry.size;
    const peers: Cell[] = [];
    for (let row = 0; row < width; row++) {
      let rest = this.placesOf(digit, row);
      for (let at = 0; at < cells.length && rest !== 0; at++) rest &= peerRows[cells[at] * width + row];
      for (; rest !== 0; rest &= rest - 1) peers.push(row * width + lowest(rest));
    }
    return peers;
  }

  /** The same as candidates: those that go if one of `cells` must hold the digit. */
  seeingAll(digit: Digit, cells: readonly Cell[]): Candidate[] {
    return inCells(digit, this.peersWith(digit, cells));
  }

  /** The candidates that `cells` have among `digits`, cell by cell. */
  candidatesIn(cells: readonly Cell[] = this.geometry.cells, digits: DigitSet = ~0): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells)
      for (let rest = this.candidates[cell] & digits; rest !== 0; rest &= rest - 1)
        found.push({ cell, digit: lowest(rest) + 1 });
    return found;
  }

  /** The candidates of `cells` that are not among some others. */
  candidatesBesides(cells: readonly Cell[], others: readonly Candidate[]): Candidate[] {
    return this.candidatesIn(cells).filter((candidate) => !others.some((each) => isSame(each, candidate)));
  }

  /** Fills a blank cell, and takes away the candidates that would now break a rule. */
  place(cell: Cell, digit: Digit): void {
    const { candidates, valid } = this;
    const { starts, cellHouses, cellPlaces, firstCellAt } = this.tables;
    const bit = digitBit(digit);
    this.toggle(cell, candidates[cell]);
    for (let at = starts[cell]; at < starts[cell + 1]; at++) {
      const house = cellHouses[at];
      for (let rest = this.placesOf(digit, house); rest !== 0; rest &= rest - 1)
        this.toggle(firstCellAt(house, rest), bit);
      this.blanks[house] &= ~cellPlaces[at];
      this.missing[house] &= ~bit;
    }
    this.grid[cell] = digit;
    this.holders[cellHouses[starts[cell]] * MAX_SIZE + digit - 1] = cell;
    this.blankCount--;
    const conditions = this.tables.conditionsOn[cell];
    if (conditions === undefined) return;
    for (const condition of conditions) {
      for (const each of condition.cells) valid[each] = candidates[each];
      keepValid(condition, this.grid, valid, this.geometry);
      for (const each of condition.cells) this.toggle(each, candidates[each] & ~valid[each]);
    }
  }

  /** Takes a candidate away, if it is there. */
  remove(cell: Cell, digit: Digit): void {
    this.toggle(cell, this.candidates[cell] & digitBit(digit));
  }

  apply({ place, remove }: Move): void {
    for (const { cell, digit } of remove) this.remove(cell, digit);
    for (const { cell, digit } of place) this.place(cell, digit);
  }

  /** The board as a position, in which what has been removed is struck. */
  position(): Position {
    const [givens, grid] = [this.givens.slice(), this.grid.slice()];
    const struck = new Board(this.geometry)
      .load(grid)
      .candidates.map((digits, cell) => digits & ~this.candidates[cell]);
    return { variant: this.geometry.variant, givens, grid, struck };
  }

  /** Adds those of some digits that a cell lacks, and takes away those that it has. */
  private toggle(cell: Cell, digits: DigitSet): void {
    const { places } = this;
    const { starts, cellHouses, cellPlaces } = this.tables;
    if (digits === 0) return;
    this.candidates[cell] ^= digits;
    for (let rest = digits; rest !== 0; rest &= rest - 1) this.fruitlessDigits[lowest(rest) + 1] = 0;
    for (let at = starts[cell], end = starts[cell + 1]; at < end; at++) {
      const first = cellHouses[at] * MAX_SIZE;
      const place = cellPlaces[at];
      this.fruitlessHouses[cellHouses[at]] = 0;
      for (let rest = digits; rest !== 0; rest &= rest - 1) places[first + lowest(rest)] ^= place;
    }
  }
}

/** The board of a position. */
export function boardOf({ variant, givens, grid, struck }: Position): Board {
  return new Board(geometryOf(variant)).load(grid, struck, givens);
}

let spare: Board | undefined;

/** A board for a short job, which holds until the next call. Making one costs more than an easy hint. */
export function spareBoard(geometry: Geometry): Board {
  if (spare?.geometry !== geometry) spare = new Board(geometry);
  return spare;
}

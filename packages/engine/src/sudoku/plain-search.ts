import { BLANK, type Cell, digitBit, type DigitSet, type Grid, HOUSES } from '@deduce/core/sudoku';
import { HouseDigits, lowestDigit, sizeOf } from './house-digits.ts';

/** After this many dead ends without a solution, the search starts to look for a house that cannot be completed. */
const PATIENCE = 64;

/** Backtracking over a grid without clashes. It plays singles first, and guesses in a cell with fewest candidates. */
export class PlainSearch {
  /** How many solutions were found. */
  count = 0;
  /** The first two of them. */
  readonly solutions: Grid[] = [];

  private readonly grid: Grid;
  private readonly limit: number;
  private readonly houses = new HouseDigits();
  /** Scratch: each cell's candidates at the current step, and none for a filled cell. */
  private readonly candidates = new Uint16Array(81);
  private deadEnds = 0;

  /** Searches at once, until it has `limit` solutions or there are no more. */
  constructor(givens: Grid, limit: number) {
    this.grid = new Uint8Array(givens);
    this.limit = limit;
    for (let cell = 0; cell < 81; cell++) this.houses.toggle(cell, digitBit(givens[cell]));
    this.step();
  }

  private step(): void {
    let best = -1;
    let fewest = 10;
    for (let cell = 0; cell < 81; cell++) {
      const blank = this.grid[cell] === BLANK;
      this.candidates[cell] = blank ? this.houses.candidates(cell) : 0;
      if (!blank) continue;
      const size = sizeOf(this.candidates[cell]);
      if (size <= 1) return this.tryEach(cell, this.candidates[cell]);
      if (size < fewest) [best, fewest] = [cell, size];
    }
    if (best < 0) return this.record();

    for (let house = 0; house < 27; house++) {
      let once = this.houses.held[house];
      let twice = once;
      for (const cell of HOUSES[house]) {
        twice |= once & this.candidates[cell];
        once |= this.candidates[cell];
      }
      if (sizeOf(once) < 9) return this.tryEach(best, 0);
      const hidden = once & ~twice;
      if (hidden === 0) continue;
      const bit = hidden & -hidden;
      for (const cell of HOUSES[house]) if (this.candidates[cell] & bit) return this.tryEach(cell, bit);
    }

    if (this.deadEnds > PATIENCE && !HOUSES.every((cells) => this.canComplete(cells))) return;
    this.tryEach(best, this.candidates[best]);
  }

  private tryEach(cell: Cell, digits: DigitSet): void {
    if (digits === 0) this.deadEnds++;
    for (let rest = digits; rest !== 0 && this.count < this.limit; rest &= rest - 1) {
      this.grid[cell] = lowestDigit(rest);
      this.houses.toggle(cell, rest & -rest);
      this.step();
      this.houses.toggle(cell, rest & -rest);
    }
    this.grid[cell] = BLANK;
  }

  private record(): void {
    if (this.count++ < 2) this.solutions.push(this.grid.slice());
    this.deadEnds = 0;
  }

  /** Whether each blank cell of a house can have a candidate of its own: a matching, by augmenting paths. */
  private canComplete(cells: readonly Cell[]): boolean {
    const holders: (Cell | undefined)[] = [];
    let asked: DigitSet = 0;
    const seat = (cell: Cell): boolean => {
      while (this.candidates[cell] & ~asked) {
        const digit = lowestDigit(this.candidates[cell] & ~asked);
        asked |= digitBit(digit);
        const holder = holders[digit];
        if (holder === undefined || seat(holder)) {
          holders[digit] = cell;
          return true;
        }
      }
      return false;
    };
    return cells.every((cell) => {
      asked = 0;
      return this.grid[cell] !== BLANK || seat(cell);
    });
  }
}

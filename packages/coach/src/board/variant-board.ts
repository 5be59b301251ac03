import {
  BLANK,
  type Cell,
  cellsThatBreak,
  type Condition,
  type Digit,
  digitBit,
  type DigitSet,
  type Grid,
  MAX_SIZE,
  type Position,
  type RuleCondition,
} from '@deduce/core/sudoku';
import { digitsIn, lowest } from './bits.ts';
import { Board, type Seers } from './board.ts';
import type { Places } from './geometry.ts';
import { housesIn } from './houses.ts';
import type { Layout } from './layout.ts';

/** A board of any size and rules. Its candidates are AutoScan's: the digits that would break no rule at once. */
export class VariantBoard extends Board {
  private readonly placesAt: Places[][];
  /** The conditions that are no house, and those on each cell. */
  private readonly conditions: RuleCondition[];
  private readonly conditionsOn: (RuleCondition[] | undefined)[];

  constructor(layout: Layout) {
    super(layout);
    const { geometry } = layout;
    this.placesAt = housesIn(geometry).placesAt;
    this.conditions = geometry.conditions.filter(
      ({ type, cells }) => type !== 'distinct' || cells.length < geometry.size,
    );
    this.conditionsOn = layout.cells.map(() => undefined);
    for (const each of this.conditions) for (const cell of each.cells) (this.conditionsOn[cell] ??= []).push(each);
  }

  override load(grid: Grid, struck?: Uint16Array, givens: Grid = grid): this {
    const { missing, candidates, blanks, placesAt } = this;
    const { cells, housesOf, geometry } = this.layout;
    this.givens.set(givens);
    this.grid.set(grid);
    this.places.fill(0);
    blanks.fill(0);
    missing.fill(geometry.allDigits);
    this.blankCount = 0;
    for (const cell of cells) for (const house of housesOf(cell)) missing[house] &= ~digitBit(grid[cell]);
    for (const cell of cells) {
      candidates[cell] = 0;
      if (grid[cell] !== BLANK) continue;
      const houses = housesOf(cell);
      let digits = geometry.allDigits & ~(struck?.[cell] ?? 0);
      for (let at = 0; at < houses.length; at++) {
        digits &= missing[houses[at]];
        blanks[houses[at]] |= placesAt[cell][at];
      }
      for (; digits !== 0; digits &= digits - 1) this.toggle(cell, lowest(digits));
      this.blankCount++;
    }
    for (const condition of this.conditions) this.obey(condition);
    return this;
  }

  override seersOf(digit: Digit, cells: readonly Cell[]): Seers {
    const { peersOf, sees } = this.layout;
    const seers = peersOf(cells[0]).filter((peer) => this.has(peer, digit) && cells.every((cell) => sees(cell, peer)));
    return { has: (cell) => seers.includes(cell), cells: () => seers, isEmpty: () => seers.length === 0 };
  }

  override place(cell: Cell, digit: Digit): void {
    const { housesOf, firstCellAt } = this.layout;
    this.keep(cell, 0);
    const houses = housesOf(cell);
    for (let at = 0; at < houses.length; at++) {
      const house = houses[at];
      for (let rest = this.placesOf(digit, house); rest !== 0; rest &= rest - 1) {
        this.toggle(firstCellAt(house, rest), digit - 1);
      }
      this.blanks[house] &= ~this.placesAt[cell][at];
      this.missing[house] &= ~digitBit(digit);
    }
    this.grid[cell] = digit;
    this.blankCount--;
    const conditions = this.conditionsOn[cell];
    if (conditions !== undefined) for (const condition of conditions) this.obey(condition);
  }

  override position(givens: Grid): Position {
    const grid = this.grid.slice();
    const valid = new VariantBoard(this.layout).load(grid).candidates;
    const struck = valid.map((digits, cell) => digits & ~this.candidates[cell]);
    return { givens, grid, struck, variant: this.layout.geometry.variant };
  }

  protected override toggle(cell: Cell, digitIndex: number): void {
    const houses = this.layout.housesOf(cell);
    const bits = this.placesAt[cell];
    this.candidates[cell] ^= 1 << digitIndex;
    for (let at = 0; at < houses.length; at++) this.places[houses[at] * MAX_SIZE + digitIndex] ^= bits[at];
  }

  /** Takes from a cell all but some digits. */
  private keep(cell: Cell, digits: DigitSet): void {
    for (let rest = this.candidates[cell] & ~digits; rest !== 0; rest &= rest - 1) this.toggle(cell, lowest(rest));
  }

  /** Takes away the candidates that would break a condition at once. */
  private obey(condition: Condition): void {
    const { grid } = this;
    const { cells } = condition;
    if (condition.type === 'distinct' || condition.type === 'combination') {
      let held = 0;
      for (const cell of cells) held |= digitBit(grid[cell]);
      let digits = condition.type === 'distinct' ? ~0 : 0;
      if (condition.type === 'combination') for (const set of condition.sets) if ((set & held) === held) digits |= set;
      for (const cell of cells) this.keep(cell, digits & ~held);
      return;
    }
    for (const cell of cells) {
      for (const digit of digitsIn(this.candidates[cell])) {
        grid[cell] = digit;
        if (cellsThatBreak(condition, grid, this.layout.digits).includes(cell)) this.toggle(cell, digit - 1);
        grid[cell] = BLANK;
      }
    }
  }
}

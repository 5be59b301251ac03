import { type Cell, type Digit, type Grid } from '@deduce/core/sudoku';
import { computed, signal } from '@preact/signals';
import type { BoardInput } from '../board/handlers.ts';

/** The digits as they stand, and the cells that are still to be checked. */
interface Draft {
  givens: Grid;
  unsure: readonly Cell[];
}

/** What the player changes in a reading. A click only selects. */
export class Corrections implements BoardInput {
  readonly cursor = signal<Cell>(0);
  readonly aimed = signal<Cell>(0);
  readonly selected = signal<Cell>();
  /** The reading, and the draft after each correction, with its cell. */
  readonly drafts = signal<readonly (Draft & { cell?: Cell })[]>([]);
  readonly draft = computed((): Draft => this.drafts.value[this.drafts.value.length - 1]);

  constructor(reading: Draft) {
    this.drafts.value = [reading];
    this.select(reading.unsure.at(0));
  }

  select(cell: Cell | undefined): void {
    this.selected.value = cell;
    this.cursor.value = cell ?? this.cursor.value;
  }

  click(cell: Cell): void {
    this.select(cell);
  }

  startDrag(cell: Cell): void {
    this.select(cell);
  }

  /** Settles the selected cell, with a digit or as it stands. From one that was unsure, it goes on to the next. */
  settle(digit?: Digit): void {
    const [cell, { givens, unsure }] = [this.selected.value, this.draft.value];
    if (cell === undefined) return;
    const left = unsure.filter((other) => other !== cell);
    const isChange = left.length < unsure.length || (digit ?? givens[cell]) !== givens[cell];
    if (isChange)
      this.drafts.value = [
        ...this.drafts.value,
        { givens: givens.with(cell, digit ?? givens[cell]), unsure: left, cell },
      ];
    if (left.length < unsure.length || digit === undefined)
      this.select(left.find((other) => other > cell) ?? left.at(0));
  }

  undo(): void {
    const { cell } = this.drafts.value[this.drafts.value.length - 1];
    if (cell === undefined) return;
    this.drafts.value = this.drafts.value.slice(0, -1);
    this.select(cell);
  }
}

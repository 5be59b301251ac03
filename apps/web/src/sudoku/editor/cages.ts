import { counted } from '@deduce/core';
import type { Cell } from '@deduce/core/sudoku';
import { computed, signal } from '@preact/signals';
import { announce } from '../../frame/messages.ts';
import { Controls } from '../input/controls.ts';
import { draft, draw, playable } from './draft.ts';

/** Cells are selected, and the sum that is typed makes them a cage. */
class CageControls extends Controls {
  /** The last cage made. More figures go on its sum for as long as nothing else has happened. */
  private readonly made = signal<{ sum?: number; selected: readonly Cell[]; history: unknown }>();
  private readonly fresh = computed(() => {
    const made = this.made.value;
    return made?.selected === this.selected.value && made.history === draft.history.value ? made : undefined;
  });

  /** Whether the sum so far is too small for its cells, and could become right with another figure. */
  get isSumUnfinished(): boolean {
    const { length } = this.selected.value;
    const sum = this.fresh.value?.sum ?? Infinity;
    return sum < (length * (length + 1)) / 2 && sum * 10 <= this.greatestSum;
  }

  /** A tap goes on with the selection if it is next to it. Otherwise it begins another, of a whole cage if it is in one. */
  override click(cell: Cell): void {
    const selected = this.fresh.value ? [] : this.selected.value;
    const { rowOf, columnOf } = this.geometry;
    const isNear = selected.some((each) => Math.hypot(rowOf(each) - rowOf(cell), columnOf(each) - columnOf(cell)) <= 1);
    const isBrowsing = !selected.includes(cell) && this.cageAt(cell) && selected.every((each) => this.cageAt(each));
    if (isNear && !isBrowsing) return this.select(cell, 'toggle');
    this.select(cell);
    this.cycle();
  }

  /** Selects the cage that the cursor is in. */
  override cycle(): void {
    const cursor = this.cursor.value;
    this.selected.value = [...(this.cageAt(cursor) ?? []).filter((cell) => cell !== cursor), cursor];
  }

  /** A figure of the sum. One that would make the sum too great for the cells begins it again. */
  override enter(figure: number): void {
    const longer = (this.fresh.value?.sum ?? 0) * 10 + figure;
    const sum = longer <= this.greatestSum ? longer : figure;
    if (sum === 0) announce('A sum cannot begin with 0.');
    else this.make(sum);
  }

  make(sum?: number): void {
    const selected = this.selected.value;
    if (selected.length === 0) return announce('Select the cells of a cage first.');
    const said = `Cage of ${counted(selected.length, 'cell')}, ${sum === undefined ? 'no sum' : `sum ${sum}`}.`;
    draw({ type: 'cage', cells: selected.toSorted((a, b) => a - b), sum }, said);
    this.made.value = { sum, selected, history: draft.history.value };
  }

  remove(): void {
    const cells = this.selected.value.filter((cell) => this.cageAt(cell));
    if (cells.length === 0) announce('Select a cage first.');
    else draw({ type: 'uncage', cells }, 'Cage removed.');
  }

  clear(): void {
    draw({ type: 'uncage', cells: [...this.geometry.cells] }, 'Cages cleared.');
  }

  /** That of a whole house: a sum that is merely wrong for its cage is kept, so that the fault can be named. */
  private get greatestSum(): number {
    const { size } = this.geometry;
    return (size * (size + 1)) / 2;
  }

  private cageAt(cell: Cell): readonly Cell[] | undefined {
    return this.geometry.variant.rules.filter((rule) => rule.type === 'cage').find(({ cells }) => cells.includes(cell))
      ?.cells;
  }
}

export const cages = new CageControls(playable);

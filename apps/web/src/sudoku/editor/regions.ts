import { counted } from '@deduce/core';
import { BLANK, boxRegions, type Cell, type Digit, NO_REGION, symbolOf } from '@deduce/core/sudoku';
import { announce } from '../../frame/messages.ts';
import { Controls } from '../input/controls.ts';
import { draw, playable } from './draft.ts';

/** Cells are selected and then given a region's number. A number that is picked first is a brush. */
class RegionControls extends Controls {
  /** The cells of the region that has this number. */
  cellsOf(number: Digit): Cell[] {
    const { cells, variant } = this.geometry;
    return cells.filter((cell) => variant.regions[cell] === number - 1);
  }

  override select(cell: Cell, how?: 'only' | 'add' | 'toggle'): void {
    super.select(cell, how);
    if (how === 'add' && this.armed.value !== undefined) this.paint(this.armed.value);
  }

  override click(cell: Cell): void {
    this.select(cell, this.armed.value === undefined ? 'toggle' : 'only');
    this.cycle();
  }

  override cycle(): void {
    if (this.armed.value !== undefined) this.enter(this.armed.value);
  }

  override press(number: Digit): void {
    if (this.armed.value === undefined && this.selected.value.length > 0) return this.enter(number);
    this.selected.value = [];
    this.armed.value = this.armed.value === number ? undefined : number;
    announce(this.armed.value === undefined ? 'Nothing picked.' : `Painting ${nameOf(number)}.`);
  }

  override enter(number: Digit): void {
    if (this.selected.value.length === 0) return announce('Select some cells first.');
    this.paint(number);
    this.selected.value = [];
  }

  clear(): void {
    draw({ type: 'region', cells: [...this.geometry.cells], regions: [NO_REGION] }, 'Regions cleared.');
  }

  makeBoxes(): void {
    const { cells, size } = this.geometry;
    draw({ type: 'region', cells: [...cells], regions: boxRegions(size) }, 'The regions are the usual ones.');
  }

  private paint(number: Digit): void {
    const cells = [...this.selected.value];
    const count = new Set([...this.cellsOf(number), ...cells]).size;
    draw({ type: 'region', cells, regions: [number - 1] }, `${counted(count, 'cell')} in ${nameOf(number)}.`);
  }
}

function nameOf(number: Digit): string {
  return number === BLANK ? 'no region' : `region ${symbolOf(number)}`;
}

export const regions = new RegionControls(playable);

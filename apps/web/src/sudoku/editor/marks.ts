import type { Cell, Point } from '@deduce/core/sudoku';
import { Controls } from '../input/controls.ts';
import { playable } from './draft.ts';
import { adjoins, grown, isGrown, siteAt, stepsBetween } from './gestures.ts';
import { pen } from './pen.ts';

/** A key has no point of its own, so it stands for one near the cell's right edge and its lower right corner. */
const KEY_POINT: Point = [0.3, 0.1];

/** Turns taps and drags on the board into moves of the pen, as its tool's gesture says. */
class MarkControls extends Controls {
  override reset(): void {
    super.reset();
    pen.drop();
  }

  override select(cell: Cell, how: 'only' | 'add' | 'toggle' = 'only'): void {
    const from = this.cursor.value;
    const work = pen.work.value;
    if (how === 'add' && !pen.isDown) this.startDrag(from, false);
    super.select(cell);
    if (how === 'add') return this.strokeTo(from, cell);
    pen.isDown = false;
    if (how === 'toggle' && work && isGrown(pen.tool.gesture)) this.tapOn(work.trace.cells, cell);
    else if (how === 'toggle') this.click(cell);
    else if (cell !== from && work?.takes === undefined) pen.drop();
  }

  override startDrag(cell: Cell, adds: boolean): void {
    const { gesture } = pen.tool;
    const work = pen.work.value;
    const cells = work?.trace.cells ?? [];
    const isOnIt = gesture === 'line' ? cells.at(-1) === cell : cells.includes(cell);
    super.select(cell);
    pen.isDown = true;
    if (gesture === 'cell') pen.place({ cells: [cell] });
    else if (!isGrown(gesture)) pen.drop();
    else if (work && (adds || work.takes === 'any' || (work.takes && isOnIt))) pen.reshape(grown(gesture, cells, cell));
    else pen.begin({ cells: [cell] });
  }

  override click(cell: Cell, _backwards?: boolean, point: Point = KEY_POINT): void {
    const { gesture } = pen.tool;
    const work = pen.work.value;
    super.select(cell);
    pen.isDown = false;
    if (!isGrown(gesture)) return pen.place(siteAt(gesture, this.geometry, cell, point));
    const here = pen.marksOn(cell);
    const isFree = gesture === 'line' || here.every((rule) => rule === work?.rule);
    const isNear = work?.takes === 'near' && isFree && adjoins(gesture, this.geometry, work.trace.cells, cell);
    if (work && (isNear || work.takes === 'any')) return this.tapOn(work.trace.cells, cell);
    // Taps go through the marks on a cell in turn. After the last, another line may start there.
    const next =
      here.at(here.findIndex((rule) => rule === work?.rule) + 1) ?? (gesture === 'line' ? undefined : here.at(0));
    if (next) pen.pick(next);
    else pen.begin({ cells: [cell] }, 'near');
  }

  override cycle(): void {
    // Outside the grid, the arrows have already chosen a place.
    if (pen.work.value?.trace.outside === undefined) this.click(this.cursor.value);
  }

  override enter(key: number): void {
    pen.enter(key);
  }

  private strokeTo(from: Cell, to: Cell): void {
    const { gesture } = pen.tool;
    const steps = stepsBetween(this.geometry, from, to);
    const cells = pen.work.value?.trace.cells;
    if (gesture === 'cell') for (const cell of steps) pen.place({ cells: [cell] });
    else if (gesture === 'edge' && this.geometry.beside(from).includes(to)) this.cross([from, to]);
    else if (isGrown(gesture) && cells) pen.reshape(steps.reduce((all, cell) => grown(gesture, all, cell), cells));
  }

  /** A drag over an edge gives its direction too. */
  private cross(cells: Cell[]): void {
    pen.place({ cells });
    if (pen.work.value?.trace.cells[0] !== cells[0]) pen.reverse();
  }

  private tapOn(cells: readonly Cell[], cell: Cell): void {
    const { gesture } = pen.tool;
    if (gesture === 'line' && cell === cells.at(-1)) return cells.length > 1 ? pen.toggleShaping() : pen.remove();
    const isTaken = gesture === 'cells' && cells.includes(cell);
    pen.reshape(isTaken ? cells.filter((each) => each !== cell) : grown(gesture, cells, cell));
  }
}

export const marks = new MarkControls(playable);

import { BLANK, type Cell, type Digit, type Grid, startPosition } from '@deduce/core/sudoku';
import { announce } from '../../frame/messages.ts';
import { focusCell } from '../board/element.ts';
import type { ClickMode } from '../input/click-mode.ts';
import { Controls } from '../input/controls.ts';
import { restoreTo } from '../open/restore.ts';
import { playable } from './draft.ts';

/** The controls of a game, but for typing as in a text: each digit or blank moves on to the next cell. */
class GivenControls extends Controls {
  protected override get usualClicks(): ClickMode {
    return 'select';
  }

  override enter(digit: Digit): void {
    this.focus(this.cursor.value);
    const { grid } = this.game.state.value;
    if (this.selected.value.some((cell) => grid[cell] !== BLANK) || digit !== BLANK) super.enter(digit, false);
    else announce('Skipped.');
    if (this.selected.value.length === 1 && this.armed.value === undefined) this.moveTo(this.cursor.value + 1);
  }

  /** Blanks the selected cells. With `backwards`, from a cell that is blank already, it blanks the one before. */
  erase(backwards: boolean): void {
    this.focus(this.cursor.value);
    const isBlank = this.selected.value.length < 2 && this.game.state.value.grid[this.cursor.value] === BLANK;
    if (isBlank && backwards) this.moveTo(this.cursor.value - 1);
    this.play({ type: 'enter', cells: [...this.selected.value], digit: BLANK });
  }

  /** After an undo, typing goes on from the first cell that it changed. */
  override step(moves: 1 | -1): void {
    const before = this.game.state.value.grid;
    super.step(moves);
    const changed = this.game.state.value.grid.findIndex((digit, cell) => digit !== before[cell]);
    if (changed >= 0) this.moveTo(changed);
  }

  /** Makes these the givens, under the same rules and in one undo step, and goes on from a cell. */
  replace(givens: Grid, said: string, next: Cell = 0): void {
    this.play(restoreTo(startPosition({ variant: this.geometry.variant, givens })), said);
    this.moveTo(next);
  }

  clear(): void {
    this.replace(new Uint8Array(this.geometry.cellCount), 'Cleared.');
  }

  moveTo(cell: Cell): void {
    this.select(Math.max(0, Math.min(this.geometry.cellCount - 1, cell)));
    // Someone who works the keypad by keyboard or screen reader stays there.
    if (document.activeElement?.closest('button') === null) focusCell(this.cursor.value);
  }
}

export const givens = new GivenControls(playable);

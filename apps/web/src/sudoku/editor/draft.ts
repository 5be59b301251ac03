import { BLANK, type Cell, CELL_COUNT, CELLS, type Digit, type Grid, startPosition } from '@deduce/core/sudoku';
import { announce } from '../../frame/messages.ts';
import { Session } from '../../storage/session.ts';
import { focusCell } from '../board/element.ts';
import { Controls } from '../controls.ts';
import { draftKind, firstDraft } from '../draft-kind.ts';
import { restoreTo } from '../restore.ts';

/** The puzzle being created, saved as a game is. */
export const draft = new Session(draftKind, firstDraft);

/** The controls of a game, but for typing as in a text: each digit or blank moves on to the next cell. */
class DraftControls extends Controls {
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
    const changed = CELLS.find((cell) => this.game.state.value.grid[cell] !== before[cell]);
    if (changed !== undefined) this.moveTo(changed);
  }

  /** Makes the draft this grid, in one undo step, and goes on from a cell. */
  replace(grid: Grid, said: string, next: Cell = 0): void {
    this.play(restoreTo(startPosition(grid)), said);
    this.moveTo(next);
  }

  private moveTo(cell: Cell): void {
    this.select(Math.max(0, Math.min(CELL_COUNT - 1, cell)));
    // Someone who works the keypad by keyboard or screen reader stays there.
    if (document.activeElement?.closest('button') === null) focusCell(this.cursor.value);
  }
}

export const controls = new DraftControls(draft);

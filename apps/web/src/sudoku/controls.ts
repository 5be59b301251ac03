import type { History } from '@deduce/core';
import {
  BLANK,
  type Cell,
  type Digit,
  hasDigit,
  nextValue,
  type SudokuMove,
  type SudokuState,
} from '@deduce/core/sudoku';
import { type ReadonlySignal, signal } from '@preact/signals';
import { announce } from '../frame/messages.ts';
import { settings } from '../storage/settings.ts';
import { changeText } from './speech.ts';

/** What the controls act on: a game, or the editor's draft. */
export interface Playable {
  readonly state: ReadonlySignal<SudokuState>;
  readonly history: ReadonlySignal<History<SudokuState, SudokuMove>>;
  play(move: SudokuMove): void;
  step(moves: number): void;
}

/** Turns clicks and keys into moves, and keeps the selection. */
export class Controls {
  /** The selected cells. The last one is where the keys act from. */
  readonly selected = signal<readonly Cell[]>([]);
  /** The cell with the board's one tab stop. */
  readonly cursor = signal<Cell>(0);
  readonly noteMode = signal(false);
  /** The digit, or `BLANK`, that clicks place when the keypad goes first. */
  readonly armed = signal<Digit>();
  readonly game: Playable;
  /** The state just after a click has filled a blank cell. */
  private afterFilling: SudokuState | undefined;

  constructor(game: Playable) {
    this.game = game;
  }

  reset(): void {
    this.selected.value = [];
    this.armed.value = this.afterFilling = undefined;
  }

  select(cell: Cell, how: 'only' | 'add' | 'toggle' = 'only'): void {
    const others = how === 'only' ? [] : this.selected.value.filter((each) => each !== cell);
    this.selected.value = how === 'toggle' && this.selected.value.includes(cell) ? others : [...others, cell];
    this.cursor.value = cell;
    this.afterFilling = undefined;
  }

  focus(cell: Cell): void {
    if (!this.selected.value.includes(cell)) this.select(cell);
  }

  /** Makes a move, and says what it did. */
  play(move: SudokuMove, said: string = ''): void {
    this.announcing(said, () => this.game.play(move));
  }

  click(cell: Cell, backwards: boolean = false): void {
    const wasFilling = this.afterFilling === this.game.state.value && this.cursor.value === cell;
    this.select(cell);
    const { grid } = this.game.state.value;
    const armed = this.armed.value;
    if (armed !== undefined) return this.enter(armed === grid[cell] && !this.noteMode.value ? BLANK : armed);
    if (this.noteMode.value || settings.value.selectOnly) return;
    this.cycle(backwards);
    if (grid[cell] === BLANK || wasFilling) this.afterFilling = this.game.state.value;
  }

  cycle(backwards: boolean = false): void {
    const cell = this.cursor.value;
    const state = this.game.state.value;
    const digit = nextValue(state, cell, { autoScan: settings.value.autoScan, backwards });
    if (state.givens[cell] !== BLANK) announce('That is a given.');
    else if (digit === state.grid[cell]) announce('A dead end: no digit is valid here.');
    else this.play({ type: 'enter', cells: [cell], digit });
  }

  /** A press on the keypad: it enters its digit, or arms it for the clicks that follow. */
  press(digit: Digit): void {
    const isDigitFirst =
      settings.value.digitFirst || this.armed.value !== undefined || this.selected.value.length === 0;
    if (isDigitFirst) this.armed.value = this.armed.value === digit ? undefined : digit;
    else this.enter(digit);
  }

  enter(digit: Digit, asNote: boolean = this.noteMode.value): void {
    const cells = [...this.selected.value];
    const { givens, grid } = this.game.state.value;
    if (cells.length === 0) announce('Select a cell first.');
    else if (cells.every((cell) => givens[cell] !== BLANK)) announce('That is a given.');
    else if (digit !== BLANK && asNote) this.note(cells, digit);
    else if (digit === BLANK && cells.every((cell) => grid[cell] === givens[cell]))
      this.play({ type: 'clear', cells }, 'Marks cleared.');
    else this.play({ type: 'enter', cells, digit });
  }

  step(moves: 1 | -1): void {
    const { cursor, moves: all } = this.game.history.value;
    const word = moves < 0 ? 'undo' : 'redo';
    if (cursor === (moves < 0 ? 0 : all.length)) announce(`Nothing to ${word}.`);
    else this.announcing(moves < 0 ? 'Undone.' : 'Redone.', () => this.game.step(moves));
  }

  private note(cells: Cell[], digit: Digit): void {
    // That click was meant to select the cell for this note, so its digit is taken back.
    if (this.afterFilling === this.game.state.value) this.game.play({ type: 'enter', cells, digit: BLANK });
    const type = settings.value.autoScan ? 'strike' : 'note';
    this.game.play({ type, cells, digit });
    const { grid, notes, struck } = this.game.state.value;
    const cell = cells.find((each) => grid[each] === BLANK);
    if (cell === undefined) announce('Only a blank cell takes notes.');
    else if (type === 'note') announce(`Note ${digit} ${hasDigit(notes[cell], digit) ? 'added' : 'removed'}.`);
    else announce(`Candidate ${digit} ${hasDigit(struck[cell], digit) ? 'struck' : 'restored'}.`);
  }

  private announcing(said: string, change: () => void): void {
    const before = this.game.state.value.grid;
    change();
    announce(`${said} ${changeText(before, this.game.state.value.grid)}`.trim());
  }
}

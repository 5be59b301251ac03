import {
  BLANK,
  type Cell,
  type Digit,
  type Geometry,
  geometryOf,
  hasDigit,
  isClassic,
  nextValue,
  type SudokuMove,
  symbolOf,
  TOGGLED,
} from '@deduce/core/sudoku';
import { computed, signal } from '@preact/signals';
import { announce } from '../../frame/messages.ts';
import { settings } from '../../storage/settings.ts';
import { type ClickMode, clickMode } from './click-mode.ts';
import { Marker } from './marker.ts';
import { changeText, fogText } from './speech.ts';
import { type Playable, Steps } from './steps.ts';

/** The settings that decide what a click or a key does. */
export interface Manner {
  autoScan: boolean;
  clicks: ClickMode;
}

/** The words for each kind of mark: its name, going on, and coming off. */
const TOGGLES = {
  note: ['Note', 'added', 'removed'],
  corner: ['Corner mark', 'added', 'removed'],
  strike: ['Candidate', 'struck', 'restored'],
};

/** Turns clicks and keys into moves, and keeps the selection. */
export class Controls {
  /** The selected cells. The last one is where the keys act from. */
  readonly selected = signal<readonly Cell[]>([]);
  /** The cell with the board's one tab stop. */
  readonly cursor = signal<Cell>(0);
  /** The cell that the next click is likely to land on: the one under a finger, or the one selected last. */
  readonly aimed = signal<Cell>(0);
  readonly noteMode = signal(false);
  /** The digit, or `BLANK`, that the next click places. With Digit first on, it stays for the clicks after that. */
  readonly armed = signal<Digit>();
  readonly marker = new Marker(this);
  readonly game: Playable;
  private readonly steps: Steps;

  constructor(game: Playable) {
    this.game = game;
    this.steps = new Steps(game);
    // The selection must go before a smaller board is drawn.
    computed(() => this.geometry.size).subscribe(() => {
      this.reset();
      this.cursor.value = this.aimed.value = 0;
    });
  }

  get geometry(): Geometry {
    return geometryOf(this.game.state.value.variant);
  }

  get manner(): Manner {
    return { autoScan: settings.value.autoScan, clicks: clickMode(this.usualClicks) };
  }

  /** What a click does until the player chooses. Under other rules, players tap a cage just to read it. */
  protected get usualClicks(): ClickMode {
    const { variant } = this.geometry;
    return isClassic(variant) && !(variant.about?.drawings ?? variant.about?.hidden) ? 'cycle' : 'select';
  }

  /** Whether the board is only being looked at for now, so that a click selects whatever the mode. */
  protected get isOnShow(): boolean {
    return false;
  }

  reset(): void {
    this.selected.value = [];
    this.armed.value = this.marker.highlight.value = undefined;
    this.marker.isOpen.value = false;
    this.steps.endRun();
  }

  select(cell: Cell, how: 'only' | 'add' | 'toggle' = 'only'): void {
    if (how !== 'only') this.takeBackClick();
    if (cell !== this.cursor.value) this.steps.endRun();
    const others = how === 'only' ? [] : this.selected.value.filter((each) => each !== cell);
    this.selected.value = how === 'toggle' && this.selected.value.includes(cell) ? others : [...others, cell];
    this.cursor.value = this.aimed.value = this.selected.value.at(-1) ?? cell;
  }

  /** A drag makes a selection of its own, and leaves the digit of any click before it. */
  startDrag(cell: Cell, adds: boolean): void {
    this.steps.endRun();
    this.select(cell, adds ? 'add' : 'only');
  }

  /** A dialog that has just started a game hands the focus back to the last board, which may be a larger one. */
  focus(cell: Cell): void {
    if (cell < this.geometry.cellCount && !this.selected.value.includes(cell)) this.select(cell);
  }

  /** Makes a move, and says what it did. */
  play(move: SudokuMove, said: string = ''): void {
    this.announcing(said, () => this.steps.play(move));
  }

  /** One click may have been meant only to select its cell. Several have chosen a digit. */
  takeBackClick(): void {
    if (this.steps.clicks === 1) this.announcing('Taken back.', () => this.takeBackRun());
    this.steps.endRun();
  }

  click(cell: Cell, backwards: boolean = false): void {
    // Selecting a cell may close a hint, and that click still writes nothing.
    const { isOnShow } = this;
    this.select(cell);
    const cycles = this.manner.clicks === 'cycle' && !this.noteMode.value;
    if (!isOnShow && (cycles || this.armed.value !== undefined)) this.cycle(backwards);
  }

  /** Gives the cursor's cell the armed digit, or else its next value. */
  cycle(backwards: boolean = false): void {
    if (this.marker.isOpen.value) return;
    if (this.armed.value !== undefined) return this.placeArmed(this.armed.value);
    const cell = this.cursor.value;
    const state = this.game.state.value;
    const digit = nextValue(state, cell, { autoScan: this.manner.autoScan, backwards });
    if (state.givens[cell] !== BLANK) announce('That is a given.');
    else if (digit === state.grid[cell]) announce('A dead end: no digit is valid here.');
    else this.announcing('', () => this.steps.click({ type: 'enter', cells: [cell], digit }));
  }

  /** A press on the keypad: it enters its digit, or arms it if there is no cell yet or the digit goes first. */
  press(digit: Digit): void {
    if (this.manner.clicks !== 'place' && this.selected.value.length > 0) return this.enter(digit);
    this.armed.value = this.armed.value === digit ? undefined : digit;
    announce(
      this.armed.value === undefined
        ? 'Nothing picked.'
        : `${digit === BLANK ? 'Erase' : symbolOf(digit)} picked. Choose a cell.`,
    );
  }

  enter(digit: Digit, asNote: boolean = this.noteMode.value): void {
    const cells = [...this.selected.value];
    const { givens, grid } = this.game.state.value;
    if (cells.length === 0) return announce('Select a cell first.');
    if (this.manner.clicks !== 'place') this.armed.value = undefined;
    // A click on a 9 blanks it, and an Erase straight after was meant for that 9, not for the notes beneath.
    const isEmpty = this.steps.clicks === 0 && cells.every((cell) => grid[cell] === givens[cell]);
    if (cells.every((cell) => givens[cell] !== BLANK)) announce('That is a given.');
    else if (digit !== BLANK && asNote) this.note(cells, digit);
    else if (digit === BLANK && isEmpty) this.play({ type: 'clear', cells }, 'Marks cleared.');
    else this.announcing('', () => this.steps.replaceRun({ type: 'enter', cells, digit }));
  }

  step(moves: 1 | -1): void {
    const { cursor, moves: all } = this.game.history.value;
    const word = moves < 0 ? 'undo' : 'redo';
    if (cursor === (moves < 0 ? 0 : all.length)) announce(`Nothing to ${word}.`);
    else this.announcing(moves < 0 ? 'Undone.' : 'Redone.', () => this.steps.seek(moves));
  }

  /** Puts back the digit that the cursor's cell had before the clicks just made, in a step of its own. */
  private takeBackRun(): void {
    const cell = this.cursor.value;
    if (this.steps.clicks > 0) this.steps.play({ type: 'enter', cells: [cell], digit: this.steps.gridBeforeRun[cell] });
  }

  private placeArmed(digit: Digit): void {
    const isThere = this.game.state.value.grid[this.cursor.value] === digit;
    this.enter(isThere && this.manner.clicks === 'place' && !this.noteMode.value ? BLANK : digit);
  }

  private note(selected: Cell[], digit: Digit): void {
    // A note is meant for a blank cell, so any clicks just made were only to select it.
    this.takeBackRun();
    const { grid } = this.game.state.value;
    const blanks = selected.filter((cell) => grid[cell] === BLANK);
    if (blanks.length === 0) return announce('Only a blank cell takes notes.');
    const symbol = symbolOf(digit);
    const { autoScan } = this.manner;
    const open = blanks.filter((cell) =>
      this.geometry[autoScan ? 'validDigits' : 'freeDigits'](grid, cell).includes(digit),
    );
    // A strike goes only where the digit is valid: one that a peer hid would come to light later as a missing candidate.
    const cells = autoScan ? open : blanks;
    const why = autoScan && this.geometry.variant.rules.length > 0 ? 'it would break a rule' : 'a peer holds it';
    if (cells.length === 0) return announce(`${symbol} is not a candidate: ${why}.`);
    const type = autoScan ? 'strike' : settings.value.noteStyle === 'corner' ? 'corner' : 'note';
    this.steps.play({ type, cells, digit });
    const [what, on, off] = TOGGLES[type];
    const isOn = hasDigit(this.game.state.value[TOGGLED[type]][cells[0]], digit);
    announce(`${what} ${symbol} ${isOn ? on : off}${isOn && open.length === 0 ? `, hidden while ${why}` : ''}.`);
  }

  private announcing(said: string, change: () => void): void {
    const before = this.game.state.value;
    change();
    const after = this.game.state.value;
    // A given that comes out of the fog, or goes back in, is no part of the move.
    const grid = before.grid.map((digit, cell) =>
      before.givens[cell] === after.givens[cell] ? digit : after.grid[cell],
    );
    announce(`${said} ${changeText(this.geometry, grid, after.grid)}${fogText(before.variant, after.variant)}`.trim());
  }
}

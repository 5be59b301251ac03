import { counted } from '@deduce/core';
import {
  BLANK,
  candidates,
  type Cell,
  type Digit,
  type DigitSet,
  digitSet,
  digitsOf,
  type Geometry,
  hasDigit,
  type SudokuMove,
  type SudokuState,
  symbolOf,
  visibleNotes,
} from '@deduce/core/sudoku';
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { announce } from '../../frame/messages.ts';
import { COLOURS } from '../save/kind.ts';
import type { Playable } from './steps.ts';

/** The cells to light: those where a digit is a candidate, or those with two candidates. */
export type Highlight = Digit | 'pairs';

/** What a key of the keypad highlights. */
export function highlightOf(digit: Digit): Highlight {
  return digit === BLANK ? 'pairs' : digit;
}

/** Two corner marks are not a pair: the cell may take other digits too. */
export function isLit(digits: DigitSet, corners: DigitSet, highlight: Highlight): boolean {
  return highlight === 'pairs' ? digitsOf(digits).length === 2 : hasDigit(digits | corners, highlight);
}

function colourOf(state: SudokuState, cell: Cell, digit?: Digit): number {
  if (digit === undefined) return state.colours[cell];
  return state.candidateColours?.find((each) => each.cell === cell && each.digit === digit)?.colour ?? 0;
}

/** What the marker needs of the controls that own it. */
interface Owner {
  readonly game: Playable;
  readonly geometry: Geometry;
  readonly manner: { autoScan: boolean };
  readonly selected: ReadonlySignal<readonly Cell[]>;
  readonly armed: Signal<Digit | undefined>;
  play(move: SudokuMove, said: string): void;
  takeBackClick(): void;
}

/** Highlights and colours. While it is open, clicks only select and digits highlight. */
export class Marker {
  readonly isOpen = signal(false);
  /** It stays when the marker closes, so that the player can act on what it shows. */
  readonly highlight = signal<Highlight>();
  private readonly controls: Owner;
  /** For each cell, the digits and the corner marks that highlights go by. */
  private readonly shown = computed((): [DigitSet, DigitSet][] => {
    const state = this.controls.game.state.value;
    const digitsIn = this.usesCandidates ? candidates : visibleNotes;
    return this.controls.geometry.cells.map((cell) => [
      digitSet(digitsIn(state, cell)),
      digitSet(visibleNotes(state, cell, 'corners')),
    ]);
  });

  constructor(controls: Owner) {
    this.controls = controls;
  }

  /** The digit whose candidates a colour goes to; undefined when it goes to cells. */
  get digit(): Digit | undefined {
    return this.highlight.value === 'pairs' ? undefined : this.highlight.value;
  }

  /** Whether highlights go by candidates. With AutoScan off they go by the player's notes, if there are any. */
  get usesCandidates(): boolean {
    const { notes, corners } = this.controls.game.state.value;
    return this.controls.manner.autoScan || ![...notes, ...corners].some(Boolean);
  }

  toggle(): void {
    this.isOpen.value = !this.isOpen.value;
    this.controls.armed.value = undefined;
    announce(
      this.isOpen.value
        ? 'Colour mode on. A digit highlights its candidates, 0 the cells with two, and Shift with 1 to 5 colours.'
        : 'Colour mode off.',
    );
  }

  /** The same again turns the highlight off. */
  light(digit: Digit): void {
    const wanted = highlightOf(digit);
    const isOn = this.highlight.value !== wanted;
    this.highlight.value = isOn ? wanted : undefined;
    const what = wanted === 'pairs' ? 'Two candidates' : `Candidate ${symbolOf(wanted)}`;
    const found = `${what} in ${counted(this.count(wanted), 'cell')}.`;
    announce(isOn ? `${found}${this.usesCandidates ? '' : ' With AutoScan off, only notes count.'}` : 'Highlight off.');
  }

  /** How many cells a highlight lights. */
  count(highlight: Highlight): number {
    return this.shown.value.filter((digits) => isLit(...digits, highlight)).length;
  }

  /** Colours the selected cells, or the highlighted digit in them. If they all have that colour, it comes off. */
  colour(wanted: number): void {
    this.controls.takeBackClick();
    const { digit } = this;
    const state = this.controls.game.state.value;
    const selected = this.controls.selected.value;
    const cells = selected.filter((cell) => digit === undefined || isLit(...this.shown.value[cell], digit));
    if (selected.length === 0) return announce('Select a cell first.');
    if (cells.length === 0) return announce(`No selected cell has the candidate ${symbolOf(digit ?? BLANK)}.`);
    const colour = cells.every((cell) => colourOf(state, cell, digit) === wanted) ? 0 : wanted;
    const what = `${digit === undefined ? '' : `Candidate ${symbolOf(digit)} in `}${counted(cells.length, 'cell')}`;
    this.controls.play({ type: 'colour', cells, colour, digit }, `${what}: ${COLOURS[colour - 1] ?? 'no colour'}.`);
  }
}

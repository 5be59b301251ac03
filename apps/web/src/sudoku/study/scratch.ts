import { currentState, type History } from '@deduce/core';
import {
  candidates,
  type Digit,
  digitSet,
  type Position,
  type SudokuMove,
  type SudokuState,
  unmarked,
} from '@deduce/core/sudoku';
import { computed, signal } from '@preact/signals';
import { Controls, type Manner } from '../input/controls.ts';
import type { Playable } from '../input/steps.ts';

export function candidatesOf(position: Position): Uint16Array {
  return Uint16Array.from(position.grid, (_, cell) => digitSet(candidates(position, cell)));
}

function unsaved(position: Position): Playable {
  const history = signal<History<SudokuState, SudokuMove>>({ states: [unmarked(position)], moves: [], cursor: 0 });
  return {
    history,
    state: computed(() => currentState(history.value)),
    travel: (next) => (history.value = next(history.value)),
  };
}

/** The controls of a position under study. It can be highlighted and coloured, but not changed, and is never saved. */
export class Scratch extends Controls {
  constructor(position: Position) {
    super(unsaved(position));
  }

  override get manner(): Manner {
    return { autoScan: true, clicks: super.manner.clicks === 'place' ? 'place' : 'select' };
  }

  /** Moves to another position. The colours go, and the highlight stays. */
  show(position: Position): void {
    this.game.travel(() => unsaved(position).history.value);
  }

  /** A digit that is picked only lights its cells, unless the player has chosen Digit first. */
  override cycle(): void {
    if (this.armed.value !== undefined && this.manner.clicks === 'place') this.enter(this.armed.value);
  }

  override enter(digit: Digit): void {
    this.marker.light(digit);
  }
}

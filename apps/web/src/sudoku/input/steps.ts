import { currentState, type History, play, seek } from '@deduce/core';
import { type Grid, type SudokuMove, sudokuRules, type SudokuState } from '@deduce/core/sudoku';
import type { ReadonlySignal } from '@preact/signals';

type SudokuHistory = History<SudokuState, SudokuMove>;

/** What the controls act on: a game, or the editor's draft. */
export interface Playable {
  readonly state: ReadonlySignal<SudokuState>;
  readonly history: ReadonlySignal<SudokuHistory>;
  travel(next: (history: SudokuHistory) => SudokuHistory): void;
}

/** Two moves alone do not show whether they are one step: a digit typed over a clicked one is, over a typed one not. */
const RULES = { ...sudokuRules, replaces: undefined };

/** After a pause this long, a cell's digit was the player's choice, and another click begins a new step. */
const PAUSE_MS = 2000;

/**
 * Groups moves into undo steps. A quick run of clicks on a cell is one, with the digit that replaces it; all else is
 * its own. A step that has been made never vanishes, so Undo can bring back whatever the next one took away.
 */
export class Steps {
  private readonly game: Playable;
  /** The last run of clicks. It goes on for as long as the history is the one that it left. */
  private run: { before: SudokuHistory; after: SudokuHistory; clicks: number; time: number } | undefined;

  constructor(game: Playable) {
    this.game = game;
  }

  /** The length of the run in progress; 0 if there is none. */
  get clicks(): number {
    return this.run?.after === this.game.history.peek() ? this.run.clicks : 0;
  }

  /** The digits as they were before the run in progress. */
  get gridBeforeRun(): Grid {
    return currentState(this.withoutRun(this.game.history.peek())).grid;
  }

  play(move: SudokuMove): void {
    this.endRun();
    this.game.travel((history) => play(RULES, history, move));
  }

  /** Starts a run with this move, or continues it. */
  click(move: SudokuMove): void {
    if (Date.now() - (this.run?.time ?? 0) > PAUSE_MS) this.endRun();
    this.extendRun(move);
  }

  /** Ends the run with a move that takes its place. */
  replaceRun(move: SudokuMove): void {
    this.extendRun(move);
    this.endRun();
  }

  endRun(): void {
    this.run = undefined;
  }

  /** Undoes (negative) or redoes (positive). */
  seek(moves: number): void {
    this.game.travel((history) => seek(history, history.cursor + moves));
  }

  private extendRun(move: SudokuMove): void {
    const clicks = this.clicks + 1;
    this.game.travel((history) => {
      const start = this.withoutRun(history);
      // A move that leads back to where the run began would leave no step at all.
      const before = play(RULES, start, move) === start ? history : start;
      this.run = { before, after: play(RULES, before, move), clicks, time: Date.now() };
      return this.run.after;
    });
  }

  private withoutRun(history: SudokuHistory): SudokuHistory {
    return this.run?.after === history ? this.run.before : history;
  }
}

import { type History, play, seek } from '@deduce/core';
import { type SudokuMove, sudokuRules, type SudokuState } from '@deduce/core/sudoku';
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

/** Groups moves into undo steps. A run of clicks on a cell is one, with the digit that replaces it; all else is its own. */
export class Steps {
  private readonly game: Playable;
  /** The last run of clicks. It goes on for as long as the history is the one that it left. */
  private run: { before: SudokuHistory; after: SudokuHistory; clicks: number } | undefined;

  constructor(game: Playable) {
    this.game = game;
  }

  /** The length of the run in progress; 0 if there is none. */
  get clicks(): number {
    return this.run?.after === this.game.history.peek() ? this.run.clicks : 0;
  }

  play(move: SudokuMove): void {
    this.endRun();
    this.game.travel((history) => play(RULES, history, move));
  }

  /** Starts a run with this move, or continues it. */
  click(move: SudokuMove): void {
    const clicks = this.clicks + 1;
    this.game.travel((history) => {
      const before = this.withoutRun(history);
      this.run = { before, after: play(RULES, before, move), clicks };
      return this.run.after;
    });
  }

  /** Ends the run with a move that takes its place. */
  replaceRun(move: SudokuMove): void {
    this.click(move);
    this.endRun();
  }

  /** Makes it as if the run had never been, so that what could be redone before it can be redone again. */
  takeBackRun(): void {
    if (this.clicks > 0) this.game.travel((history) => this.withoutRun(history));
    this.endRun();
  }

  endRun(): void {
    this.run = undefined;
  }

  /** Undoes (negative) or redoes (positive). */
  seek(moves: number): void {
    this.game.travel((history) => seek(history, history.cursor + moves));
  }

  private withoutRun(history: SudokuHistory): SudokuHistory {
    return this.run?.after === history ? this.run.before : history;
  }
}

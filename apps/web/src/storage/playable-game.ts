import { type History, play, seek } from '@deduce/core';
import { computed, type ReadonlySignal } from '@preact/signals';
import { standingRestarts, withHint, withHistory, withRestart, withRestarts } from './counts.ts';
import { LiveGame } from './live-game.ts';
import type { Help } from './saved-game.ts';

/** What a player can do in a game. */
export class PlayableGame<Setup, State, Move, Extra> extends LiveGame<Setup, State, Move, Extra> {
  readonly paused: ReadonlySignal<boolean> = computed(() => this.game.value.isPaused === true);

  /** The one way that the history changes. */
  travel(next: (history: History<State, Move>) => History<State, Move>): void {
    this.change((game) => {
      const history = next(this.history.peek());
      if (history.moves === game.moves && history.cursor === game.cursor) return {};
      this.history.value = history;
      return { ...withHistory(game, history), moves: history.moves, cursor: history.cursor, isUntouched: false };
    });
  }

  play(move: Move): void {
    this.travel((history) => play(this.kind.rules, history, move));
  }

  /** Undoes (negative) or redoes (positive) some moves. */
  step(moves: number): void {
    this.travel((history) => seek(history, history.cursor + moves));
  }

  /** Plays the move that clears the board, with a fresh clock and hint count. Undo brings all three back. */
  restart(move: Move): void {
    const before = this.history.peek();
    this.play(move);
    this.change((game) => withRestart(game, this.history.peek() !== before));
  }

  /** For a return to a position from before a restart: all restarts but the first `count` give back their time and hints. */
  keepRestarts(count: number): void {
    this.change((game) => withRestarts(game, standingRestarts(game).slice(0, count), game.cursor));
  }

  countHint(): void {
    this.change((game) => withHint(game, this.kind.position(this.state.peek())));
  }

  /** Notes that the player has had this help. Nothing takes the note back, so a daily is kept from then on. */
  noteHelp(kind: Help): void {
    const { help = [], isOver } = this.game.peek();
    if (isOver === true || help.includes(kind)) return;
    this.change((game) => ({ help: [...(game.help ?? []), kind], isUntouched: game.isUntouched && !game.daily }));
  }

  pause(isPaused: boolean): void {
    this.change(() => ({ isPaused }));
  }

  changeExtra(changes: Partial<Extra>): void {
    this.change(({ extra }) => ({ extra: { ...extra, ...changes } }));
  }

  runClock(isRunning: boolean): void {
    if (isRunning === this.clock.isRunning) return;
    if (!isRunning) this.change(() => ({}));
    this.clock.set(isRunning);
  }
}

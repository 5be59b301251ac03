import { currentState, type History, replay } from '@deduce/core';
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Clock } from './clock.ts';
import { onChange, readText } from './local.ts';
import { droppedAfter } from './parts.ts';
import { makeRecord, writeRecord } from './record.ts';
import { keepResult } from './results.ts';
import { gameKey, type GameKind, loadGame, type SavedGame } from './saved-game.ts';
import { storeSoon } from './upkeep.ts';

/** A game in memory, kept equal to its text in the journal: each change is written at once, and other tabs' are followed. */
export class LiveGame<Setup, State, Move, Extra> {
  readonly kind: GameKind<Setup, State, Move, Extra>;
  readonly game: Signal<SavedGame<Setup, Move, Extra>>;
  readonly history: Signal<History<State, Move>>;
  readonly state: ReadonlySignal<State> = computed(() => {
    const state = currentState(this.history.value);
    return this.kind.seen?.(state) ?? state;
  });
  protected readonly clock = new Clock();
  /** The text that this tab last wrote or read: if the journal's differs, another tab has moved. */
  private seen: string | undefined;

  constructor(kind: GameKind<Setup, State, Move, Extra>, game: SavedGame<Setup, Move, Extra>) {
    this.kind = kind;
    this.game = signal(game);
    this.history = signal(replay(kind.rules, game.setup, game.moves, game.cursor));
    this.seen = readText(this.key);
    onChange((key) => key === this.key && this.catchUp());
  }

  /** Milliseconds played, up to now. */
  elapsed(): number {
    const { elapsed, isPaused } = this.game.value;
    return isPaused === true ? elapsed : elapsed + this.clock.lap;
  }

  protected show(game: SavedGame<Setup, Move, Extra>): void {
    batch(() => {
      this.clock.set();
      this.game.value = game;
      this.history.value = replay(this.kind.rules, game.setup, game.moves, game.cursor);
      this.seen = readText(this.key);
    });
  }

  protected save(): void {
    this.seen = makeRecord(this.game.peek());
    writeRecord(this.key, this.game.peek());
    this.seen = readText(this.key);
  }

  protected change(edit: (game: SavedGame<Setup, Move, Extra>) => Partial<SavedGame<Setup, Move, Extra>>): void {
    batch(() => {
      this.catchUp();
      const before = { ...this.game.peek(), elapsed: this.elapsed(), isPutAway: undefined };
      const changes = edit(before);
      const state = currentState(this.history.peek());
      const game = { ...before, ...changes, updated: Date.now(), isOver: this.kind.isOver(state) };
      this.clock.set();
      this.game.value = { ...game, dropped: droppedAfter(before, game) };
      this.save();
      const outcome = game.isOver ? this.kind.outcome(state, game) : undefined;
      if (outcome !== undefined) keepResult(this.kind, game, outcome);
      if (game.isUntouched !== true) storeSoon();
    });
  }

  private get key(): string {
    return gameKey(this.kind, this.game.peek().id);
  }

  private catchUp(): void {
    if (readText(this.key) === this.seen) return;
    this.seen = readText(this.key);
    const game = loadGame(this.kind, this.game.peek().id);
    if (game !== undefined) this.show(game);
  }
}

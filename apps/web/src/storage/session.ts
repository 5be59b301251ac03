import { currentState, freshSeed, type History, play, replay, seek } from '@deduce/core';
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { currentGameId, setCurrentGameId } from './current.ts';
import { keepResult, resultOf } from './results.ts';
import { gameKey, type GameKind, loadGame, type SavedGame, savedGames, saveGame } from './saved-game.ts';
import { onChangeElsewhere, readText } from './store.ts';

/** What a new game is made from. */
export type NewGame<Setup, Move, Extra> = Pick<SavedGame<Setup, Move, Extra>, 'setup' | 'extra' | 'daily'> & {
  moves?: readonly Move[];
};

function created<Setup, Move, Extra>({
  moves = [],
  ...game
}: NewGame<Setup, Move, Extra>): SavedGame<Setup, Move, Extra> {
  return { ...game, id: freshSeed(), moves, cursor: moves.length, elapsed: 0, hints: 0, updated: Date.now() };
}

/** The game of one kind that this tab is playing. Every change is saved at once. */
export class Session<Setup, State, Move, Extra> {
  readonly kind: GameKind<Setup, State, Move, Extra>;
  readonly game: Signal<SavedGame<Setup, Move, Extra>>;
  readonly history: Signal<History<State, Move>>;
  readonly state: ReadonlySignal<State>;
  /** The stored text that this tab last wrote or read: if it differs, another tab has moved. */
  private seen: string | undefined;
  /** When the clock was last read, while it runs. */
  private runningSince: number | undefined;

  /** Resumes the current game, or starts `first()` if there is none. */
  constructor(kind: GameKind<Setup, State, Move, Extra>, first: () => NewGame<Setup, Move, Extra>) {
    const id = currentGameId(kind);
    const game = (id === undefined ? undefined : loadGame(kind, id)) ?? created(first());
    this.kind = kind;
    this.game = signal(game);
    this.history = signal(replay(kind.rules, game.setup, game.moves, game.cursor));
    this.state = computed(() => currentState(this.history.value));
    this.adopt(game);
    onChangeElsewhere((key) => key === this.key && this.catchUp());
  }

  /** Starts a new game. The one in progress stays among the saved games. */
  start(game: NewGame<Setup, Move, Extra>): void {
    this.resume(created(game));
  }

  private resume(game: SavedGame<Setup, Move, Extra>): void {
    if (game.id === this.game.peek().id) return;
    if (this.runningSince !== undefined) this.change(() => ({}));
    this.show(game);
    this.adopt(game);
  }

  /** Goes back to the latest saved game that passes a test. Returns whether there was one. */
  resumeWhere(test: (game: SavedGame<Setup, Move, Extra>) => boolean): boolean {
    const game = test(this.game.peek()) ? this.game.peek() : savedGames(this.kind).find(test);
    if (game !== undefined) this.resume(game);
    return game !== undefined;
  }

  play(move: Move): void {
    this.travel((history) => play(this.kind.rules, history, move));
  }

  /** Undoes (negative) or redoes (positive) some moves. */
  step(moves: number): void {
    this.travel((history) => seek(history, history.cursor + moves));
  }

  countHint(): void {
    this.change(({ hints }) => ({ hints: hints + 1 }));
  }

  changeExtra(changes: Partial<Extra>): void {
    this.change(({ extra }) => ({ extra: { ...extra, ...changes } }));
  }

  /** Milliseconds played, up to now. */
  elapsed(): number {
    return (
      this.game.value.elapsed +
      (this.runningSince === undefined ? 0 : Math.round(performance.now() - this.runningSince))
    );
  }

  runClock(running: boolean): void {
    if (running === (this.runningSince !== undefined)) return;
    if (!running) this.change(() => ({}));
    this.runningSince = running ? performance.now() : undefined;
  }

  private get key(): string {
    return gameKey(this.kind, this.game.peek().id);
  }

  private show(game: SavedGame<Setup, Move, Extra>): void {
    batch(() => {
      this.restartLap();
      this.game.value = game;
      this.history.value = replay(this.kind.rules, game.setup, game.moves, game.cursor);
    });
  }

  /** Makes a game the one that a reload comes back to. */
  private adopt(game: SavedGame): void {
    if (readText(this.key) === undefined) saveGame(this.kind, game);
    this.seen = readText(this.key);
    setCurrentGameId(this.kind, game.id);
  }

  /** Takes in what another tab did to this same game, so that our next save builds on it. */
  private catchUp(): void {
    const stored = readText(this.key);
    if (stored === this.seen) return;
    this.seen = stored;
    const game = loadGame(this.kind, this.game.peek().id);
    if (game !== undefined) this.show(game);
  }

  private restartLap(): void {
    if (this.runningSince !== undefined) this.runningSince = performance.now();
  }

  travel(next: (history: History<State, Move>) => History<State, Move>): void {
    this.change(() => {
      const history = next(this.history.peek());
      this.history.value = history;
      return { moves: history.moves, cursor: history.cursor };
    });
  }

  private change(edit: (game: SavedGame<Setup, Move, Extra>) => Partial<SavedGame<Setup, Move, Extra>>): void {
    batch(() => {
      this.catchUp();
      const game = { ...this.game.peek(), ...edit(this.game.peek()), elapsed: this.elapsed(), updated: Date.now() };
      this.restartLap();
      this.game.value = game;
      saveGame(this.kind, game);
      this.seen = readText(this.key);
      const outcome = this.kind.outcome(this.state.peek(), game);
      if (outcome !== undefined) keepResult(this.kind, resultOf(game, outcome));
    });
  }
}

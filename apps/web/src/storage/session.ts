import { currentState, type History, play, replay, seek } from '@deduce/core';
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { announce, attempt } from '../frame/messages.ts';
import { CURRENT, currentGameId, NO_GAME, setCurrentGameId } from './current.ts';
import { fingerprint } from './fingerprint.ts';
import { makeRecord, writeRecord } from './record.ts';
import { countsAfter } from './restarts.ts';
import { keepResult } from './results.ts';
import {
  created,
  gameKey,
  type GameKind,
  gamesOnDesk,
  loadGame,
  type NewGame,
  type SavedGame,
  startedAs,
} from './saved-game.ts';
import { onChange, readText } from './store.ts';
import { type Archive, archive, hasArchive, tidySoon } from './upkeep.ts';

/** The game of one kind that this tab is playing. Every change is saved at once. */
export class Session<Setup, State, Move, Extra> {
  readonly kind: GameKind<Setup, State, Move, Extra>;
  readonly game: Signal<SavedGame<Setup, Move, Extra>>;
  readonly history: Signal<History<State, Move>>;
  readonly state: ReadonlySignal<State> = computed(() => currentState(this.history.value));
  readonly paused: ReadonlySignal<boolean> = computed(() => this.game.value.isPaused === true);
  /** The stored text that this tab last wrote or read: if it differs, another tab has moved. */
  private seen: string | undefined;
  /** When the clock was last read, while the game is in play. */
  private runningSince: number | undefined;

  /** Resumes the current game, or starts `first()` if there is none. */
  constructor(kind: GameKind<Setup, State, Move, Extra>, first: () => NewGame<Setup, Move, Extra>) {
    const id = currentGameId(kind);
    const fresh = created(kind, first(), kind.firstId);
    const game = loadGame(kind, id ?? fresh.id) ?? loadGame(kind, fresh.id) ?? fresh;
    this.kind = kind;
    this.game = signal(game);
    this.history = signal(replay(kind.rules, game.setup, game.moves, game.cursor));
    this.adopt(game);
    onChange((key) => {
      if (key === this.key) this.catchUp();
      if (key !== CURRENT + kind.name || currentGameId(kind) === this.game.peek().id) return;
      // The game in play has been deleted, or that has been undone.
      const current = loadGame(kind, currentGameId(kind) ?? NO_GAME);
      if (current === undefined) this.open(first());
      else this.resume(current);
    });
    if (id !== undefined && game.id !== id) attempt(this.lookUp((shelf) => shelf.fetchGame(kind, id)));
  }

  /** Starts a new game. The one in progress stays among the saved games, unless it is untouched. */
  start(game: NewGame<Setup, Move, Extra>): void {
    this.resume(created(this.kind, game));
  }

  /** Goes back to the game that was started from this same beginning, or else starts it. Gives whether it went back at once. */
  open(beginning: NewGame<Setup, Move, Extra>): boolean {
    const { kind } = this;
    const fresh = created(kind, beginning);
    const started = startedAs(fresh, gamesOnDesk(kind));
    const follow = (): void => {
      if (fresh.entry !== undefined) this.change(() => ({ entry: fresh.entry }));
    };
    const lookFurther = async (): Promise<void> => {
      if (!(await this.lookUp((shelf) => shelf.fetchStarted(kind, fresh)))) return;
      follow();
      await (await archive()).deleteGames(kind, [fresh]);
    };
    this.resume(started ?? fresh);
    if (started === undefined) attempt(lookFurther());
    else follow();
    return started !== undefined;
  }

  resume(game: SavedGame<Setup, Move, Extra>): void {
    const left = this.game.peek();
    if (game.id === left.id) return;
    if (this.runningSince !== undefined) this.change(() => ({}));
    this.show(game);
    this.adopt(game);
    if (left.isUntouched !== true) tidySoon();
  }

  /** The one way that the history changes. */
  travel(next: (history: History<State, Move>) => History<State, Move>): void {
    this.change((game) => {
      const history = next(this.history.peek());
      if (history.moves === game.moves && history.cursor === game.cursor) return {};
      this.history.value = history;
      return { ...countsAfter(game, history), moves: history.moves, cursor: history.cursor, isUntouched: false };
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
    const isMove = this.history.peek() !== before;
    this.change(({ restarts = [], cursor, elapsed, hints }) => ({
      ...(isMove ? { restarts: [...restarts, { cursor, elapsed, hints }] } : { hinted: [] }),
      elapsed: 0,
      hints: 0,
    }));
  }

  /** Counts a hint, unless this position has had one since the last restart. */
  countHint(): void {
    this.change(({ hints, hinted = [], restarts = [], cursor }) => {
      const restart = restarts.findLast((each) => each.cursor <= cursor);
      const position = fingerprint([restart, this.kind.position(this.state.peek())]);
      return hinted.includes(position) ? {} : { hints: hints + 1, hinted: [...hinted, position], isUntouched: false };
    });
  }

  pause(isPaused: boolean): void {
    this.change(() => ({ isPaused }));
  }

  changeExtra(changes: Partial<Extra>): void {
    this.change(({ extra }) => ({ extra: { ...extra, ...changes } }));
  }

  /** Milliseconds played, up to now. */
  elapsed(): number {
    const { elapsed, isPaused } = this.game.value;
    if (this.runningSince === undefined || isPaused === true) return elapsed;
    return elapsed + Math.round(performance.now() - this.runningSince);
  }

  runClock(running: boolean): void {
    if (running === (this.runningSince !== undefined)) return;
    if (!running) this.change(() => ({}));
    this.runningSince = running ? performance.now() : undefined;
  }

  private get key(): string {
    return gameKey(this.kind, this.game.peek().id);
  }

  /**
   * Swaps the new game on show for one from the archive, and gives whether it did. Moves that were made in the meantime
   * are played on there; if they cannot be, the new game stays.
   */
  private async lookUp(find: (shelf: Archive) => Promise<SavedGame<Setup, Move, Extra> | undefined>): Promise<boolean> {
    const standIn = this.game.peek();
    const found = hasArchive() ? await find(await archive()) : undefined;
    const { id, setup, moves, cursor } = this.game.peek();
    if (found === undefined || id !== standIn.id) return false;
    const played = moves.slice(standIn.cursor, cursor);
    if (played.length > 0 && (found.isOver === true || fingerprint(found.setup) !== fingerprint(setup))) return false;
    this.resume(found);
    for (const move of played) this.play(move);
    announce('Back at your game.');
    return true;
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
    this.seen = readText(this.key);
    if (this.seen === undefined) this.save(game);
    setCurrentGameId(this.kind, game.id);
  }

  private save(game: SavedGame): void {
    this.seen = makeRecord(game);
    writeRecord(this.key, game);
    this.seen = readText(this.key);
  }

  /** Takes in what another tab, or an import, did to this same game, so that our next save builds on it. */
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

  private change(edit: (game: SavedGame<Setup, Move, Extra>) => Partial<SavedGame<Setup, Move, Extra>>): void {
    batch(() => {
      this.catchUp();
      const before = { ...this.game.peek(), elapsed: this.elapsed() };
      const game = { ...before, ...edit(before), updated: Date.now() };
      game.isOver = this.kind.isOver(this.state.peek());
      this.restartLap();
      this.game.value = game;
      this.save(game);
      const outcome = game.isOver ? this.kind.outcome(this.state.peek(), game) : undefined;
      if (outcome === undefined) return;
      keepResult(this.kind, game, outcome);
      tidySoon();
    });
  }
}

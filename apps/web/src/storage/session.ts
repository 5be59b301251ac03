import type { History } from '@deduce/core';
import { signal } from '@preact/signals';
import { announce, attempt, dropPassingWarnings } from '../frame/messages.ts';
import { CURRENT, currentGameId, NO_GAME, setCurrentGameId } from './current.ts';
import { dayOf } from './daily.ts';
import { fingerprint } from './fingerprint.ts';
import { onChange } from './local.ts';
import { PlayableGame } from './playable-game.ts';
import { created, type GameKind, loadGame, type NewGame, type SavedGame, startedAs } from './saved-game.ts';
import { type Database, database, mayHaveGames } from './upkeep.ts';

/** Chooses the game of one kind that this tab is playing. */
export class Session<Setup, State, Move, Extra> extends PlayableGame<Setup, State, Move, Extra> {
  /** Settles once `open` knows whether the database has the game. Until then a new one stands in for it. */
  opened: Promise<void> = Promise.resolve();
  /** The player has come back on a later day, and has yet to move or to choose a game. */
  readonly isReturn = signal(false);

  /** Resumes the current game, or starts `first()` if there is none. */
  constructor(kind: GameKind<Setup, State, Move, Extra>, first: () => NewGame<Setup, Move, Extra>) {
    const id = currentGameId(kind);
    const current = loadGame(kind, id ?? NO_GAME);
    super(kind, current ?? loadGame(kind, kind.firstId ?? NO_GAME) ?? created(kind, first(), kind.firstId));
    if (current === undefined) this.save();
    setCurrentGameId(kind, this.game.peek().id);
    onChange((key) => {
      if (key !== CURRENT + kind.name || currentGameId(kind) === this.game.peek().id) return;
      // The game in play has been deleted, or that has been undone.
      const restored = loadGame(kind, currentGameId(kind) ?? NO_GAME);
      if (restored === undefined) this.open(first());
      else this.resume(restored);
    });
    if (id !== undefined && current === undefined) attempt(this.lookUp((games) => games.fetchGame(kind, id)));
    const greet = (): void => {
      this.isReturn.value = dayOf(this.game.peek().updated) < dayOf(Date.now()) && mayHaveGames(kind);
    };
    greet();
    addEventListener('visibilitychange', greet);
  }

  override travel(next: (history: History<State, Move>) => History<State, Move>): void {
    this.isReturn.value = false;
    super.travel(next);
  }

  /** Turns down today's daily. The game is marked as played today, so it is not offered again until tomorrow. */
  endReturn(): void {
    this.travel((history) => history);
  }

  /** Starts a new game. The one in progress stays among the saved games, unless it is untouched. */
  start(game: NewGame<Setup, Move, Extra>): void {
    this.resume(created(this.kind, game));
  }

  /** Goes back to the game that was started from this same beginning, or else starts it. Gives whether it went back at once. */
  open(beginning: NewGame<Setup, Move, Extra>): boolean {
    const { kind } = this;
    this.isReturn.value = false;
    const fresh = created(kind, beginning);
    const follow = (): void => {
      if (fresh.entry !== undefined) this.change(() => ({ entry: fresh.entry }));
    };
    const inPlay = loadGame(kind, this.game.peek().id);
    if (inPlay !== undefined && startedAs(fresh, [inPlay]) !== undefined) {
      follow();
      return true;
    }
    const lookFurther = async (): Promise<void> => {
      if (!(await this.lookUp((games) => games.fetchStarted(kind, fresh)))) return;
      follow();
      await (await database()).deleteGames(kind, [{ id: fresh.id, setup: fresh.setup }]);
    };
    this.resume(fresh);
    this.opened = lookFurther();
    attempt(this.opened);
    return false;
  }

  resume(game: SavedGame<Setup, Move, Extra>): void {
    const { id, setup } = this.game.peek();
    this.isReturn.value = false;
    if (game.id === id) return;
    if (game.setup !== setup) dropPassingWarnings();
    if (this.clock.isRunning) this.change(() => ({}));
    this.show(loadGame(this.kind, game.id) ?? game);
    this.save();
    setCurrentGameId(this.kind, game.id);
  }

  /**
   * Swaps the new game on show for one from the database, and gives whether it did. Moves that were made in the meantime
   * are played on there; if they cannot be, the new game stays.
   */
  private async lookUp(
    find: (games: Database) => Promise<SavedGame<Setup, Move, Extra> | undefined>,
  ): Promise<boolean> {
    const standIn = this.game.peek();
    const found = mayHaveGames(this.kind) ? await find(await database()) : undefined;
    const { id, setup, moves, cursor } = this.game.peek();
    if (found === undefined || id !== standIn.id || id === found.id) return false;
    const played = moves.slice(standIn.cursor, cursor);
    if (played.length > 0 && (found.isOver === true || fingerprint(found.setup) !== fingerprint(setup))) return false;
    this.resume(found);
    for (const move of played) this.play(move);
    announce('Back at your game.');
    return true;
  }
}

import * as v from 'valibot';
import { isNewer, makeRecord } from '../record.ts';
import { firstEnding, type GameResult, resultKey, resultSchema } from '../results.ts';
import { gameKey, type GameKind, type SavedGame, savedGameSchema } from '../saved-game.ts';
import { PREFIX, readUnder, writeText } from '../store.ts';
import { putGame } from './card.ts';
import { type Changes, opened, shelved } from './shelf.ts';

/** The versions of games that have come in or gone out. A game that is here has grown from those, whatever was undone since. */
const CARRIED = 'carried';
const carriedSchema = v.object({ versions: v.array(v.string()) });

/** Whether `later` is `earlier` with nothing lost. */
function continues(later: SavedGame, earlier: SavedGame): boolean {
  const course = ({ setup, moves }: SavedGame): string => JSON.stringify([setup, moves.slice(0, earlier.moves.length)]);
  const lists = Object.entries(earlier.extra as object).filter(([, value]) => Array.isArray(value));
  const kept = JSON.stringify(later.extra);
  return (
    course(later) === course(earlier) &&
    lists.every(([, list]) => (list as unknown[]).every((item) => kept.includes(JSON.stringify(item))))
  );
}

/** Takes in games and results, from the desk, a backup or format 1, as one set of changes to the shelf. Nothing is lost or doubled. */
export class Intake {
  readonly changes: Changes = new Map();
  added = 0;
  advanced = 0;
  private carried: Set<string> | undefined;
  private hasCarried = false;
  /** Games that came in, each with the version that it replaces, of which the desk may hold a copy. */
  private readonly arrivals: { kind: GameKind; game: SavedGame; replaced?: SavedGame }[] = [];
  private readonly present: ReadonlySet<unknown> | undefined;

  /** Knowing the shelf's keys spares a large intake a request for each thing that is new. */
  constructor(present?: ReadonlySet<unknown>) {
    this.present = present;
  }

  /** A game as this browser last played it. */
  async file(kind: GameKind, game: SavedGame): Promise<void> {
    const text = await this.read(gameKey(kind, game.id));
    if (isNewer(text)) await this.merge(kind, game);
    else if (text !== makeRecord(game)) putGame(this.changes, kind, game);
  }

  /** A game from elsewhere. If it has gone on differently here, it comes in beside this one. */
  async merge(kind: GameKind, game: SavedGame): Promise<void> {
    const wasCarried = await this.carry(kind, game);
    for (let id = game.id; ; id += '+') {
      const text = await this.read(gameKey(kind, id));
      if (text === undefined) {
        this.added++;
        return this.arrive(kind, { ...game, id });
      }
      if (wasCarried) return;
      const here = opened(text, savedGameSchema(kind));
      if (here === undefined) continue;
      const isAhead = continues(game, here);
      if (continues(here, game) && !(isAhead && game.cursor !== here.cursor && game.updated > here.updated)) return;
      if (isAhead) {
        this.advanced++;
        return this.arrive(kind, { ...game, id }, here);
      }
    }
  }

  async result(kind: GameKind, result: GameResult): Promise<void> {
    const key = resultKey(kind, result.id);
    const before = await this.read(key);
    const first = opened(before, resultSchema);
    if (before === undefined || (first !== undefined && first.group !== result.group))
      this.changes.set(key, makeRecord(firstEnding(first, result)));
  }

  /** Notes that this version of a game has come in or gone out, and gives whether it had before. */
  async carry(kind: GameKind, { id, updated, headStart = '' }: SavedGame): Promise<boolean> {
    this.carried ??= new Set(opened(await shelved(CARRIED), carriedSchema)?.versions);
    const version = `${kind.name}:${id}:${updated}:${headStart}`;
    if (this.carried.has(version)) return true;
    this.carried.add(version);
    this.hasCarried = true;
    return false;
  }

  /** Stores the changes with `store`, and gives whether that worked. */
  async finish(store: (changes: Changes) => Promise<boolean>): Promise<boolean> {
    if (this.hasCarried) this.changes.set(CARRIED, makeRecord({ versions: [...(this.carried ?? [])] }));
    if (!(await store(this.changes))) return false;
    for (const { kind, game, replaced } of this.arrivals) {
      const key = gameKey(kind, game.id);
      const text = readUnder(PREFIX, key);
      const onDesk = text === undefined ? undefined : opened(text, savedGameSchema(kind));
      // A move that was made while the shelf was busy stands.
      const isBehind = onDesk?.isUntouched === true || (onDesk && replaced && continues(replaced, onDesk));
      if (isBehind === true) writeText(key, makeRecord(game));
    }
    return true;
  }

  private arrive(kind: GameKind, game: SavedGame, replaced?: SavedGame): void {
    putGame(this.changes, kind, game);
    this.arrivals.push({ kind, game, replaced });
  }

  private async read(key: string): Promise<string | undefined> {
    return this.changes.get(key) ?? (this.present?.has(key) === false ? undefined : shelved(key));
  }
}

import { currentGameId, NO_GAME, setCurrentGameId } from '../current.ts';
import { remove, textsUnder, writeText } from '../local.ts';
import { recordIn } from '../record.ts';
import { gameKey, type GameKind, type SavedGame, savedGameSchema, startedAs } from '../saved-game.ts';
import { type Card, cardSchema, cardsUnder, keysOf, putGame } from './card.ts';
import { fetchSaved, withJournal } from './journal.ts';
import { NO_ROOM, type Records, transact } from './records.ts';

export async function storeJournal(): Promise<void> {
  await withJournal(() => undefined);
}

export function fetchGame<Setup, Move, Extra>(
  kind: GameKind<Setup, unknown, Move, Extra>,
  id: string,
): Promise<SavedGame<Setup, Move, Extra> | undefined> {
  return fetchSaved(async (records) => recordIn(await records.text(gameKey(kind, id)), savedGameSchema(kind)));
}

/** The cards of a kind's games, or of those with one setup, the latest first. */
export async function fetchCards(kind: GameKind, setup?: unknown): Promise<Card[]> {
  const cards = await fetchSaved((records) => records.all(cardsUnder(kind, setup), cardSchema));
  return cards.toSorted((a, b) => b.updated - a.updated);
}

/** The saved game that a player who chooses `wanted` means to go back to. */
export async function fetchStarted<Setup, Move, Extra>(
  kind: GameKind<Setup, unknown, Move, Extra>,
  wanted: SavedGame,
): Promise<SavedGame<Setup, Move, Extra> | undefined> {
  const others = (await fetchCards(kind, wanted.setup)).filter(({ id }) => id !== wanted.id);
  const games = await Promise.all(others.map(({ id }) => fetchGame(kind, id)));
  return startedAs(
    wanted,
    games.filter((game) => game !== undefined),
  );
}

/** Puts back what was deleted or reset. */
export type Undo = () => Promise<unknown>;

/** Removes records from the journal and the database. Unless `putBack` stores some again, it works when there is no room. */
export async function discard(keys: string[], putBack?: (records: Records) => void): Promise<Undo> {
  const { value: texts, isStored } = await transact((records) => {
    const before = Promise.all(keys.map((key) => records.text(key)));
    for (const key of keys) records.changes.set(key, undefined);
    putBack?.(records);
    return before;
  });
  if (!isStored && texts.some((text) => text !== undefined)) throw new Error(NO_ROOM);
  const journal = [...textsUnder('')].filter(([key]) => keys.includes(key));
  for (const [key] of journal) remove(key);
  return async () => {
    await transact(({ changes }) => keys.forEach((key, index) => changes.set(key, texts[index])));
    for (const [key, text] of journal) writeText(key, text);
  };
}

/** An unfinished daily is only put away: its result is shared, so it must not get a fresh clock, hint count or rounds. */
export function mustStay({ daily, isOver }: Partial<Card>): boolean {
  return daily !== undefined && isOver === false;
}

/** If one of them is in play, its session goes on to another game, and comes back with Undo. */
export async function deleteGames(kind: GameKind, cards: Pick<Card, 'id' | 'setup'>[]): Promise<Undo> {
  const inPlay = cards.find(({ id }) => id === currentGameId(kind));
  const staying = await Promise.all(cards.filter(mustStay).map(({ id }) => fetchGame(kind, id)));
  const undo = await discard(
    cards.flatMap((card) => keysOf(kind, card)),
    (records) => staying.forEach((game) => game && putGame(records, kind, { ...game, isPutAway: true })),
  );
  if (inPlay === undefined) return undo;
  setCurrentGameId(kind, NO_GAME);
  return () => undo().then(() => setCurrentGameId(kind, inPlay.id));
}

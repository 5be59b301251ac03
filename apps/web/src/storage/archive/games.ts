import { currentGameId, NO_GAME, setCurrentGameId } from '../current.ts';
import { gameKey, type GameKind, loadGame, type SavedGame, savedGameSchema, startedAs } from '../saved-game.ts';
import { readText, remove, writeText } from '../store.ts';
import { type Card, cardSchema, cardsUnder } from './card.ts';
import { fileAway } from './filing.ts';
import { inTurn, opened, shelve, shelved, shelvedAt, shelvedRecords } from './shelf.ts';

/** Brings the shelf up to date with the desk. Whatever reads the shelf does this first. */
export function tidy(): Promise<void> {
  return inTurn(fileAway);
}

/** A game whose card has been read. */
export async function listedGame<Setup, Move, Extra>(
  kind: GameKind<Setup, unknown, Move, Extra>,
  id: string,
): Promise<SavedGame<Setup, Move, Extra> | undefined> {
  return loadGame(kind, id) ?? opened(await shelved(gameKey(kind, id)), savedGameSchema(kind));
}

export async function fetchGame<Setup, Move, Extra>(
  kind: GameKind<Setup, unknown, Move, Extra>,
  id: string,
): Promise<SavedGame<Setup, Move, Extra> | undefined> {
  await tidy();
  return listedGame(kind, id);
}

/** The cards of a kind's games, or of those with one setup, the latest first. */
export async function fetchCards(kind: GameKind, setup?: unknown): Promise<Card[]> {
  await tidy();
  return (await shelvedRecords(cardsUnder(kind, setup), cardSchema)).toSorted((a, b) => b.updated - a.updated);
}

/** The saved game that a player who chooses `wanted` means to go back to. */
export async function fetchStarted<Setup, Move, Extra>(
  kind: GameKind<Setup, unknown, Move, Extra>,
  wanted: SavedGame,
): Promise<SavedGame<Setup, Move, Extra> | undefined> {
  const others = (await fetchCards(kind, wanted.setup)).filter(({ id }) => id !== wanted.id);
  const games = await Promise.all(others.map(({ id }) => listedGame(kind, id)));
  return startedAs(
    wanted,
    games.filter((game) => game !== undefined),
  );
}

/** Puts back what was deleted or reset. */
export type Undo = () => Promise<unknown>;

/** Removes records from the desk and the shelf. */
export async function discard(keys: string[]): Promise<Undo> {
  await tidy();
  return inTurn(async () => {
    const before = await shelvedAt(keys);
    const onDesk = keys.flatMap((key) => {
      const text = readText(key);
      return text === undefined ? [] : [{ key, text }];
    });
    for (const { key } of onDesk) remove(key);
    await shelve(new Map(keys.map((key) => [key, undefined])));
    return () =>
      inTurn(() => {
        for (const { key, text } of onDesk) writeText(key, text);
        return shelve(before);
      });
  });
}

/** If one of them is in play, its session goes on to another game, and comes back with Undo. */
export async function deleteGames(kind: GameKind, cards: Pick<Card, 'id' | 'setup'>[]): Promise<Undo> {
  const undo = await discard(cards.flatMap(({ id, setup }) => [gameKey(kind, id), cardsUnder(kind, setup) + id]));
  const inPlay = cards.find(({ id }) => id === currentGameId(kind));
  if (inPlay === undefined) return undo;
  setCurrentGameId(kind, NO_GAME);
  return () => undo().then(() => setCurrentGameId(kind, inPlay.id));
}

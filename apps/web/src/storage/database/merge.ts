import { sortedJson } from '../fingerprint.ts';
import { covers } from '../parts.ts';
import { asideKey, makeRecord, recordIn, SET_ASIDE, versionOf } from '../record.ts';
import { type GameResult, resultKey, resultSchema } from '../results.ts';
import { gameKey, type GameKind, type SavedGame, savedGameSchema } from '../saved-game.ts';
import { keysOf, putGame } from './card.ts';
import { KINDS } from './kinds.ts';
import type { Records } from './records.ts';

/* How records join those in the database. The outcome depends on their content, and not on the order of their arrival. */

/** The first format whose games remember what they have dropped. */
const WITH_DROPPED = 3;

/** A game that went two ways is kept twice, as `id` and `id+`. This gives the id that its copies share. */
function originalId(id: string): string {
  return id.replace(/\++$/, '');
}

/** Whether `a` makes `b` needless. Of two with the same parts, the one that was played last stands. */
function replaces(a: SavedGame, b: SavedGame): boolean {
  if (!covers(a, b)) return false;
  if (!covers(b, a)) return true;
  return a.updated === b.updated ? sortedJson({ ...a, id: '' }) >= sortedJson({ ...b, id: '' }) : a.updated > b.updated;
}

/** Adds games from elsewhere. Gives how many are new, and how many took the place of an earlier version. */
export async function mergeGames(records: Records, kind: GameKind, games: SavedGame[]): Promise<[number, number]> {
  const copies = new Map<string, Set<string>>();
  const copiesOf = (id: string): Set<string> =>
    copies.get(originalId(id)) ?? copies.set(originalId(id), new Set()).get(originalId(id))!;
  const start = gameKey(kind, '');
  for (const key of await records.keys(start)) copiesOf(key.slice(start.length)).add(key.slice(start.length));
  let [added, advanced] = [0, 0];
  for (const game of games) {
    const ids = copiesOf(game.id);
    const texts = await Promise.all([...ids].map((id) => records.text(start + id)));
    if (texts.includes(makeRecord(game))) continue;
    const here = texts.flatMap((text) => recordIn(text, savedGameSchema(kind)) ?? []);
    if (here.some((copy) => replaces(copy, game))) continue;
    const replaced = here.filter((copy) => replaces(game, copy));
    for (const key of replaced.flatMap((copy) => keysOf(kind, copy))) records.changes.set(key, undefined);
    for (const { id } of replaced) ids.delete(id);
    let { id } = replaced.at(0) ?? game;
    while (ids.has(id)) id += '+';
    ids.add(id);
    putGame(records, kind, { ...game, id });
    if (replaced.length === 0) added++;
    else advanced++;
  }
  return [added, advanced];
}

/** Stores a game as this browser last played it. It keeps its id; what another tab played differently moves beside it. */
export async function storeOwnGame(records: Records, kind: GameKind, game: SavedGame): Promise<void> {
  const text = await records.text(gameKey(kind, game.id));
  if (text === makeRecord(game)) return;
  const stored = recordIn(text, savedGameSchema(kind));
  if (text === undefined || stored !== undefined) putGame(records, kind, game);
  if (text === undefined || (stored !== undefined && (versionOf(text) < WITH_DROPPED || covers(game, stored)))) return;
  await mergeGames(records, kind, [stored ?? game]);
}

/** A game's first ending stands. A level that was learnt, and a reset of the statistics, hold wherever they happened. */
export async function mergeResult(records: Records, kind: GameKind, result: GameResult, isOwn = false): Promise<void> {
  const key = resultKey(kind, result.id);
  const text = await records.text(key);
  const stored = recordIn(text, resultSchema);
  if (text !== undefined && stored === undefined) records.changes.set(asideKey(key, text), text);
  const both = [stored ?? result, result];
  const ending = (each: GameResult): string => sortedJson({ ...each, group: '', isUncounted: false });
  const [first] = both.toSorted((a, b) => a.finished - b.finished || (ending(a) <= ending(b) ? -1 : 1));
  const groups = both.map(({ group }) => group).toSorted();
  const group = isOwn ? result.group : (groups.find((each) => !each.includes('unrated')) ?? groups[0]);
  const merged = {
    ...first,
    group,
    ...(both.some(({ isUncounted }) => isUncounted === true) && { isUncounted: true }),
  };
  if (sortedJson(merged) !== sortedJson(stored)) records.changes.set(key, makeRecord(merged));
}

/** Adds a game or a result by its key and text. Any other text is set aside, where a later version may yet read it. */
export async function mergeText(records: Records, from: string, text: string): Promise<void> {
  const key = from.startsWith(SET_ASIDE) ? from.slice(SET_ASIDE.length).replace(/:\w+$/, '') : from;
  const kind = KINDS.find(({ name }) => name === key.split(':')[1]);
  const game = kind && key.startsWith('game:') ? recordIn(text, savedGameSchema(kind)) : undefined;
  const result = key.startsWith('result:') ? recordIn(text, resultSchema) : undefined;
  const isRead = kind !== undefined && (game ?? result) !== undefined;
  const place = isRead ? undefined : asideKey(key, text);
  if (from !== place && from !== key && (await records.text(from)) === text) records.changes.set(from, undefined);
  if (kind && game) await mergeGames(records, kind, [game]);
  if (kind && result) await mergeResult(records, kind, result);
  if (place !== undefined && (await records.text(place)) !== text) records.changes.set(place, text);
}

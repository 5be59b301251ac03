import { makeRecord } from '../record.ts';
import { type GameResult, resultKey, resultSchema } from '../results.ts';
import type { GameKind } from '../saved-game.ts';
import { tidy, type Undo } from './games.ts';
import { inTurn, shelve, shelvedRecords } from './shelf.ts';

/** A kind's results, the earliest first. A daily has only its first, however often it was deleted and played again. */
export async function fetchResults(kind: GameKind): Promise<GameResult[]> {
  await tidy();
  const all = await shelvedRecords(resultKey(kind, ''), resultSchema);
  const firsts = new Map<string, GameResult>();
  for (const result of all.toSorted((a, b) => a.finished - b.finished)) {
    const game = result.daily === undefined ? result.id : `${result.daily} ${result.group}`;
    if (!firsts.has(game)) firsts.set(game, result);
  }
  return [...firsts.values()];
}

/** Starts the statistics afresh. The results stay, for the calendar and the collections' marks. */
export async function resetStatistics(kind: GameKind): Promise<Undo> {
  const counted = (await fetchResults(kind)).filter(({ isUncounted }) => isUncounted !== true);
  const mark = (isUncounted: boolean): Promise<boolean> =>
    inTurn(() =>
      shelve(new Map(counted.map((result) => [resultKey(kind, result.id), makeRecord({ ...result, isUncounted })]))),
    );
  await mark(true);
  return () => mark(false);
}

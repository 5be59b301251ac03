import { makeRecord } from '../record.ts';
import { type GameResult, resultKey, resultSchema } from '../results.ts';
import type { GameKind } from '../saved-game.ts';
import type { Undo } from './games.ts';
import { fetchSaved } from './journal.ts';
import { NO_ROOM, transact } from './records.ts';

/** A kind's results, the earliest first. A daily has only its first, however often it was deleted and played again. */
export async function fetchResults(kind: GameKind): Promise<GameResult[]> {
  const all = await fetchSaved((records) => records.all(resultKey(kind, ''), resultSchema));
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
  async function mark(isUncounted: boolean): Promise<void> {
    const { isStored } = await transact(({ changes }) => {
      for (const result of counted) changes.set(resultKey(kind, result.id), makeRecord({ ...result, isUncounted }));
    });
    if (!isStored) throw new Error(NO_ROOM);
  }
  await mark(true);
  return () => mark(false);
}

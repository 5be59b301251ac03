import * as v from 'valibot';
import { timestamp, whole } from './numbers.ts';
import type { GameKind, Outcome, SavedGame } from './saved-game.ts';
import { keys, readRecord, writeRecord } from './store.ts';

/** A finished game. It is a record of its own, so deleting the game leaves the statistics whole. */
export const resultSchema = v.object({
  id: v.string(),
  won: v.boolean(),
  group: v.string(),
  guesses: v.optional(whole()),
  daily: v.optional(v.string()),
  elapsed: whole(),
  hints: whole(),
  finished: timestamp,
});

export type GameResult = v.InferOutput<typeof resultSchema>;

function resultKey(kind: GameKind, id: string): string {
  return `result:${kind.name}:${id}`;
}

export function results(kind: GameKind): GameResult[] {
  return keys(resultKey(kind, '')).flatMap((key) => readRecord(key, resultSchema) ?? []);
}

/** Only a game's first ending counts: undoing a win and winning again adds nothing. Its group may be learnt later. */
export function keepResult(kind: GameKind, result: GameResult): void {
  const key = resultKey(kind, result.id);
  writeRecord(key, { ...(readRecord(key, resultSchema) ?? result), group: result.group });
}

export function resultOf({ id, daily, elapsed, hints }: SavedGame, outcome: Outcome): GameResult {
  return { id, daily, elapsed, hints, finished: Date.now(), ...outcome };
}

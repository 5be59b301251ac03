import * as v from 'valibot';
import { dateSchema } from './daily.ts';
import { timestamp, whole } from './numbers.ts';
import { readRecord, writeRecord } from './record.ts';
import { type GameKind, helpSchema, type Outcome, type SavedGame } from './saved-game.ts';

/** A finished game. It is a record of its own, so deleting the game leaves statistics, streaks and solved marks whole. */
export const resultSchema = v.object({
  id: v.string(),
  won: v.boolean(),
  group: v.string(),
  guesses: v.optional(whole()),
  daily: v.optional(dateSchema),
  elapsed: whole(),
  hints: whole(),
  help: helpSchema,
  finished: timestamp,
  setup: v.optional(v.unknown()),
  /** It stays out of the statistics: it came with progress, or they have been reset since. */
  isUncounted: v.optional(v.boolean()),
});

export type GameResult = v.InferOutput<typeof resultSchema>;

export function resultKey(kind: GameKind, id: string): string {
  return `result:${kind.name}:${id}`;
}

/** Only a game's first ending counts: undoing a win and winning again adds nothing. Its group may be learnt later. */
export function keepResult(kind: GameKind, game: SavedGame, outcome: Outcome): void {
  const { id, daily, elapsed, hints, help, setup, headStart } = game;
  const isUncounted = headStart !== undefined;
  const result = { id, daily, elapsed, hints, help, setup, isUncounted, finished: Date.now(), ...outcome };
  const key = resultKey(kind, id);
  writeRecord(key, { ...(readRecord(key, resultSchema) ?? result), group: outcome.group });
}

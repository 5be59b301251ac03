import * as v from 'valibot';
import { fingerprint } from '../fingerprint.ts';
import { timestamp } from '../numbers.ts';
import { makeRecord } from '../record.ts';
import { gameKey, type GameKind, type SavedGame, stateOf } from '../saved-game.ts';
import type { Records } from './records.ts';

/** What lists need to know of a game. It is a small record beside the game's, so that they read no moves. */
export const cardSchema = v.object({
  id: v.string(),
  setup: v.unknown(),
  daily: v.optional(v.string()),
  isOver: v.boolean(),
  isPutAway: v.optional(v.boolean()),
  updated: timestamp,
});

export type Card = v.InferOutput<typeof cardSchema>;

/** The start of the keys of a kind's cards, or of those for one setup: finding a started puzzle reads no others. */
export function cardsUnder(kind: GameKind, setup?: unknown): string {
  return `card:${kind.name}:${setup === undefined ? '' : `${fingerprint(setup)}:`}`;
}

/** The keys of a game and of its card. */
export function keysOf(kind: GameKind, { id, setup }: Pick<Card, 'id' | 'setup'>): string[] {
  return [gameKey(kind, id), cardsUnder(kind, setup) + id];
}

export function putGame({ changes }: Records, kind: GameKind, game: SavedGame): void {
  const { id, setup, daily, updated, isPutAway, isOver = kind.isOver(stateOf(kind, game)) } = game;
  const [key, cardKey] = keysOf(kind, game);
  changes
    .set(key, makeRecord(game))
    .set(cardKey, makeRecord({ id, setup, daily, isOver, isPutAway, updated } satisfies Card));
}

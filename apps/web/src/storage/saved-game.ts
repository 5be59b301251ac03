import { currentState, replay, type Rules } from '@deduce/core';
import * as v from 'valibot';
import { timestamp, whole } from './numbers.ts';
import { keys, readRecord, remove, writeRecord } from './store.ts';

/** A game as it is stored: how it began and every move. The board is replayed from those. */
export interface SavedGame<Setup = unknown, Move = unknown, Extra = unknown> {
  id: string;
  setup: Setup;
  moves: readonly Move[];
  /** How many of the moves stand; the rest can be redone. */
  cursor: number;
  /** What this kind of game keeps outside its moves. */
  extra: Extra;
  /** The date (`2027-01-31`) whose daily game this is. */
  daily?: string;
  /** Milliseconds of play. */
  elapsed: number;
  hints: number;
  updated: number;
}

/** How a game ended, for the statistics. */
export interface Outcome {
  won: boolean;
  /** The row of the statistics that it counts in: a level or a preset. */
  group: string;
  guesses?: number;
}

/** What a game supplies so that saving, listing, statistics and backups are written once. */
export interface GameKind<Setup = unknown, State = unknown, Move = unknown, Extra = unknown> {
  /** Its name in storage, and the path of its page. */
  name: string;
  title: string;
  rules: Rules<Setup, State, Move>;
  schemas: {
    setup: v.GenericSchema<unknown, Setup>;
    move: v.GenericSchema<unknown, Move>;
    extra: v.GenericSchema<unknown, Extra>;
  };
  /** The order of the statistics' rows; other groups follow these. */
  groups: readonly string[];
  /** Undefined until the game is over, and for a game that does not count. */
  outcome(state: State, game: SavedGame<Setup, Move, Extra>): Outcome | undefined;
  /** For the list of saved games: "Easy" and "12 blank". */
  summary(state: State, game: SavedGame<Setup, Move, Extra>): { name: string; progress: string };
}

export function savedGameSchema<Setup, Move, Extra>({
  schemas,
}: GameKind<Setup, unknown, Move, Extra>): v.GenericSchema<unknown, SavedGame<Setup, Move, Extra>> {
  return v.object({
    id: v.pipe(v.string(), v.nonEmpty()),
    setup: schemas.setup,
    moves: v.array(schemas.move),
    cursor: whole(),
    extra: schemas.extra,
    daily: v.optional(v.string()),
    elapsed: whole(),
    hints: whole(),
    updated: timestamp,
  }) as v.GenericSchema<unknown, SavedGame<Setup, Move, Extra>>;
}

/** Each game has a key of its own, so tabs that play different games never write to the same one. */
export function gameKey(kind: GameKind, id: string): string {
  return `game:${kind.name}:${id}`;
}

export function loadGame<Setup, Move, Extra>(
  kind: GameKind<Setup, unknown, Move, Extra>,
  id: string,
): SavedGame<Setup, Move, Extra> | undefined {
  return readRecord(gameKey(kind, id), savedGameSchema(kind));
}

export function saveGame(kind: GameKind, game: SavedGame): void {
  writeRecord(gameKey(kind, game.id), game);
}

export function deleteGame(kind: GameKind, id: string): void {
  remove(gameKey(kind, id));
}

/** Every saved game of a kind, the latest first. */
export function savedGames<Setup, Move, Extra>(
  kind: GameKind<Setup, unknown, Move, Extra>,
): SavedGame<Setup, Move, Extra>[] {
  const schema = savedGameSchema(kind);
  return keys(gameKey(kind, ''))
    .flatMap((key) => readRecord(key, schema) ?? [])
    .toSorted((a, b) => b.updated - a.updated);
}

/** Where a saved game stands. */
export function stateOf<Setup, State, Move>(kind: GameKind<Setup, State, Move>, game: SavedGame<Setup, Move>): State {
  return currentState(replay(kind.rules, game.setup, game.moves, game.cursor));
}

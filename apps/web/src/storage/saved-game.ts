import { currentState, freshSeed, replay, type Rules } from '@deduce/core';
import * as v from 'valibot';
import { fingerprint } from './fingerprint.ts';
import { timestamp, whole } from './numbers.ts';
import { type Origin, originSchema } from './origin.ts';
import { readRecord } from './record.ts';

/** The kinds of help besides hints, as a daily's share names them. */
export const HELP = {
  autoScan: 'AutoScan',
  mistakes: 'a mistake check',
  analysis: 'Analyse',
  notes: 'filled-in notes',
};

export type Help = keyof typeof HELP;

export const helpSchema = v.optional(v.array(v.picklist(Object.keys(HELP) as Help[])));

const progressSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  /** How many of the moves stand; the rest can be redone. */
  cursor: whole(),
  /** Milliseconds of play, and hints, since the last restart that stands. */
  elapsed: whole(),
  hints: whole(),
  updated: timestamp,
  /** The fingerprint of the moves that it came with, if any. */
  headStart: v.optional(v.string()),
  /** The player has yet to do anything, so it is neither listed nor kept for long. */
  isUntouched: v.optional(v.boolean()),
  /** It is a daily that was deleted unfinished. It is not listed until it is played again. */
  isPutAway: v.optional(v.boolean()),
  isPaused: v.optional(v.boolean()),
  /** Saves a list from replaying the moves. Format 1 does not say. */
  isOver: v.optional(v.boolean()),
  /** The fingerprints of the positions whose hint has been counted. */
  hinted: v.optional(v.array(v.string())),
  /** For each restart among the moves: the cursor after it, and what it took off the clock and the hint count. */
  restarts: v.optional(v.array(v.object({ cursor: whole(), elapsed: whole(), hints: whole() }))),
  help: helpSchema,
  /** The parts that the player has undone and played over, or deleted: see `parts.ts`. */
  dropped: v.optional(v.array(v.string())),
});

/** A game as it is stored: how it began and every move. The board is replayed from those. */
export interface SavedGame<Setup = unknown, Move = unknown, Extra = unknown>
  extends Origin, v.InferOutput<typeof progressSchema> {
  setup: Setup;
  moves: readonly Move[];
  /** What this kind of game keeps outside its moves. */
  extra: Extra;
}

/** What a new game is made from. Its moves are progress that it comes with. */
export interface NewGame<Setup = unknown, Move = unknown, Extra = unknown> extends Origin {
  setup: Setup;
  moves?: readonly Move[];
  extra: Extra;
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
  /** Its name in storage. */
  name: string;
  title: string;
  /** The id of its first game, if that is the same in every browser, so that a backup's takes the place of an untouched one. */
  firstId?: string;
  rules: Rules<Setup, State, Move>;
  schemas: {
    setup: v.GenericSchema<unknown, Setup>;
    move: v.GenericSchema<unknown, Move>;
    extra: v.GenericSchema<unknown, Extra>;
  };
  /** Stricter schemas for the games of one setup, which has not been checked yet. */
  schemasOf?(setup: unknown): this['schemas'];
  /** What the player sees of a state, if that is not all of it. */
  seen?(state: State): State;
  isOver(state: State): boolean;
  /** How a game that is over ended; undefined if it is no result of the player's. */
  outcome(state: State, game: SavedGame<Setup, Move, Extra>): Outcome | undefined;
  /** What a hint depends on, as plain data. */
  position(state: State): unknown;
}

export function savedGameSchema<Setup, Move, Extra>(
  kind: GameKind<Setup, unknown, Move, Extra>,
): v.GenericSchema<unknown, SavedGame<Setup, Move, Extra>> {
  return v.lazy((game) => {
    const { setup, move, extra } = kind.schemasOf?.((game as Partial<SavedGame> | null)?.setup) ?? kind.schemas;
    return v.object({ ...progressSchema.entries, ...originSchema.entries, setup, moves: v.array(move), extra });
  }) as v.GenericSchema<unknown, SavedGame<Setup, Move, Extra>>;
}

export function created<Setup, Move, Extra>(
  kind: GameKind<Setup, unknown, Move, Extra>,
  { moves = [], ...game }: NewGame<Setup, Move, Extra>,
  id: string = freshSeed(),
): SavedGame<Setup, Move, Extra> {
  return {
    ...game,
    id,
    // The schema puts the fields in one order, so that equal setups have equal fingerprints.
    setup: v.parse(kind.schemas.setup, game.setup),
    moves,
    cursor: moves.length,
    elapsed: 0,
    hints: 0,
    updated: Date.now(),
    headStart: moves.length > 0 ? fingerprint(moves) : undefined,
    // A puzzle that the player typed in is work already done.
    isUntouched: game.source !== 'editor',
  };
}

/** Of some saved games, the one that a player who chooses `wanted` means to go back to. */
export function startedAs<Game extends SavedGame>(wanted: SavedGame, games: Game[]): Game | undefined {
  const setup = JSON.stringify(wanted.setup);
  return games
    .filter(
      (game) =>
        JSON.stringify(game.setup) === setup &&
        game.headStart === wanted.headStart &&
        (wanted.daily === undefined || game.daily === wanted.daily) &&
        game.isUntouched !== true,
    )
    .toSorted((a, b) => Math.sign(b.moves.length) - Math.sign(a.moves.length) || b.updated - a.updated)[0];
}

/** Each game has a key of its own, so tabs that play different games never write to the same one. */
export function gameKey(kind: GameKind, id: string): string {
  return `game:${kind.name}:${id}`;
}

/** A game that is in the journal. */
export function loadGame<Setup, Move, Extra>(
  kind: GameKind<Setup, unknown, Move, Extra>,
  id: string,
): SavedGame<Setup, Move, Extra> | undefined {
  return readRecord(gameKey(kind, id), savedGameSchema(kind));
}

/** Where a saved game stands. */
export function stateOf<Setup, State, Move>(kind: GameKind<Setup, State, Move>, game: SavedGame<Setup, Move>): State {
  return currentState(replay(kind.rules, game.setup, game.moves, game.cursor));
}

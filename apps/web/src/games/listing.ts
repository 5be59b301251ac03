import type { JSX } from 'preact';
import type { GameResult } from '../storage/results.ts';
import type { GameKind, SavedGame } from '../storage/saved-game.ts';

/** How a kind of game appears under Your games. It is apart from the kind, which is in the first download. */
export interface Listing<Setup = unknown, State = unknown, Move = unknown, Extra = unknown> {
  kind: GameKind<Setup, State, Move, Extra>;
  /** The page that plays it. */
  path: string;
  /** The order of the statistics' rows; other groups follow these. */
  groups: readonly string[];
  /** "Easy" and "12 blank". */
  summary(state: State, game: SavedGame<Setup, Move, Extra>): { name: string; progress: string };
  thumbnail(state: State): JSX.Element;
  /** Whether a win's time can be set beside those of its group. Without this, all can. */
  isTimed?: (result: GameResult) => boolean;
}

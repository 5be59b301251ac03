import { fingerprint, sortedJson } from './fingerprint.ts';
import type { SavedGame } from './saved-game.ts';

/*
 * Two versions of a game are compared by their parts. A part is the setup, a run of moves from the start, or an item of
 * a list in `extra`, such as a bookmark. A game remembers the parts that it has dropped, so a version that has grown from
 * another always covers it, whatever was undone on the way.
 */

function partsOf({ setup, moves, extra }: SavedGame): string[] {
  let run = '';
  const runs = [setup, ...moves].map((step) => (run = fingerprint(run + sortedJson(step))));
  const items = Object.values(extra as object).flatMap((list): unknown[] => (Array.isArray(list) ? list : []));
  return [...runs, ...items.map((item) => fingerprint(sortedJson(item)))];
}

function everHad(game: SavedGame): Set<string> {
  return new Set([...partsOf(game), ...(game.dropped ?? [])]);
}

/** Whether `a` has, or has dropped, every part of `b`. */
export function covers(a: SavedGame, b: SavedGame): boolean {
  const had = everHad(a);
  return [...everHad(b)].every((part) => had.has(part));
}

/** What a game has dropped, once it has changed from `before` to `after`. */
export function droppedAfter(before: SavedGame, after: SavedGame): string[] | undefined {
  const hasOnlyGrown = before.extra === after.extra && before.moves.every((move, index) => move === after.moves[index]);
  if (hasOnlyGrown) return before.dropped;
  const parts = new Set(partsOf(after));
  const dropped = [...everHad(before)].filter((part) => !parts.has(part));
  return dropped.length > 0 ? dropped : undefined;
}

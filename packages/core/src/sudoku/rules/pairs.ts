// What the rules about two cells share.
import type { Cell } from '../cell.ts';
import type { Condition } from '../condition.ts';
import type { Digit } from '../digit.ts';
import type { Square } from '../square.ts';
import type { About } from '../variant.ts';

/** One condition for each pair of cells. */
export function eachPair(
  pairs: readonly (readonly Cell[])[],
  allows: (first: Digit, second: Digit) => boolean,
): Condition[] {
  return pairs.map((cells) => ({ type: 'pair', cells, allows }));
}

function areEqual(one: Digit, other: Digit): boolean {
  return one === other;
}

/** Each pair of cells holds one digit. A cell may be paired with itself, as where a palindrome crosses its own line. */
export function equalPairs(pairs: readonly (readonly Cell[])[]): Condition[] {
  return eachPair(
    pairs.filter(([one, other]) => one !== other),
    areEqual,
  );
}

/** The pairs of neighbours between which none of some marks lies. Between two cells in fog, nobody can tell. */
export function unmarkedPairs(square: Square, marks: readonly { cells: readonly Cell[] }[], about?: About): Cell[][] {
  const keyOf = (cells: readonly Cell[]): number =>
    Math.min(cells[0], cells[1]) * square.cellCount + Math.max(cells[0], cells[1]);
  const marked = new Set(marks.map(({ cells }) => keyOf(cells)));
  return square
    .neighbours()
    .filter((pair) => !marked.has(keyOf(pair)) && pair.some((cell) => about?.hidden?.[cell] !== '1'));
}

/** The fault of a mark that does not lie between two cells. */
export function pairFault({ cells }: { cells: readonly Cell[] }): string | undefined {
  return cells.length === 2 ? undefined : 'must lie between two cells';
}

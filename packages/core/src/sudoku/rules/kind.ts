import type { Cell } from '../cell.ts';
import type { Digit } from '../digit.ts';
import type { Condition } from '../condition.ts';
import type { Field } from '../fields.ts';
import type { Ink, Shape } from '../shape.ts';
import type { Square } from '../square.ts';
import type { About, Variant } from '../variant.ts';
import type { Tool } from './tool.ts';

/** All that there is to know about one type of rule. */
export interface RuleKind<R> {
  /** Its word in a puzzle's list of rules, such as `killer`. */
  word: string;
  /** Its fields, in the order that a setup writes them. */
  fields: readonly (Field | `${Field}?`)[];
  /** How a setter draws it, and the values that it takes. */
  tool: Tool<R>;
  /** One rule as it is called in a hint, an error, or a cell that it touches: `cage of 15`. */
  name(rule: R, square: Square): string;
  /** The rule in a sentence, for a player who has not met it. `lookOf` gives the word for a line of some ink. */
  says(rule: R, square: Square, lookOf: (ink: Ink) => string): string;
  /** What it asks of the cells. `variant` is that of the whole puzzle. */
  conditions(rule: R, square: Square, variant: Variant): Condition[];
  /** Absent for a rule that holds everywhere, and has no mark on the grid. */
  draw?(rule: R, square: Square, variant: Variant): Shape[];
  /** Why no puzzle can have this rule as it stands. */
  fault?(rule: R, square: Square, variant: Variant): string | undefined;
}

/** One condition for each pair of cells. */
export function eachPair(
  pairs: readonly (readonly Cell[])[],
  allows: (first: Digit, second: Digit) => boolean,
): Condition[] {
  return pairs.map((cells) => ({ type: 'pair', cells, allows }));
}

/** The pairs of neighbours between which none of some marks lies. Between two cells in fog, nobody can tell. */
export function unmarked(square: Square, marks: readonly { cells: readonly Cell[] }[], about?: About): Cell[][] {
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

import type { Condition } from '../condition.ts';
import type { Field } from '../fields.ts';
import type { Ink, Shape } from '../shape.ts';
import type { Square } from '../square.ts';
import type { Variant } from '../variant.ts';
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

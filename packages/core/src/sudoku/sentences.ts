// A variant's rules in sentences, for a player who has not met them.
import { symbolOf } from './digit.ts';
import { mayHaveMoreRules } from './extras.ts';
import { tintOf } from './recolour.ts';
import type { Rule } from './rule.ts';
import { inOrder, kindOf } from './rules/lookup.ts';
import type { Ink } from './shape.ts';
import { Square } from './square.ts';
import { inkOf } from './tint.ts';
import { isJigsaw, NO_REGION, type Variant } from './variant.ts';

/** The rule that every Sudoku has. */
export function plainRule({ size, regions }: Variant): string {
  const houses = regions.every((region) => region === NO_REGION) ? 'row and column' : 'row, column and region';
  const digits = size > 9 ? `1 to 9 and ${size > 10 ? 'A to ' : ''}${symbolOf(size)}` : `1 to ${size}`;
  return `Each ${houses} holds ${digits} once.`;
}

/** Many puzzles give every dot, or every X and V, and a player who is used to those must be told that this one may not. */
export function absenceSentences(variant: Variant): string[] {
  const has = (...types: Rule['type'][]): boolean => variant.rules.some(({ type }) => types.includes(type));
  const dots = has('white-dot', 'black-dot') && !has('non-consecutive', 'negative-ratio') ? ['dots'] : [];
  const marks = has('xv') && !has('negative-xv') ? [...dots, 'Xs and Vs'] : dots;
  return marks.length > 0 && !mayHaveMoreRules(variant) ? [`Not all ${marks.join(', ')} are necessarily given.`] : [];
}

/** A sentence for each sort of rule in force, beyond those of a plain grid. `lookOf` renames colours, as for print. */
export function ruleSentences(variant: Variant, lookOf?: (ink: Ink) => string): string[] {
  const square = Object.assign(new Square(variant.size), { variant });
  const sentences = new Set([
    ...inOrder(variant.rules).map((rule) => ruleSentence(rule, square, lookOf)),
    ...absenceSentences(variant),
  ]);
  return isJigsaw(variant)
    ? ['The regions are irregular, and each holds each digit once.', ...sentences]
    : [...sentences];
}

/** A rule in a sentence, for a player who has not met it. A `Geometry` gives it the setter's colour. */
export function ruleSentence(
  rule: Rule,
  square: Square & { variant?: Variant },
  lookOf?: (ink: Ink) => string,
): string {
  const tint = tintOf(rule, square.variant ?? {});
  return kindOf(rule).says(rule, square, lookOf ?? ((ink): string => (tint ? inkOf(tint).ink : ink)));
}

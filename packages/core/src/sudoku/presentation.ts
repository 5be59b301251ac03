// A variant's rules as a person meets them: listed, said, heard in a cell, and drawn.
import type { Cell } from './cell.ts';
import { symbolOf } from './digit.ts';
import { mayHaveMoreRules } from './extras.ts';
import type { Geometry } from './geometry.ts';
import { tintOf } from './recolour.ts';
import type { Rule } from './rule.ts';
import { inOrder, kindOf } from './rules/lookup.ts';
import type { Ink, Shape } from './shape.ts';
import { Square } from './square.ts';
import { inkOf } from './tint.ts';
import { isJigsaw, NO_REGION, type Variant } from './variant.ts';

/** A word for each sort of rule in force, such as `["diagonal", "killer"]`. None for a plain grid of any size. */
export function ruleWords(variant: Variant): string[] {
  const words = [...new Set(inOrder(variant.rules).map((rule) => kindOf(rule).word))];
  // A jigsaw is no rule, only the regions' shape. Its word stands between those of houses and those of marks.
  const isHouse = (word: string): boolean => word === 'diagonal' || word === 'windoku';
  return [
    ...words.filter(isHouse),
    ...(isJigsaw(variant) ? ['jigsaw'] : []),
    ...words.filter((word) => !isHouse(word)),
  ];
}

/** `ruleWords` as a player spells them. Dots of both colours are `kropki`. */
export function ruleNames(variant: Variant): string[] {
  const words = ruleWords(variant);
  if (words.includes('white-dot') && words.includes('black-dot')) words.splice(words.indexOf('white-dot'), 2, 'kropki');
  return words.map((word) =>
    word
      .replace('xv', 'XV')
      .replace('candidates', 'sukaku')
      .replace('x-sum', 'X-sum')
      .replace(/(?<!anti|non|X)-/, ' '),
  );
}

/** A variant's size and sorts of rule: `6x6`, or `9x9 diagonal, killer`. */
export function variantName(variant: Variant): string {
  return `${variant.size}x${variant.size} ${ruleWords(variant).join(', ')}`.trimEnd();
}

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

/** What a rule is called, with no article: `cage of 15`, `thermometer from r1c1`. */
export function ruleName(rule: Rule, square: Square): string {
  return kindOf(rule).name(rule, square);
}

/** The rules that are drawn on a cell or point at it. Those that hold everywhere are left out. */
export function rulesOn(geometry: Geometry, cell: Cell): Rule[] {
  const rules = new Set(geometry.conditionsOn(cell).flatMap(({ rule }) => rule ?? []));
  return [...rules].filter((rule) => kindOf(rule).draw !== undefined && (!('cell' in rule) || rule.cell === cell));
}

/** The marks of one of a variant's rules. They keep their inks, by which print tells them apart. */
export function drawRule(rule: Rule, square: Square, variant: Variant): Shape[] {
  const [shapes, tint] = [kindOf(rule).draw?.(rule, square, variant) ?? [], tintOf(rule, variant)];
  return tint ? shapes.map((shape) => (shape.ink === 'ink' ? shape : { ...shape, tint })) : shapes;
}

/** The marks of a variant's rules, in the order to paint them. Some may lie in the ring of cells around the grid. */
export function drawRules(variant: Variant): Shape[] {
  const square = new Square(variant.size);
  const shapes = inOrder(variant.rules).flatMap((rule) => drawRule(rule, square, variant));
  // Shading goes under everything, or a window would hide a diagonal.
  return shapes.toSorted((one, other) => Number(other.ink === 'shade') - Number(one.ink === 'shade'));
}

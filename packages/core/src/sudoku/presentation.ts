// A variant's rules as a person meets them: listed, heard in a cell, and drawn.
import type { Cell } from './cell.ts';
import type { Geometry } from './geometry.ts';
import { tintOf } from './recolour.ts';
import type { Rule } from './rule.ts';
import { inOrder, kindOf } from './rules/lookup.ts';
import type { Shape } from './shape.ts';
import { Square } from './square.ts';
import { isJigsaw, type Variant } from './variant.ts';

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

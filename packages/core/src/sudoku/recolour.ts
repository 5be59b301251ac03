// A setter may draw a rule's lines in another colour, and name it in their words. In a setup: `renban.5aa0ff_zipper.ff8800`.
import type { Colour } from './drawing.ts';
import type { Rule } from './rule.ts';
import { kindOf } from './rules/lookup.ts';
import type { Ink } from './shape.ts';
import type { Square } from './square.ts';
import { inkOf } from './tint.ts';
import type { Variant } from './variant.ts';

/** The setter's colour for a rule, if it is not the usual one. */
export function tintOf({ type }: Rule, { about }: Pick<Variant, 'about'>): Colour | undefined {
  const hex = about?.tints?.match(`(?:^|_)${type}\\.([\\da-f]{6})`)?.[1];
  return hex && `#${hex}`;
}

/** Spells the colour of each type of rule that is known by its colour, where the setter gave all its lines one other. */
export function makeTints(coloured: readonly (readonly [Rule, Colour | undefined])[], square: Square): string {
  const firsts = coloured.filter(([rule], at) => coloured.findIndex(([{ type }]) => type === rule.type) === at);
  const tints = firsts.flatMap(([rule, colour]) => {
    const usual: Ink[] = [];
    kindOf(rule).says(rule, square, (ink) => String(usual.push(ink)));
    const tint = colour?.slice(0, 7);
    const isShared = coloured.every(([{ type }, other]) => type !== rule.type || other === colour);
    const isOther = tint && inkOf(tint).tint && usual.some((ink) => ink !== inkOf(tint).ink);
    return isShared && isOther ? `${rule.type}.${tint.slice(1)}` : [];
  });
  return tints.join('_');
}

import type { TechniqueId } from '@deduce/coach';

/** The headings of Learn, in order. A technique goes under the first that matches its id. */
const FAMILIES: [name: string, ids: RegExp][] = [
  ['Singles', /^(hidden|naked)-single|full-house/],
  ['Locked candidates', /pointing|claiming/],
  ['Pairs, triples and quads', /(naked|hidden)-(pair|triple|quad)/],
  ['Fish', /x-wing|swordfish|jellyfish/],
  ['Patterns of one digit', /skyscraper|kite|turbot|empty-rectangle|strong-links/],
  ['Wings and colouring', /^(xyz?|w)-wing|remote-pair|coloring|medusa/],
  ['Uniqueness', /rectangle|unique|bug/],
  ['Almost locked sets', /^als-|sue-de-coq|aligned|death-blossom/],
  ['Chains', /chain|aic|continuous-loop/],
  ['Killer', /cage|45|innies/],
  ['Jigsaws and other rules', /./],
];

export const FAMILY_NAMES = FAMILIES.map(([name]) => name);

export function familyOf(id: TechniqueId): string {
  return FAMILY_NAMES[FAMILIES.findIndex(([, ids]) => ids.test(id))];
}

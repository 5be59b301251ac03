import { techniqueOf } from './catalogue.ts';
import type { TechniqueId } from './step.ts';
import { firstStep, type Rung, type Search } from './technique.ts';
import { findExclusions } from './sets/aligned-exclusion.ts';
import { findWings } from './sets/als-xz.ts';
import { findTwoLinks } from './chains/turbot-fish.ts';

export function first(search: Search): Rung {
  return (board) => firstStep(search, board);
}

export function rungs(...ids: TechniqueId[]): Rung[] {
  return ids.map((id) => first(techniqueOf(id).find));
}

export const BASICS = rungs(
  'direct-hidden-triple',
  'pointing',
  'claiming',
  'naked-pair',
  'x-wing',
  'hidden-pair',
  'naked-triple',
  'swordfish',
  'hidden-triple',
);
export const QUADS = rungs('naked-quad', 'jellyfish', 'hidden-quad');
export const WINGS = [first(findWings(3)), ...rungs('bug'), first(findWings(4)), first(findExclusions(2))];

export const twoLinks = first(findTwoLinks);

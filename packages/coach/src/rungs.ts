import type { Board } from './board.ts';
import { techniqueOf } from './catalogue.ts';
import type { Step, TechniqueId } from './step.ts';
import { firstStep, type Rung, type Search } from './technique.ts';
import { findExclusions } from './techniques/aligned-exclusion.ts';
import { findWings } from './techniques/als-xz.ts';
import { turbotFish } from './techniques/turbot-fish.ts';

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

/** The easiest turbot fish, under the name of its shape. */
export function twoLinks(board: Board): Step | undefined {
  const step = firstStep(turbotFish.find, board);
  return (
    step && {
      ...step,
      technique: step.rating === 4 ? 'skyscraper' : step.rating === 4.1 ? 'two-string-kite' : 'turbot-fish',
    }
  );
}

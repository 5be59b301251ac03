import type { Ladder } from '../techniques/ladder.ts';
import { LAST_RESORTS } from './last-resorts.ts';
import { BASICS, first, QUADS, rungs, twoLinks, WINGS } from '../techniques/rungs.ts';
import type { TechniqueId } from '../techniques/step.ts';
import { easiest, type Rung } from '../techniques/technique.ts';
import { findGroupedPairs, findThreeLinks } from '../techniques/chains/strong-links.ts';
import { findSueDeCoq } from '../techniques/sets/sue-de-coq.ts';
import { findLoops } from '../techniques/uniqueness/unique-loop.ts';

/** The techniques that `SEEDED` leaves out. */
export const ADDED: readonly TechniqueId[] = [
  'remote-pair',
  'avoidable-rectangle',
  'sue-de-coq',
  'continuous-loop',
  '3d-medusa',
  'grouped-chain',
  'als-xy-wing',
  'als-chain',
  'death-blossom',
];

/** A larger Sue de Coq is harder to see than a chain. */
const SMALL_SUE_DE_COQ = 5;

function ladderWithout(omitted: readonly TechniqueId[]): Ladder {
  /** One rung for techniques of like difficulty: the shortest proof, then the one that removes most, then the first. */
  const simplestOf = (...ids: TechniqueId[]): Rung => {
    const kept = rungs(...ids.filter((id) => !omitted.includes(id)));
    return (board) => easiest(kept.flatMap((rung) => rung(board) ?? []));
  };
  return [
    ...rungs('full-house', 'hidden-single', 'naked-single', 'direct-pointing', 'direct-hidden-pair'),
    ...BASICS,
    simplestOf('remote-pair'),
    twoLinks,
    ...rungs('xy-wing', 'finned-x-wing', 'empty-rectangle'),
    first(findGroupedPairs),
    ...rungs('xyz-wing', 'w-wing'),
    first(findLoops),
    ...rungs('unique-rectangle', 'hidden-rectangle'),
    simplestOf('avoidable-rectangle'),
    ...QUADS,
    ...rungs('simple-coloring', 'finned-swordfish'),
    first(findThreeLinks),
    ...rungs('finned-jellyfish'),
    ...(omitted.includes('sue-de-coq') ? [] : [first(findSueDeCoq(SMALL_SUE_DE_COQ))]),
    ...WINGS,
    ...rungs('x-chain', 'xy-chain'),
    simplestOf('aic', 'continuous-loop', '3d-medusa', 'grouped-chain'),
    simplestOf('sue-de-coq'),
    ...rungs('als-xz'),
    simplestOf('als-xy-wing', 'als-chain', 'death-blossom'),
    ...LAST_RESORTS,
  ];
}

/** The order for hints: the scale's, with the patterns that it lacks put where a person would try them. */
export const TEACHING: Ladder = ladderWithout([]);

/** The part of `TEACHING` that decides which puzzle a seed gives for one of its techniques. It must not change. */
export const SEEDED: Ladder = ladderWithout(ADDED);

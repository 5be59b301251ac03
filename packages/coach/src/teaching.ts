import type { Ladder } from './ladder.ts';
import { LAST_RESORTS } from './last-resorts.ts';
import { BASICS, first, QUADS, rungs, twoLinks, WINGS } from './rungs.ts';
import { findGroupedPairs, findThreeLinks } from './techniques/strong-links.ts';
import { findLoops } from './techniques/unique-loop.ts';

/** The order for hints: the scale's, with the patterns that it lacks put where a person would try them. */
export const TEACHING: Ladder = [
  ...rungs('full-house', 'hidden-single', 'naked-single', 'direct-pointing', 'direct-hidden-pair'),
  ...BASICS,
  twoLinks,
  ...rungs('xy-wing', 'finned-x-wing', 'empty-rectangle'),
  first(findGroupedPairs),
  ...rungs('xyz-wing', 'w-wing'),
  first(findLoops),
  ...rungs('unique-rectangle', 'hidden-rectangle'),
  ...QUADS,
  ...rungs('simple-coloring', 'finned-swordfish'),
  first(findThreeLinks),
  ...rungs('finned-jellyfish'),
  ...WINGS,
  ...rungs('x-chain', 'xy-chain', 'aic', 'als-xz'),
  ...LAST_RESORTS,
];

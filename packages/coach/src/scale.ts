import type { Ladder } from './ladder.ts';
import { LAST_RESORTS } from './last-resorts.ts';
import { BASICS, first, QUADS, rungs, twoLinks, WINGS } from './rungs.ts';
import { ratedChain } from './techniques/rated-chain.ts';
import { findGroupedPairs, findThreeLinks } from './techniques/strong-links.ts';
import { findLoops } from './techniques/unique-loop.ts';

/** Sukaku Explainer's order, on which the rating depends. The scale's two-link patterns come by rating. */
export const SCALE: Ladder = [
  ...rungs('full-house', 'hidden-single', 'direct-pointing', 'direct-hidden-pair', 'naked-single'),
  ...BASICS,
  twoLinks,
  first(findGroupedPairs),
  ...rungs('xy-wing', 'xyz-wing'),
  first(findLoops),
  ...QUADS,
  first(findThreeLinks),
  ...WINGS,
  ratedChain,
  ...LAST_RESORTS,
];

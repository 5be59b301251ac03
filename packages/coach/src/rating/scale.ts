import type { Ladder } from '../techniques/ladder.ts';
import { BASICS, first, QUADS, rungs, twoLinks, WINGS } from '../techniques/rungs.ts';
import { findExclusions } from '../techniques/sets/aligned-exclusion.ts';
import { ratedChain } from '../techniques/chains/rated-chain.ts';
import { findGroupedPairs, findThreeLinks } from '../techniques/chains/strong-links.ts';
import { findLoops } from '../techniques/uniqueness/unique-loop.ts';

/** Rungs that follow one another, and the lowest rating that any of them, or any above, gives. */
interface Flight {
  from: number;
  ladder: Ladder;
}

/** Sukaku Explainer's order, on which the rating depends. The scale's two-link patterns come by rating. */
const FLIGHTS: readonly Flight[] = [
  { from: 1, ladder: rungs('full-house', 'hidden-single') },
  { from: 1.7, ladder: rungs('direct-pointing', 'direct-hidden-pair', 'naked-single') },
  { from: 2.5, ladder: BASICS },
  { from: 4, ladder: [twoLinks, first(findGroupedPairs), ...rungs('xy-wing', 'xyz-wing'), first(findLoops)] },
  { from: 5, ladder: [...QUADS, first(findThreeLinks), ...WINGS] },
  { from: 6.5, ladder: [ratedChain] },
  { from: 7.5, ladder: [first(findExclusions(3))] },
];

const LOWER_PARTS = FLIGHTS.map((_, last) => FLIGHTS.slice(0, last + 1).flatMap(({ ladder }) => ladder));

/** The rating's ladder, without the rungs at its top that give nothing as low as `ceiling`. */
export function scaleUpTo(ceiling: number): Ladder {
  return LOWER_PARTS[FLIGHTS.findLastIndex(({ from }) => from <= ceiling)] ?? [];
}

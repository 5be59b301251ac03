import { findRatedChain } from '../techniques/chains/rated-chain.ts';
import { findGroupedPairs, findThreeLinks } from '../techniques/chains/strong-links.ts';
import { findTwoLinks } from '../techniques/chains/turbot-fish.ts';
import { type Ladder, searchesOf } from '../techniques/ladder.ts';
import { findExclusions } from '../techniques/sets/aligned-exclusion.ts';
import { findSetWings } from '../techniques/sets/als-xz.ts';
import { findUniqueLoops } from '../techniques/uniqueness/unique-loop.ts';

/**
 * Sukaku Explainer's order, on which the rating depends. Each line has the lowest rating that it, or any later line,
 * gives. The scale's two-link patterns come by rating.
 */
const SCALE: readonly [from: number, Ladder][] = [
  [1, searchesOf('full-house', 'hidden-single')],
  [1.7, searchesOf('direct-pointing', 'direct-hidden-pair', 'naked-single')],
  [2.5, searchesOf('direct-hidden-triple', 'pointing', 'claiming', 'naked-pair', 'x-wing', 'hidden-pair')],
  [3.6, searchesOf('naked-triple', 'swordfish', 'hidden-triple')],
  [4, [findTwoLinks, findGroupedPairs, ...searchesOf('xy-wing', 'xyz-wing'), findUniqueLoops]],
  [5, [...searchesOf('naked-quad', 'jellyfish', 'hidden-quad'), findThreeLinks]],
  [5.5, [findSetWings(3), ...searchesOf('bug'), findSetWings(4), findExclusions(2)]],
  [6.5, [findRatedChain]],
  [7.5, [findExclusions(3)]],
];

const LOWER_PARTS = SCALE.map((_, last) => SCALE.slice(0, last + 1).flatMap(([, ladder]) => ladder));

/** The rating's ladder, without the searches at its top that give nothing as low as `ceiling`. */
export function scaleUpTo(ceiling: number): Ladder {
  return LOWER_PARTS[SCALE.findLastIndex(([from]) => from <= ceiling)] ?? [];
}

import { findRatedChain } from '../techniques/chains/rated-chain.ts';
import { findGroupedPairs, findThreeLinks } from '../techniques/chains/strong-links.ts';
import { findTwoLinks } from '../techniques/chains/turbot-fish.ts';
import { type Ladder, searchesOf } from '../techniques/ladder.ts';
import { findExclusions } from '../techniques/sets/aligned-exclusion.ts';
import { findSetWings } from '../techniques/sets/als-xz.ts';
import { type Filler, hiddenInHouses, hiddenInRegions, nakedOrHidden } from '../techniques/singles/fill.ts';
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

/**
 * Up to hidden triples, steps leave the same board in whatever order they are taken. So those that cannot raise the
 * rating need no order, and a direct form is not needed once its full form cannot raise it either.
 */
const SPARED: readonly [from: number, Ladder, singles?: Filler][] = [
  [0, []],
  [1.2, [], hiddenInRegions],
  [1.5, searchesOf('full-house', 'hidden-single'), hiddenInHouses],
  [2.3, searchesOf('naked-single'), nakedOrHidden],
  [2.6, searchesOf('direct-pointing')],
  [3.4, searchesOf('direct-hidden-pair')],
  [4, searchesOf('direct-hidden-triple')],
];

/** How a rating goes on: it places all these `singles`, and then the next step of `ladder`. */
interface Way {
  singles?: Filler;
  ladder: Ladder;
}

const WAYS = SPARED.map((_, last): Way[] => {
  const spared = SPARED.slice(0, last + 1).flatMap(([, searches]) => searches);
  const singles = SPARED.slice(0, last + 1).findLast(([, , fill]) => fill)?.[2];
  return LOWER_PARTS.map((ladder) => ({ singles, ladder: ladder.filter((search) => !spared.includes(search)) }));
});

/** The way on from a rating, without the searches at the top that give nothing as low as `ceiling`. */
export function wayFrom(rating: number, ceiling: number): Way {
  const ways = WAYS[SPARED.findLastIndex(([from]) => from <= rating)];
  return ways[SCALE.findLastIndex(([from]) => from <= ceiling)] ?? { ladder: [] };
}

import { aic, groupedChain, xChain, xyChain } from './chains/chain.ts';
import { continuousLoop } from './chains/continuous-loop.ts';
import { strongLinks } from './chains/strong-links.ts';
import { emptyRectangle, skyscraper, turbotFish, twoStringKite } from './chains/turbot-fish.ts';
import { medusa } from './colouring/medusa.ts';
import { simpleColoring } from './colouring/simple-coloring.ts';
import { finnedJellyfish, finnedSwordfish, finnedXWing } from './fish/finned-fish.ts';
import { jellyfish, swordfish, xWing } from './fish/fish.ts';
import { forcingChain } from './forcing/forcing-chain.ts';
import { commonPeer } from './intersections/common-peer.ts';
import { leftovers } from './intersections/leftovers.ts';
import { claiming, directClaiming, directPointing, pointing } from './intersections/locked-candidates.ts';
import { crowdedPartners } from './rules/crowded-partners.ts';
import { equalCells } from './rules/equal-cells.ts';
import { mustHold } from './rules/must-hold.ts';
import { parity } from './rules/parity.ts';
import { byRule } from './rules/rule.ts';
import { alignedExclusion } from './sets/aligned-exclusion.ts';
import { alsChain, alsXyWing } from './sets/als-chain.ts';
import { alsXz } from './sets/als-xz.ts';
import { deathBlossom } from './sets/death-blossom.ts';
import { sueDeCoq } from './sets/sue-de-coq.ts';
import { fullHouse } from './singles/full-house.ts';
import { hiddenSingle } from './singles/hidden-single.ts';
import { nakedSingle } from './singles/naked-single.ts';
import type { TechniqueId } from './step.ts';
import { directHiddenPair, directHiddenTriple, hiddenPair, hiddenQuad, hiddenTriple } from './subsets/hidden-subset.ts';
import { nakedPair, nakedQuad, nakedTriple } from './subsets/naked-subset.ts';
import { cageCombination } from './sums/cage-combination.ts';
import { cageSingle } from './sums/cage-single.ts';
import { combinedSums } from './sums/combined-sums.ts';
import { inniesOuties, ruleOf45 } from './sums/innies-outies.ts';
import { leastAndMost } from './sums/least-and-most.ts';
import { lockedInCage } from './sums/locked-in-cage.ts';
import type { Technique } from './technique.ts';
import { avoidableRectangle } from './uniqueness/avoidable-rectangle.ts';
import { bug } from './uniqueness/bug.ts';
import { hiddenRectangle } from './uniqueness/hidden-rectangle.ts';
import { uniqueLoop } from './uniqueness/unique-loop.ts';
import { uniqueRectangle } from './uniqueness/unique-rectangle.ts';
import { remotePair } from './wings/remote-pair.ts';
import { wWing } from './wings/w-wing.ts';
import { xyWing, xyzWing } from './wings/xy-wing.ts';

/** Every technique of classic Sudoku, in the order that a player would learn them. */
export const CATALOGUE: readonly Technique[] = [
  [fullHouse, hiddenSingle, nakedSingle, directPointing, directClaiming, directHiddenPair, directHiddenTriple],
  [pointing, claiming, nakedPair, xWing, hiddenPair, nakedTriple, swordfish, hiddenTriple],
  [remotePair, skyscraper, twoStringKite, turbotFish, emptyRectangle, finnedXWing, xyWing, xyzWing, wWing],
  [uniqueRectangle, uniqueLoop, hiddenRectangle, avoidableRectangle],
  [nakedQuad, jellyfish, hiddenQuad, simpleColoring, finnedSwordfish, strongLinks, finnedJellyfish],
  [sueDeCoq, bug, alsXz, alignedExclusion],
  [xChain, xyChain, aic, continuousLoop, medusa, groupedChain],
  [alsXyWing, alsChain, deathBlossom, forcingChain],
].flat();

/** The techniques that only other rules or regions call for, in the order that a player would learn them. */
const VARIANT_CATALOGUE: readonly Technique[] = [
  [cageSingle, cageCombination, ruleOf45, lockedInCage, inniesOuties],
  [leftovers, commonPeer, byRule],
  [leastAndMost, crowdedPartners, mustHold, combinedSums, parity, equalCells],
].flat();

/** What a technique is called, and its idea in a few sentences. */
export type TechniqueInfo = Pick<Technique, 'id' | 'name' | 'summary'>;

export function infoOf({ id, name, summary }: Technique): TechniqueInfo {
  return { id, name, summary };
}

/** Every technique of classic Sudoku, in the order that a player would learn them. */
export const TECHNIQUES: readonly TechniqueInfo[] = CATALOGUE.map(infoOf);

/** The techniques that only other rules or regions call for. Each has a lesson and a drill, but cannot be ordered. */
export const VARIANT_TECHNIQUES: readonly TechniqueInfo[] = VARIANT_CATALOGUE.map(infoOf);

const BY_ID = new Map([...CATALOGUE, ...VARIANT_CATALOGUE].map((technique) => [technique.id, technique]));

export function techniqueOf(id: TechniqueId): Technique {
  const technique = BY_ID.get(id);
  if (technique === undefined) throw new RangeError(`there is no technique ${JSON.stringify(id)}`);
  return technique;
}

const RANKS = new Map(CATALOGUE.map(({ id }, rank) => [id, rank]));

/** A technique's place in the catalogue; -1 if there is no such technique. */
export function rankOf(id: TechniqueId): number {
  return RANKS.get(id) ?? -1;
}

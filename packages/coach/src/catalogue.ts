import type { TechniqueId } from './step.ts';
import type { Technique } from './technique.ts';
import { alignedExclusion } from './techniques/aligned-exclusion.ts';
import { alsChain, alsXyWing } from './techniques/als-chain.ts';
import { alsXz } from './techniques/als-xz.ts';
import { avoidableRectangle } from './techniques/avoidable-rectangle.ts';
import { bug } from './techniques/bug.ts';
import { aic, groupedChain, xChain, xyChain } from './techniques/chain.ts';
import { cageCombination } from './techniques/cage-combination.ts';
import { cageSingle } from './techniques/cage-single.ts';
import { commonPeer } from './techniques/common-peer.ts';
import { inniesOuties, ruleOf45 } from './techniques/innies-outies.ts';
import { leftovers } from './techniques/leftovers.ts';
import { lockedInCage } from './techniques/locked-in-cage.ts';
import { continuousLoop } from './techniques/continuous-loop.ts';
import { deathBlossom } from './techniques/death-blossom.ts';
import { finnedJellyfish, finnedSwordfish, finnedXWing } from './techniques/finned-fish.ts';
import { jellyfish, swordfish, xWing } from './techniques/fish.ts';
import { forcingChain } from './techniques/forcing-chain.ts';
import { fullHouse } from './techniques/full-house.ts';
import { hiddenRectangle } from './techniques/hidden-rectangle.ts';
import { hiddenSingle } from './techniques/hidden-single.ts';
import {
  directHiddenPair,
  directHiddenTriple,
  hiddenPair,
  hiddenQuad,
  hiddenTriple,
} from './techniques/hidden-subset.ts';
import { claiming, directClaiming, directPointing, pointing } from './techniques/locked-candidates.ts';
import { medusa } from './techniques/medusa.ts';
import { nakedSingle } from './techniques/naked-single.ts';
import { nakedPair, nakedQuad, nakedTriple } from './techniques/naked-subset.ts';
import { remotePair } from './techniques/remote-pair.ts';
import { byRule } from './techniques/rule.ts';
import { simpleColoring } from './techniques/simple-coloring.ts';
import { strongLinks } from './techniques/strong-links.ts';
import { sueDeCoq } from './techniques/sue-de-coq.ts';
import { emptyRectangle, skyscraper, turbotFish, twoStringKite } from './techniques/turbot-fish.ts';
import { uniqueLoop } from './techniques/unique-loop.ts';
import { uniqueRectangle } from './techniques/unique-rectangle.ts';
import { wWing } from './techniques/w-wing.ts';
import { xyWing, xyzWing } from './techniques/xy-wing.ts';

/** Every technique of classic Sudoku, in the order that a player would learn them. */
export const CATALOGUE: readonly Technique[] = [
  fullHouse,
  hiddenSingle,
  nakedSingle,
  directPointing,
  directClaiming,
  directHiddenPair,
  directHiddenTriple,
  pointing,
  claiming,
  nakedPair,
  xWing,
  hiddenPair,
  nakedTriple,
  swordfish,
  hiddenTriple,
  remotePair,
  skyscraper,
  twoStringKite,
  turbotFish,
  emptyRectangle,
  finnedXWing,
  xyWing,
  xyzWing,
  wWing,
  uniqueRectangle,
  uniqueLoop,
  hiddenRectangle,
  avoidableRectangle,
  nakedQuad,
  jellyfish,
  hiddenQuad,
  simpleColoring,
  finnedSwordfish,
  strongLinks,
  finnedJellyfish,
  sueDeCoq,
  bug,
  alsXz,
  alignedExclusion,
  xChain,
  xyChain,
  aic,
  continuousLoop,
  medusa,
  groupedChain,
  alsXyWing,
  alsChain,
  deathBlossom,
  forcingChain,
];

/** The techniques that only other rules or regions call for, in the order that a player would learn them. */
const VARIANT_CATALOGUE: readonly Technique[] = [
  cageSingle,
  cageCombination,
  ruleOf45,
  lockedInCage,
  inniesOuties,
  leftovers,
  commonPeer,
  byRule,
];

/** What a technique is called, and its idea in a few sentences. */
export interface TechniqueInfo {
  readonly id: TechniqueId;
  readonly name: string;
  readonly summary: string;
}

export function infoOf({ id, name, summary }: Technique): TechniqueInfo {
  return { id, name, summary };
}

/** Every technique of classic Sudoku, in the order that a player would learn them. */
export const TECHNIQUES: readonly TechniqueInfo[] = CATALOGUE.map(infoOf);

/** The techniques that only other rules or regions call for. Each has a lesson, but none a drill or an order. */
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

// How the scale rates plain chains, and those that a supposition may lean on.
import { size } from '../../board/bits.ts';
import { lengthTenths } from '../chains/length.ts';
import type { TechniqueId } from '../step.ts';
import { choiceOf, type Choices, exclude, IN_CELL, type Node, sharedSide } from './choice.ts';
import { emptyNodeSet, nodesIn } from './node-set.ts';
import { keyOf, type Lemma, NO_LEMMAS, type Premise, premiseOf } from './proof.ts';
import type { LemmaSearch } from './propagator.ts';
import { addVictims, loadVictims } from './victims.ts';
import {
  ALL_LINKS,
  isRuledOut,
  linkBetween,
  type LinkKinds,
  loadWalk,
  nextTruth,
  NO_NODE,
  pathTo,
  startWalk,
} from './walk.ts';

/** A kind of chain, with the ratings of a loop and of a chain that refutes a candidate. */
export interface ChainKind extends LinkKinds {
  readonly id: TechniqueId;
  readonly loopRating: number;
  readonly chainRating: number;
}

/** Strong links in houses, in cells, or in both. The scale counts a refuting chain of cells alone as mixed. */
export const CHAIN_KINDS: readonly ChainKind[] = [
  { strong: ALL_LINKS.strong & ~(1 << IN_CELL), isMixed: false, id: 'x-chain', loopRating: 6.5, chainRating: 6.6 },
  { strong: 1 << IN_CELL, isMixed: false, id: 'xy-chain', loopRating: 6.5, chainRating: Infinity },
  { strong: ALL_LINKS.strong, isMixed: true, id: 'aic', loopRating: 7, chainRating: 7 },
];

/** A lower cost is preferred: the rating first, then the length. */
export function costOf(base: number, nodes: number): number {
  return (base * 10 + lengthTenths(nodes)) * 1000 + nodes;
}

/** A chain by which a candidate rules itself out, and what the scale would find in its place. */
interface Refutation {
  victim: Node;
  kind: ChainKind;
  path: Node[];
  /** A path whose ends meet is a loop; one that ends where it starts, in the victim's cell, places that digit. */
  form: 'chain' | 'loop' | 'placement';
  size: number;
  cost: number;
  /** Where the scale would start it, which settles ties. */
  source: Node;
}

function refute(victim: Node, kind: ChainKind): Refutation | undefined {
  startWalk(victim, kind);
  let end = nextTruth();
  while (end !== NO_NODE && !isRuledOut(victim)) end = nextTruth();
  if (end === NO_NODE) return undefined;
  const path = pathTo(end);
  const isInCell = (node: Node): boolean => choiceOf(node, IN_CELL) === choiceOf(victim, IN_CELL);
  const as = (form: Refutation['form'], rating: number, size: number, source: Node): Refutation => {
    return { victim, kind, path, form, size, cost: costOf(rating, size), source };
  };
  if (path.length >= 4 && exclude(path[0], end) && !path.some(isInCell))
    return as('loop', kind.loopRating, path.length, Math.min(...path));
  if (path[0] === end && isInCell(end)) return as('placement', kind.chainRating, path.length, end);
  return as('chain', kind.chainRating, path.length + 2, victim);
}

function cheapestFor(victim: Node): Refutation {
  let best: Refutation | undefined;
  for (const kind of CHAIN_KINDS) {
    const other = refute(victim, kind);
    if (best === undefined || (other !== undefined && other.cost < best.cost)) best = other;
  }
  return best!;
}

function lemmaOf({ victim, kind, path, form, size }: Refutation, choices: Choices): Lemma {
  const premises: Premise[] = [];
  let key = form === 'chain' ? keyOf(victim) * 2 : 0;
  for (let at = 0; at < path.length; at += 2) {
    const link = linkBetween(path[at], path[at + 1], kind);
    premises.push(premiseOf(link, choices[link]));
    key += keyOf(path[at]) + keyOf(path[at + 1]);
  }
  // The scale goes round a loop both ways, and so leans on its weak links as well.
  for (let at = 0; form === 'loop' && at < path.length; at += 2) {
    const link = choiceOf(path[at], sharedSide(path[at], path.at(at - 1)!));
    premises.push(premiseOf(link, choices[link]));
  }
  return { victims: [victim], reason: { kind: 'chain', nodes: path }, premises, size, key };
}

const victims = emptyNodeSet();

/** A new chain has a new strong link, and both ends of that rule its victim out. */
export const innerChains: LemmaSearch = ({ choices, narrowed, narrowedCount }, since) => {
  let isLoaded = false;
  let isAny = false;
  for (let at = since; at < narrowedCount; at++) {
    if (size(choices[narrowed[at]]) !== 2) continue;
    if (!isLoaded) {
      loadVictims(choices);
      victims.fill(0);
      isLoaded = true;
    }
    if (addVictims(narrowed[at], victims)) isAny = true;
  }
  if (!isAny) return NO_LEMMAS;
  loadWalk(choices);
  return nodesIn(victims)
    .map(cheapestFor)
    .sort((a, b) => a.cost - b.cost || a.source - b.source)
    .map((refutation) => lemmaOf(refutation, choices));
};

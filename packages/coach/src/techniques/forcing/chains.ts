// The plain chains that a supposition may lean on.
import { size } from '../../bits.ts';
import { exclude, lengthTenths, type Links, type Node } from '../graph.ts';
import { choiceOf, type Choices, IN_CELL, sharedSide } from './choice.ts';
import { type Lemma, type Premise, premiseOf } from './proof.ts';
import type { Rule } from './supposer.ts';
import { isIn, NO_NODE, NODE_WORDS, nodesIn, walk } from './walk.ts';

export const LINKS: readonly Links[] = ['x', 'y', 'xy'];
export const LOOP_RATINGS = { x: 6.5, y: 6.5, xy: 7 };
/** The scale has no refuting chain of cells alone: it counts one as mixed. */
export const CHAIN_RATINGS = { x: 6.6, y: Infinity, xy: 7 };

/** A lower cost is preferred: the rating first, then the length. */
export function costOf(base: number, nodes: number): number {
  return (base * 10 + lengthTenths(nodes)) * 1000 + nodes;
}

/** A number for a fact or a node; their sum stands for a chain. */
export function keyOf(part: number): number {
  const mixed = Math.imul(part + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 10;
}

interface Refutation {
  victim: Node;
  links: Links;
  path: Node[];
  form: 'chain' | 'loop' | 'placement';
  size: number;
  cost: number;
  source: Node;
}

/** The shortest chain of one kind by which a candidate rules itself out, as the scale would count it. */
function refute(victim: Node, links: Links): Refutation | undefined {
  walk.start(victim, links);
  let end = walk.next();
  while (end !== NO_NODE && !isIn(walk.ruledOut, victim)) end = walk.next();
  if (end === NO_NODE) return undefined;
  const path = walk.pathTo(end);
  const cell = choiceOf(victim, IN_CELL);
  if (exclude(path[0], end) && path.length >= 4 && path.every((node) => choiceOf(node, IN_CELL) !== cell)) {
    const cost = costOf(LOOP_RATINGS[links], path.length);
    return { victim, links, path, form: 'loop', size: path.length, cost, source: Math.min(...path) };
  }
  const isPlacement = path[0] === end && choiceOf(end, IN_CELL) === cell;
  const nodes = path.length + (isPlacement ? 0 : 2);
  const cost = costOf(CHAIN_RATINGS[links], nodes);
  return {
    victim,
    links,
    path,
    form: isPlacement ? 'placement' : 'chain',
    size: nodes,
    cost,
    source: isPlacement ? end : victim,
  };
}

function lemmaOf({ victim, links, path, form, size }: Refutation, choices: Choices): Lemma {
  const premises: Premise[] = [];
  let key = form === 'chain' ? keyOf(victim) * 2 : 0;
  for (let at = 0; at < path.length; at += 2) {
    const link = walk.linkBetween(path[at], path[at + 1], links);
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

const victims = new Int32Array(NODE_WORDS);
const NONE: readonly Lemma[] = [];

/** A new chain has a new strong link, and its victim is ruled out by both ends of that. */
export const innerChains: Rule = ({ choices, narrowed, narrowedCount }, since) => {
  let isLoaded = false;
  let isAny = false;
  for (let at = since; at < narrowedCount; at++) {
    if (size(choices[narrowed[at]]) !== 2) continue;
    if (!isLoaded) {
      walk.load(choices);
      victims.fill(0);
      isLoaded = true;
    }
    if (walk.addVictims(narrowed[at], victims)) isAny = true;
  }
  if (!isAny) return NONE;
  return nodesIn(victims)
    .map((victim) => {
      let best = refute(victim, 'xy')!;
      for (const links of ['y', 'x'] as const) {
        const other = refute(victim, links);
        if (other !== undefined && other.cost <= best.cost) best = other;
      }
      return best;
    })
    .sort((a, b) => a.cost - b.cost || a.source - b.source)
    .map((refutation) => lemmaOf(refutation, choices));
};

// The chain that the rating scale takes: the lowest rated of all loops and of all chains that refute one candidate.
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { CHAIN_KINDS, type ChainKind, costOf } from '../forcing/chains.ts';
import {
  candidateOf,
  CHOICE_COUNT,
  choiceOf,
  exclude,
  firstNode,
  IN_CELL,
  IN_REGION,
  loadChoices,
  type Node,
  NODE_COUNT,
  nodesOf,
  optionOf,
  sharedSide,
  SIDE_COUNT,
} from '../forcing/choice.ts';
import { emptyNodeSet, isIn, nodesIn, put } from '../forcing/node-set.ts';
import { addVictims, loadVictims } from '../forcing/victims.ts';
import { lengthPast, loadWalk, nextTruth, NO_NODE, partnersOf, pathTo, startWalk } from '../forcing/walk.ts';
import { plusTenths } from '../step.ts';
import type { Visit } from '../technique.ts';
import { lengthTenths } from './length.ts';
import { linksAlong } from './link.ts';
import { drawnStep } from './steps.ts';

interface RatedChain {
  kind: ChainKind;
  nodes: Node[];
  caught: Node[];
  rating: number;
  isLoop: boolean;
}

/** Whether a weak link of a kind of chain joins two candidates. */
function joins(one: Node, other: Node, isMixed: boolean): boolean {
  return exclude(one, other) && (isMixed || choiceOf(one, IN_CELL) !== choiceOf(other, IN_CELL));
}

/** Whether a candidate outside a loop's cells sees one of its false nodes and one of its true ones. */
function isCaught(victim: Node, loop: Node[]): boolean {
  let parities = 0;
  for (let at = 0; at < loop.length; at++) {
    if (choiceOf(victim, IN_CELL) === choiceOf(loop[at], IN_CELL)) return false;
    if (exclude(victim, loop[at])) parities |= 1 << (at % 2);
  }
  return parities === 0b11;
}

const choices = new Uint16Array(CHOICE_COUNT);
/** The candidates that some chain or loop removes, and the ends of the strong links in those chains. */
const victims = emptyNodeSet();
const ends = emptyNodeSet();

/** For each candidate, a bit for each victim that it sees in another cell. Victims share bits if there are over 32. */
const sights = new Int32Array(NODE_COUNT);

function noteSights(victim: Node, bit: number): void {
  for (let side = IN_REGION; side < SIDE_COUNT; side++) {
    const choice = choiceOf(victim, side);
    for (let rest = choices[choice] & ~optionOf(victim, side); rest !== 0; rest &= rest - 1)
      sights[firstNode(choice, rest)] |= bit;
  }
}

/** A quick test that most loops fail. */
function mayCatch(loop: Node[]): boolean {
  let falses = 0;
  let truths = 0;
  for (let at = 0; at < loop.length; at += 2) {
    falses |= sights[loop[at]];
    truths |= sights[loop[at + 1]];
  }
  return (falses & truths) !== 0;
}

class RatedChainSearch {
  best: RatedChain | undefined;
  private cost = Infinity;
  private readonly victims = nodesIn(victims);

  run(kind: ChainKind, sources: Node[]): void {
    let [cost, longestLoop, longestChain] = [NaN, 0, 0];
    for (const source of sources) {
      if (cost !== this.cost) {
        cost = this.cost;
        longestLoop = this.longestBelow(kind.loopRating);
        longestChain = this.longestBelow(kind.chainRating);
      }
      const partners = isIn(ends, source) ? partnersOf(source, kind) : [];
      const longest = partners.length > 0 ? longestLoop : isIn(victims, source) ? longestChain : 0;
      if (longest >= 4) this.searchFrom(source, partners, kind, longest);
    }
  }

  /** The most nodes with which a chain from this rating would be better than the best. */
  private longestBelow(rating: number): number {
    if (this.cost === Infinity) return rating === Infinity ? 0 : 2 * NODE_COUNT;
    let nodes = 2;
    while (costOf(rating, nodes + 2) < this.cost) nodes += 2;
    return nodes;
  }

  private searchFrom(source: Node, partners: Node[], kind: ChainKind, longest: number): void {
    const isVictim = isIn(victims, source);
    startWalk(source, kind, longest);
    nextTruth();
    for (let end = nextTruth(); end !== NO_NODE; end = nextTruth()) {
      for (let at = 0; at < partners.length; at++) {
        if (!joins(end, partners[at], kind.isMixed)) continue;
        this.closeLoops(source, end, partners, kind);
        break;
      }
      if (isVictim && joins(end, source, kind.isMixed) && costOf(kind.chainRating, lengthPast(end)) < this.cost) {
        this.keep(kind, pathTo(end), [source], false);
      }
    }
  }

  private closeLoops(source: Node, end: Node, partners: Node[], kind: ChainKind): void {
    const closers = partners.filter((partner) => joins(end, partner, kind.isMixed));
    for (const closer of closers.sort((a, b) => sharedSide(end, a) - sharedSide(end, b) || a - b)) {
      if (costOf(kind.loopRating, lengthPast(end)) >= this.cost) return;
      const loop = pathTo(end);
      loop.push(closer, source);
      if (!mayCatch(loop) || loop.some((node, at) => loop.indexOf(node) < at)) continue;
      const caught = this.victims.filter((victim) => isCaught(victim, loop));
      if (caught.length > 0) this.keep(kind, loop, caught, true);
    }
  }

  private keep(kind: ChainKind, nodes: Node[], caught: Node[], isLoop: boolean): void {
    const [base, length] = isLoop ? [kind.loopRating, nodes.length] : [kind.chainRating, nodes.length + 2];
    this.best = { kind, nodes, caught, rating: plusTenths(base, lengthTenths(length)), isLoop };
    this.cost = costOf(base, length);
  }
}

export function findRatedChain(board: Board, visit: Visit): boolean {
  loadVictims(loadChoices(board, choices));
  victims.fill(0);
  ends.fill(0);
  for (let choice = 0; choice < CHOICE_COUNT; choice++) {
    if (size(choices[choice]) !== 2 || !addVictims(choice, victims)) continue;
    for (const node of nodesOf(choice, choices[choice])) put(ends, node);
  }
  const sources = nodesIn(ends.map((bits, word) => bits | victims[word])).sort((a, b) => a - b);
  if (sources.length === 0) return false;
  loadWalk(choices);
  sights.fill(0);
  nodesIn(victims).forEach((victim, index) => noteSights(victim, 1 << index));
  const search = new RatedChainSearch();
  for (const kind of CHAIN_KINDS) search.run(kind, sources);
  if (search.best === undefined) return false;
  const { kind, nodes, caught, rating, isLoop } = search.best;
  const links = linksAlong(nodes.map(candidateOf), board.tables);
  return visit(drawnStep(board, kind.id, rating, { links, isLoop }, { remove: caught.map(candidateOf) }));
}

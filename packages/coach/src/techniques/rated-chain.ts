// The chain that the rating scale takes: the lowest rated of all loops and of all chains that refute one candidate.
import { type Candidate, CELL_COUNT, DIGITS } from '@deduce/core/sudoku';
import { size } from '../bits.ts';
import type { Board } from '../board.ts';
import { CellSet } from '../cell-set.ts';
import { peerSet } from '../geometry.ts';
import { plusTenths, type Step } from '../step.ts';
import { chainStep } from './chain.ts';
import { CHAIN_RATINGS, costOf, LINKS, LOOP_RATINGS } from './forcing/chains.ts';
import { CHOICE_COUNT, IN_CELL, loadChoices, nodesOf, sharedSide } from './forcing/choice.ts';
import { isIn, NO_NODE, NODE_WORDS, nodesIn, walk } from './forcing/walk.ts';
import { candidateOf, exclude, lengthTenths, type Links, type Node } from './graph.ts';

const choices = new Uint16Array(CHOICE_COUNT);
/** Every candidate that some chain or loop removes. */
const victims = new Int32Array(NODE_WORDS);

/** The candidates outside a loop that see one of its false nodes and one of its true ones, all of one digit. */
function victimsOf(board: Board, loop: Node[]): Candidate[] {
  const marks = loop.map(candidateOf);
  const inside = CellSet.of(marks.map(({ cell }) => cell));
  const seeing = (digit: number, parity: number): CellSet =>
    marks.reduce(
      (seen, mark, at) => (mark.digit === digit && at % 2 === parity ? seen.or(peerSet(mark.cell)) : seen),
      CellSet.of([]),
    );
  return DIGITS.flatMap((digit) =>
    board
      .cellSetOf(digit)
      .and(seeing(digit, 0))
      .and(seeing(digit, 1))
      .without(inside)
      .cells()
      .map((cell) => ({ cell, digit })),
  );
}

class ChainSearch {
  best: Step | undefined;
  private cost = Infinity;
  private readonly board: Board;
  private readonly victims: Node[];

  constructor(board: Board, victims: Node[]) {
    this.board = board;
    this.victims = victims;
  }

  /** Supposes that a candidate is true, and follows that for as long as a better step could come of it. */
  searchFrom(source: Node, links: Links): void {
    const partners = walk.partnersOf(source, links);
    const canLoop = partners.length > 0;
    if (!canLoop && !isIn(victims, source)) return;
    const lowest = (canLoop ? LOOP_RATINGS : CHAIN_RATINGS)[links];
    walk.start(source, links);
    for (let node = walk.next(); node !== NO_NODE; node = walk.next()) {
      const nodes = walk.lengthPast(node);
      if (costOf(lowest, nodes) >= this.cost) return;
      if (nodes < 4) continue;
      if (partners.some((partner) => exclude(node, partner))) this.closeLoops(source, node, partners, links);
      const cost = costOf(CHAIN_RATINGS[links], nodes);
      if (cost < this.cost && sees(node, source, links)) {
        const rating = plusTenths(CHAIN_RATINGS[links], lengthTenths(nodes));
        this.best = chainStep(links, walk.pathTo(node), [candidateOf(source)], rating, false);
        this.cost = cost;
      }
    }
  }

  private closeLoops(source: Node, end: Node, partners: Node[], links: Links): void {
    const closers = partners.filter((partner) => sees(end, partner, links));
    for (const closer of closers.sort((a, b) => sharedSide(end, a) - sharedSide(end, b) || a - b)) {
      const loop = [...walk.pathTo(end), closer, source];
      const cost = costOf(LOOP_RATINGS[links], loop.length);
      if (cost >= this.cost || !this.threatens(loop) || new Set(loop).size < loop.length) continue;
      const remove = victimsOf(this.board, loop);
      if (remove.length === 0) continue;
      this.best = chainStep(links, loop, remove, plusTenths(LOOP_RATINGS[links], lengthTenths(loop.length)), true);
      this.cost = cost;
    }
  }

  /** A quick test that most loops fail: some candidate that can go is ruled out whichever way the loop goes. */
  private threatens(loop: Node[]): boolean {
    return this.victims.some((victim) => {
      let parities = 0;
      for (let at = 0; at < loop.length; at++) if (exclude(victim, loop[at])) parities |= 1 << (at % 2);
      return parities === 3;
    });
  }
}

/** Whether a weak link joins two candidates. Only a mixed chain has one within a cell. */
function sees(one: Node, other: Node, links: Links): boolean {
  return exclude(one, other) && (links === 'xy' || sharedSide(one, other) !== IN_CELL);
}

export function ratedChain(board: Board): Step | undefined {
  walk.load(loadChoices(board, choices));
  victims.fill(0);
  for (let choice = 0; choice < CHOICE_COUNT; choice++)
    if (size(choices[choice]) === 2) walk.addVictims(choice, victims);
  const threatened = nodesIn(victims);
  if (threatened.length === 0) return undefined;
  const search = new ChainSearch(board, threatened);
  for (const links of LINKS) {
    for (let cell = 0; cell < CELL_COUNT; cell++)
      for (const source of nodesOf(cell, choices[cell])) search.searchFrom(source, links);
  }
  return search.best;
}

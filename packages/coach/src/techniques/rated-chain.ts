// The chain that the rating scale takes: the lowest rated of all loops and of all chains that refute one candidate.
import type { Candidate } from '@deduce/core/sudoku';
import { lowest } from '../bits.ts';
import type { Board } from '../board.ts';
import { BAND_SIZE, PEER_BANDS } from '../geometry.ts';
import { plusTenths, type Step } from '../step.ts';
import { chainStep } from './chain.ts';
import { candidateOf, type Graph, graphOf, lengthTenths, type Links, type Node, NODE_COUNT } from './graph.ts';

const LOOP_RATINGS = { x: 6.5, y: 6.5, xy: 7 };
/** The scale has no refuting chain of cells alone: it counts one as mixed. */
const CHAIN_RATINGS = { x: 6.6, y: Infinity, xy: 7 };

const TENTHS = Uint8Array.from({ length: 2 * NODE_COUNT + 4 }, (_, nodes) => lengthTenths(nodes));

/** A lower cost is preferred: the rating first, then the length. */
function costOf(base: number, nodes: number): number {
  return (base * 10 + TENTHS[nodes]) * 1000 + nodes;
}

/** For each digit, as bands, the cells that see a false node of the loop at hand; then those that see a true one. */
const seen = new Int32Array(2 * 27);

/** The candidates outside a loop that see one of its false nodes and one of its true ones, all of one digit. */
function victimsOf(board: Board, loop: Node[]): Candidate[] {
  const inside = [0, 0, 0];
  seen.fill(0);
  loop.forEach((node, index) => {
    const cell = (node / 9) | 0;
    inside[(cell / BAND_SIZE) | 0] |= 1 << (cell % BAND_SIZE);
    for (let band = 0; band < 3; band++) seen[(index % 2) * 27 + (node % 9) * 3 + band] |= PEER_BANDS[cell * 3 + band];
  });
  const victims: Candidate[] = [];
  for (let at = 0; at < 27; at++) {
    for (let rest = board.bands[at] & seen[at] & seen[27 + at] & ~inside[at % 3]; rest !== 0; rest &= rest - 1) {
      victims.push({ cell: (at % 3) * BAND_SIZE + lowest(rest), digit: Math.floor(at / 3) + 1 });
    }
  }
  return victims;
}

class ChainSearch {
  best: Step | undefined;
  private cost = Infinity;
  private readonly board: Board;
  /** For each true node of the current search, the false node before it and the true node before that. */
  private readonly via = new Int16Array(NODE_COUNT);
  private readonly parent = new Int16Array(NODE_COUNT);
  /** Each of these holds the source for which it is so: the node is true, is false, closes a loop, or refutes the source. */
  private readonly reachedFrom = new Int16Array(NODE_COUNT);
  private readonly followedFrom = new Int16Array(NODE_COUNT);
  private readonly closes = new Int16Array(NODE_COUNT);
  private readonly refutes = new Int16Array(NODE_COUNT);
  private readonly queue = new Int16Array(NODE_COUNT);

  constructor(board: Board) {
    this.board = board;
  }

  run(links: Links): void {
    if (costOf(LOOP_RATINGS[links], 4) >= this.cost) return;
    const graph = graphOf(this.board, links);
    for (const marks of [this.reachedFrom, this.followedFrom, this.closes, this.refutes]) marks.fill(-1);
    for (const source of graph.nodes)
      if (links !== 'y' || graph.strong[source].length > 0) this.searchFrom(source, graph, links);
  }

  /** The nodes after `source`, false and true in turn, up to a true one. */
  private pathTo(end: Node, source: Node): Node[] {
    const path: Node[] = [];
    for (let node = end; node !== source; node = this.parent[node]) path.push(node, this.via[node]);
    return path.reverse();
  }

  /** Assumes that a candidate is true, and follows that breadth first for as long as a better step could come of it. */
  private searchFrom(source: Node, { strong, weak }: Graph, links: Links): void {
    const { queue, reachedFrom, followedFrom, closes, refutes } = this;
    const loopRating = LOOP_RATINGS[links];
    const chainRating = CHAIN_RATINGS[links];
    for (const node of strong[source]) closes[node] = source;
    for (const node of weak[source]) refutes[node] = source;
    queue[0] = reachedFrom[source] = source;
    // `nodes` is the length of a loop or a chain that closes right after the true nodes from `head` to `end`.
    for (let head = 0, tail = 1, nodes = 2; head < tail; nodes += 2) {
      const loopCost = costOf(loopRating, nodes);
      const chainCost = costOf(chainRating, nodes);
      if ((strong[source].length > 0 ? loopCost : chainCost) >= this.cost) return;
      for (const end = tail; head < end; head++) {
        const node = queue[head];
        const falses = weak[node];
        for (let one = 0; one < falses.length; one++) {
          const next = falses[one];
          if (closes[next] === source && nodes >= 4 && loopCost < this.cost) {
            this.tryLoop(links, [...this.pathTo(node, source), next, source], loopCost);
          }
          if (followedFrom[next] === source) continue;
          followedFrom[next] = source;
          const trues = strong[next];
          for (let other = 0; other < trues.length; other++) {
            const then = trues[other];
            if (reachedFrom[then] === source) continue;
            reachedFrom[then] = source;
            this.via[then] = next;
            this.parent[then] = node;
            queue[tail++] = then;
          }
        }
        if (refutes[node] === source && nodes >= 4 && chainCost < this.cost) {
          const rating = plusTenths(chainRating, lengthTenths(nodes));
          this.best = chainStep(links, this.pathTo(node, source), [candidateOf(source)], rating, false);
          this.cost = chainCost;
        }
      }
    }
  }

  private tryLoop(links: Links, loop: Node[], cost: number): void {
    const remove = victimsOf(this.board, loop);
    if (remove.length === 0 || new Set(loop).size < loop.length) return;
    this.best = chainStep(links, loop, remove, plusTenths(LOOP_RATINGS[links], lengthTenths(loop.length)), true);
    this.cost = cost;
  }
}

export function ratedChain(board: Board): Step | undefined {
  const search = new ChainSearch(board);
  for (const links of ['x', 'y', 'xy'] as const) search.run(links);
  return search.best;
}

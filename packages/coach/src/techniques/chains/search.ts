// One search for every kind of chain: Dijkstra's, by effort, over whichever links a network has.
// It keeps one chain for each candidate and one loop for each node, which bounds both its time and its answer.
import type { Cell } from '@deduce/core/sudoku';
import type { StrongLink } from './link.ts';
import type { Edge, Network, Vertex } from './network.ts';
import { Reachability } from './reachability.ts';

/** Whether a technique takes a chain that does its job. If not, the search goes on. */
type Accept = (links: StrongLink[]) => boolean;

const UNREACHED = 0x7fff;

class ChainSearch {
  private readonly maxLinks: number;
  private readonly reach: Reachability;
  /** For each true vertex, the least effort that shows it, how many links that takes, and the last of them. */
  private readonly efforts: Int16Array;
  private readonly lengths: Int16Array;
  private readonly lastEdges: Edge[] = [];
  /** For each false vertex, the true one that rules it out. A start has none. */
  private readonly causes: (Vertex | undefined)[] = [];
  private readonly isFalse: Uint8Array;
  private readonly isEnd: Uint8Array;
  /** The true vertices still to follow, by effort. */
  private queue: (Vertex[] | undefined)[] = [];

  constructor(network: Network, maxLinks: number = Infinity) {
    const { length } = network.vertices;
    this.reach = new Reachability(network);
    this.maxLinks = maxLinks;
    [this.efforts, this.lengths] = [new Int16Array(length), new Int16Array(length)];
    [this.isFalse, this.isEnd] = [new Uint8Array(length), new Uint8Array(length)];
  }

  /** The simplest chain that shows that if one of `starts` is false, one of `ends` is true. It avoids `barred`. */
  between(starts: Vertex[], ends: Vertex[], accept: Accept, barred?: Vertex): StrongLink[] | undefined {
    const { efforts, lengths, isFalse, isEnd } = this;
    if (!this.reach.joins(starts, ends)) return undefined;
    efforts.fill(UNREACHED);
    isFalse.fill(0);
    isEnd.fill(0);
    this.queue = [];
    for (const { index } of ends) isEnd[index] = 1;
    if (barred !== undefined) [isFalse[barred.index], efforts[barred.index]] = [1, 0];
    for (const start of starts) this.falsify(start, undefined, 0);
    for (let effort = 0; effort < this.queue.length; effort++) {
      for (const vertex of this.queue[effort] ?? []) {
        if (efforts[vertex.index] !== effort) continue;
        const length = lengths[vertex.index];
        if (isEnd[vertex.index] === 1 && length > 1) {
          const links = this.linksTo(vertex);
          if (accept(links)) return links;
        }
        const isBackAtStart = isFalse[vertex.index] === 1 && this.passes(this.causeOf(vertex), vertex, false);
        if (length === this.maxLinks || isBackAtStart) continue;
        for (const next of vertex.weak) if (isFalse[next.index] === 0) this.falsify(next, vertex, effort);
      }
    }
    return undefined;
  }

  /** The true vertex before another. */
  private causeOf({ index }: Vertex): Vertex | undefined {
    return this.causes[this.lastEdges[index].from.index];
  }

  /** Whether the way to a true vertex passes another. A chain that met a node twice would hide a shorter one. */
  private passes(end: Vertex | undefined, vertex: Vertex, mayStart: boolean): boolean {
    for (let at = end; at !== undefined; at = this.causeOf(at)) {
      if (at === vertex) return true;
      if (this.lastEdges[at.index].from === vertex) return !mayStart || this.causeOf(at) !== undefined;
    }
    return false;
  }

  private falsify(vertex: Vertex, cause: Vertex | undefined, effortSoFar: number): void {
    if (this.efforts[vertex.index] !== UNREACHED && this.passes(cause, vertex, false)) return;
    const length = cause === undefined ? 1 : this.lengths[cause.index] + 1;
    this.isFalse[vertex.index] = 1;
    this.causes[vertex.index] = cause;
    for (const edge of vertex.strong) {
      const effort = effortSoFar + edge.effort;
      const { index } = edge.to;
      if (effort >= this.efforts[index]) continue;
      if (this.isFalse[index] === 1 && this.passes(cause, edge.to, true)) continue;
      this.efforts[index] = effort;
      this.lengths[index] = length;
      this.lastEdges[index] = edge;
      (this.queue[effort] ??= []).push(edge.to);
    }
  }

  private linksTo(end: Vertex): StrongLink[] {
    const cause = this.causeOf(end);
    return [...(cause === undefined ? [] : this.linksTo(cause)), this.lastEdges[end.index].link];
  }
}

/** For each candidate, the simplest chain that removes it, and the simplest that leads back to it and so places it. */
export function findChains(network: Network, accept: Accept = () => true, maxLinks?: number): StrongLink[][] {
  const search = new ChainSearch(network, maxLinks);
  const chains: StrongLink[][] = [];
  const thinned = new Set<Cell>();
  for (const victim of network.board.candidatesIn()) {
    const ends = network.opposing(victim);
    const chain = search.between(ends, ends, accept, network.at(victim));
    if (chain === undefined) continue;
    chains.push(chain);
    thinned.add(victim.cell);
  }
  // A placement removes the rest of its cell, so only a cell that has lost a candidate can have one.
  for (const start of network.vertices.filter(({ node: { cells } }) => cells.length === 1 && thinned.has(cells[0]))) {
    const chain = search.between([start], [start], accept);
    if (chain !== undefined) chains.push(chain);
  }
  return chains;
}

/** For each node, the simplest loop from it that is accepted. */
export function findLoops(network: Network, accept: Accept): StrongLink[][] {
  const search = new ChainSearch(network);
  return network.vertices.flatMap((start) => {
    const loop = search.between([start], start.weak, accept);
    return loop === undefined ? [] : [loop];
  });
}

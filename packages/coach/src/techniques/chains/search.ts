// One search for every kind of chain: Dijkstra's, by effort, over whichever links a network has.
// It keeps one chain for each candidate and one loop for each node, which bounds both its time and its answer.
import type { Cell } from '@deduce/core/sudoku';
import type { StrongLink } from './link.ts';
import type { Edge, Junction, Network } from './network.ts';
import { Reach } from './reach.ts';

/** Whether a technique takes a chain that does its job. If not, the search goes on. */
export type Accept = (links: StrongLink[]) => boolean;

const UNREACHED = 0x7fff;

class Search {
  private readonly maxLinks: number;
  private readonly reach: Reach;
  /** For each true junction, the least effort that shows it, how many links that takes, and the last of them. */
  private readonly efforts: Int16Array;
  private readonly lengths: Int16Array;
  private readonly lastEdges: Edge[] = [];
  /** For each false junction, the true one that rules it out. A start has none. */
  private readonly causes: (Junction | undefined)[] = [];
  private readonly isFalse: Uint8Array;
  private readonly isEnd: Uint8Array;
  /** The true junctions still to follow, by effort. */
  private queue: (Junction[] | undefined)[] = [];

  constructor(network: Network, maxLinks: number = Infinity) {
    const { length } = network.junctions;
    this.reach = new Reach(network);
    this.maxLinks = maxLinks;
    [this.efforts, this.lengths] = [new Int16Array(length), new Int16Array(length)];
    [this.isFalse, this.isEnd] = [new Uint8Array(length), new Uint8Array(length)];
  }

  /** The simplest chain that shows that if one of `starts` is false, one of `ends` is true. It avoids `barred`. */
  between(
    starts: readonly Junction[],
    ends: readonly Junction[],
    accept: Accept,
    barred?: Junction,
  ): StrongLink[] | undefined {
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
      for (const junction of this.queue[effort] ?? []) {
        if (efforts[junction.index] !== effort) continue;
        const length = lengths[junction.index];
        if (isEnd[junction.index] === 1 && length > 1) {
          const links = this.linksTo(junction);
          if (accept(links)) return links;
        }
        const isBackAtStart = isFalse[junction.index] === 1 && this.passes(this.causeOf(junction), junction, false);
        if (length === this.maxLinks || isBackAtStart) continue;
        for (const next of junction.weak) if (isFalse[next.index] === 0) this.falsify(next, junction, effort);
      }
    }
    return undefined;
  }

  /** The true junction before another. */
  private causeOf({ index }: Junction): Junction | undefined {
    return this.causes[this.lastEdges[index].from.index];
  }

  /** Whether the way to a true junction passes another. A chain that met a node twice would hide a shorter one. */
  private passes(end: Junction | undefined, junction: Junction, mayStart: boolean): boolean {
    for (let at = end; at !== undefined; at = this.causeOf(at)) {
      if (at === junction) return true;
      if (this.lastEdges[at.index].from === junction) return !mayStart || this.causeOf(at) !== undefined;
    }
    return false;
  }

  private falsify(junction: Junction, cause: Junction | undefined, effortSoFar: number): void {
    if (this.efforts[junction.index] !== UNREACHED && this.passes(cause, junction, false)) return;
    const length = cause === undefined ? 1 : this.lengths[cause.index] + 1;
    this.isFalse[junction.index] = 1;
    this.causes[junction.index] = cause;
    for (const edge of junction.strong) {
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

  private linksTo(end: Junction): StrongLink[] {
    const cause = this.causeOf(end);
    return [...(cause === undefined ? [] : this.linksTo(cause)), this.lastEdges[end.index].link];
  }
}

/** For each candidate, the simplest chain that removes it, and the simplest that leads back to it and so places it. */
export function findChains(network: Network, accept: Accept = () => true, maxLinks?: number): StrongLink[][] {
  const search = new Search(network, maxLinks);
  const chains: StrongLink[][] = [];
  const thinned = new Set<Cell>();
  for (const victim of network.board.candidatesIn(network.board.layout.cells)) {
    const ends = network.opposing(victim);
    const chain = search.between(ends, ends, accept, network.at(victim));
    if (chain === undefined) continue;
    chains.push(chain);
    thinned.add(victim.cell);
  }
  // A placement removes the rest of its cell, so only a cell that has lost a candidate can have one.
  for (const start of network.junctions.filter(({ node: { cells } }) => cells.length === 1 && thinned.has(cells[0]))) {
    const chain = search.between([start], [start], accept);
    if (chain !== undefined) chains.push(chain);
  }
  return chains;
}

/** For each node, the simplest loop from it that is accepted. */
export function findLoops(network: Network, accept: Accept): StrongLink[][] {
  const search = new Search(network);
  return network.junctions.flatMap((start) => {
    const loop = search.between([start], start.weak, accept);
    return loop === undefined ? [] : [loop];
  });
}

// From chains to steps.
import type { Candidate, Cell, Geometry } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import { distinct } from '../../board/candidates.ts';
import type { Link } from '../../words/statement.ts';
import { makeStep, type Parts, plusTenths, type Step, type TechniqueId } from '../step.ts';
import type { Visit } from '../technique.ts';
import { lengthTenths } from './length.ts';
import {
  candidatesOf,
  type Chain,
  type ChainNode,
  endsOf,
  isSameNode,
  nodeOf,
  nodesAlong,
  outcomesOf,
  ruledOut,
  type StrongLink,
  totalEffort,
} from './link.ts';

/** The arrow between the nearest cells of two nodes. */
export function arrow(from: ChainNode, to: ChainNode, strong: boolean, { rowOf, columnOf }: Geometry): Link {
  let [near, far, least] = [0, 0, Infinity];
  for (const one of from.cells) {
    for (const other of to.cells) {
      const distance = (rowOf(one) - rowOf(other)) ** 2 + (columnOf(one) - columnOf(other)) ** 2;
      if (distance < least) [near, far, least] = [one, other, distance];
    }
  }
  return { from: { cell: near, digit: from.digit }, to: { cell: far, digit: to.digit }, strong };
}

/** The cells that a link rests on. */
export function cellsOfLink({ from, to, set }: StrongLink): Cell[] {
  return [...new Set([...(set ?? from).cells, ...to.cells])];
}

function victimsOf(board: Board, nodes: ChainNode[]): Candidate[] {
  const [{ digit, cells }] = nodes;
  return ruledOut(nodes, [...board.seeingAll(digit, cells), ...board.candidatesIn(cells)], board.tables);
}

/** The candidates that a chain rules out, other than its own nodes. */
export function removalsOf(board: Board, chain: Chain): Candidate[] {
  const victims = outcomesOf(chain).flatMap((nodes) => victimsOf(board, nodes));
  const own = nodesAlong(chain.links);
  return distinct(victims).filter((victim) => !own.some((node) => isSameNode(node, nodeOf(victim))));
}

/** The step that draws a chain. */
export function drawnStep(board: Board, id: TechniqueId, rating: number, chain: Chain, parts: Parts): Step<Chain> {
  const nodes = nodesAlong(chain.links);
  const path = chain.isLoop ? [...nodes, nodes[0]] : nodes;
  return makeStep(board, id, rating, {
    place: parts.place,
    remove: parts.remove,
    houses: parts.houses,
    premises: parts.premises,
    cells: [...new Set(chain.links.flatMap(cellsOfLink))],
    marks: nodes.flatMap(candidatesOf),
    links: path.slice(1).map((to, index) => arrow(path[index], to, index % 2 === 0, board.geometry)),
    detail: chain,
  });
}

/**
 * The step of a chain, rated from `base` by its length.
 * A chain from a candidate back to itself places it, and lists what that rules out as removed.
 */
export function chainStep(board: Board, technique: TechniqueId, base: number, chain: Chain): Step<Chain> {
  const { links, isLoop } = chain;
  // The scale counts the removed candidate at both ends of a chain.
  const rating = plusTenths(base, lengthTenths(totalEffort(links) + (isLoop ? 0 : 2)));
  const [from, to] = endsOf(links);
  if (from.cells.length > 1 || !isSameNode(from, to))
    return drawnStep(board, technique, rating, chain, { remove: removalsOf(board, chain) });
  const remove = distinct(victimsOf(board, [from]));
  return drawnStep(board, technique, rating, chain, { place: candidatesOf(from), remove });
}

/**
 * Shows `visit` the simplest step for each move: the least effort first, then the most progress.
 * A hint needs only the first, so steps are made from `proofs` as their turn comes.
 */
export function visitSimplest<Proof, Detail>(
  proofs: readonly Proof[],
  effortOf: (proof: Proof) => number,
  stepFor: (proof: Proof) => Step<Detail>,
  visit: Visit<Detail>,
): boolean {
  const byEffort: Proof[][] = [];
  for (const proof of proofs) (byEffort[effortOf(proof)] ??= []).push(proof);
  const moves = new Set<string>();
  return byEffort.some((equals) =>
    equals
      .map(stepFor)
      .sort((a, b) => b.place.length - a.place.length || b.remove.length - a.remove.length)
      .some((step) => {
        const move = JSON.stringify([step.place, step.remove]);
        if (step.remove.length + step.place.length === 0 || moves.has(move)) return false;
        moves.add(move);
        return visit(step);
      }),
  );
}

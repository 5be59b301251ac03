// From chains to steps.
import { type Candidate, type Cell, columnOf, rowOf } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import { type Link, makeStep, plusTenths, type Step, type TechniqueId } from '../step.ts';
import type { Visit } from '../technique.ts';
import { lengthTenths } from './graph.ts';
import {
  candidatesOf,
  type Chain,
  type ChainNode,
  isSameNode,
  nodeOf,
  nodesOf,
  outcomesOf,
  ruledOut,
  type StrongLink,
  totalEffort,
} from './link.ts';

/** Each candidate once, in the order of the board. */
export function distinct(candidates: readonly Candidate[]): Candidate[] {
  return candidates
    .toSorted((a, b) => a.cell - b.cell || a.digit - b.digit)
    .filter(({ cell, digit }, at, all) => at === 0 || cell !== all[at - 1].cell || digit !== all[at - 1].digit);
}

function distance([one, other]: Cell[]): number {
  return Math.hypot(rowOf(one) - rowOf(other), columnOf(one) - columnOf(other));
}

/** The arrow between the nearest cells of two nodes. */
export function arrow(from: ChainNode, to: ChainNode, strong: boolean): Link {
  const [near, far] = from.cells
    .flatMap((one) => to.cells.map((other) => [one, other]))
    .reduce((best, pair) => (distance(pair) < distance(best) ? pair : best));
  return { from: { cell: near, digit: from.digit }, to: { cell: far, digit: to.digit }, strong };
}

/** The cells that a link rests on. */
export function cellsOfLink({ from, to, set }: StrongLink): Cell[] {
  return [...new Set([...(set ?? from).cells, ...to.cells])];
}

function victimsOf(board: Board, nodes: ChainNode[]): Candidate[] {
  const [{ digit, cells }] = nodes;
  return ruledOut(nodes, [...board.seeingAll(digit, cells), ...board.candidatesIn(cells)], board.layout);
}

/** The candidates that a chain rules out, other than its own nodes. */
export function removalsOf(board: Board, chain: Chain): Candidate[] {
  const victims = outcomesOf(chain).flatMap((nodes) => victimsOf(board, nodes));
  const own = nodesOf(chain.links);
  return distinct(victims).filter((victim) => !own.some((node) => isSameNode(node, nodeOf(victim))));
}

/** The step that draws a chain. */
export function drawnStep(
  technique: TechniqueId,
  rating: number,
  chain: Chain,
  move: Partial<Pick<Step, 'place' | 'remove'>>,
): Step<Chain> {
  const nodes = nodesOf(chain.links);
  const path = chain.isLoop ? [...nodes, nodes[0]] : nodes;
  return makeStep({
    technique,
    rating,
    ...move,
    cells: [...new Set(chain.links.flatMap(cellsOfLink))],
    marks: nodes.flatMap(candidatesOf),
    links: path.slice(1).map((to, index) => arrow(path[index], to, index % 2 === 0)),
    detail: chain,
  });
}

/**
 * The step of a chain, rated from `base` by its length.
 * A chain from a candidate back to itself places it, and lists what that rules out as removed.
 */
export function stepOf(board: Board, technique: TechniqueId, base: number, chain: Chain): Step<Chain> {
  const { links, isLoop } = chain;
  // The scale counts the removed candidate at both ends of a chain.
  const rating = plusTenths(base, lengthTenths(totalEffort(links) + (isLoop ? 0 : 2)));
  const { from } = links[0];
  if (from.cells.length > 1 || !isSameNode(from, links[links.length - 1].to)) {
    return drawnStep(technique, rating, chain, { remove: removalsOf(board, chain) });
  }
  const remove = distinct(victimsOf(board, [from]));
  return drawnStep(technique, rating, chain, { place: candidatesOf(from), remove });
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

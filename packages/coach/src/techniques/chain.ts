// Chains as people write them: one end is false, so the other is true, and whatever excludes both ends can go.
import { type Candidate, cellName } from '@deduce/core/sudoku';
import type { Board } from '../board.ts';
import { claim } from '../phrases.ts';
import { type Link, makeStep, plusTenths, type Step } from '../step.ts';
import type { Technique, Wording } from '../technique.ts';
import { candidateOf, exclude, graphOf, lengthTenths, type Links, type Node, NODE_COUNT } from './graph.ts';

/** A step's detail: whether the chain's last candidate leads back to its first. Its candidates are the step's marks. */
type IsLoop = boolean;

const IDS = { x: 'x-chain', y: 'xy-chain', xy: 'aic' } as const;

/** The arrows along candidates that are false and true in turn. */
export function chainLinks(chain: readonly Candidate[]): Link[] {
  return chain.slice(1).map((to, index) => ({ from: chain[index], to, strong: index % 2 === 0 }));
}

/** The step of a chain whose nodes are false and true in turn. */
export function chainStep(
  links: Links,
  nodes: Node[],
  remove: Candidate[],
  rating: number,
  isLoop: IsLoop,
): Step<IsLoop> {
  const marks = nodes.map(candidateOf);
  const cells = [...new Set(marks.map(({ cell }) => cell))];
  return makeStep({
    technique: IDS[links],
    rating,
    remove,
    cells,
    marks,
    links: chainLinks(isLoop ? [...marks, marks[0]] : marks),
    detail: isLoop,
  });
}

/** The shortest chain for each set of candidates that some chain removes, the shortest first. */
function findChains(board: Board, links: Links): Step<IsLoop>[] {
  const { nodes, strong, weak } = graphOf(board, links);
  const shortest = new Map<string, { chain: Node[]; victims: Node[] }>();
  const beforeTrue = new Int16Array(NODE_COUNT);
  const beforeFalse = new Int16Array(NODE_COUNT);
  for (const start of nodes.filter((node) => strong[node].length > 0)) {
    const threatened = nodes.filter((node) => exclude(start, node));
    const chainTo = (end: Node): Node[] =>
      beforeTrue[end] === start ? [start, end] : [...chainTo(beforeFalse[beforeTrue[end]]), beforeTrue[end], end];
    beforeTrue.fill(-1);
    beforeFalse.fill(-1);
    beforeFalse[start] = start;
    const queue = [start];
    for (const node of queue) {
      for (const end of strong[node]) {
        if (beforeTrue[end] >= 0) continue;
        beforeTrue[end] = node;
        for (const next of weak[end]) {
          if (beforeFalse[next] >= 0) continue;
          beforeFalse[next] = end;
          queue.push(next);
        }
        const victims = node === start ? [] : threatened.filter((victim) => exclude(end, victim));
        if (victims.length === 0) continue;
        const [chain, key] = [chainTo(end), victims.join()];
        if (chain.length < (shortest.get(key)?.chain.length ?? Infinity)) shortest.set(key, { chain, victims });
      }
    }
  }
  return [...shortest.values()]
    .sort((a, b) => a.chain.length - b.chain.length || b.victims.length - a.victims.length)
    .map(({ chain, victims }) => {
      // The scale counts the removed candidate at both ends.
      const rating = plusTenths(links === 'x' ? 6.6 : 7, lengthTenths(chain.length + 2));
      return chainStep(links, chain, victims.map(candidateOf), rating, false);
    });
}

function describe({ marks, detail: isLoop }: Step<IsLoop>): Wording {
  const [first, last] = [marks[0], marks[marks.length - 1]];
  const steps = marks.slice(1).map((mark, index) => claim(mark, index % 2 === 0));
  const walk = `If ${claim(first, false)}, then ${steps.join(', so ')}.`;
  return {
    look: `Follow the ${first.digit} in ${cellName(first.cell)}.`,
    reason: isLoop
      ? `${walk} That leads back to the start, so along this loop every second candidate is true, one way round or the other. A candidate that both ways rule out can go.`
      : `${walk} So ${claim(first)} or ${claim(last)}, and a candidate that both would rule out can go.`,
  };
}

function chains(links: Links): Pick<Technique<IsLoop>, 'id' | 'find' | 'describe'> {
  return { id: IDS[links], find: (board, visit) => findChains(board, links).some((step) => visit(step)), describe };
}

export const xChain: Technique<IsLoop> = {
  ...chains('x'),
  name: 'X-Chain',
  summary:
    'Follow one digit through houses where it has two places: not here, so there, so not in the next, and so on. One end of the chain holds the digit, so a cell that sees both ends cannot.',
};

export const xyChain: Technique<IsLoop> = {
  ...chains('y'),
  name: 'XY-Chain',
  summary:
    'Follow cells with two candidates, each forcing the next. If the first is not Z, the last is Z, so a cell that sees both ends cannot be Z.',
};

export const aic: Technique<IsLoop> = {
  ...chains('xy'),
  name: 'Alternating inference chain',
  summary:
    'Mix both kinds of link, two places in a house and two candidates in a cell, into a chain of false, true, false, true. One of its ends is true, so whatever both would rule out can go.',
};

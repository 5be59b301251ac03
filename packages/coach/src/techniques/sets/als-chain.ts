// Chains that pass through almost locked sets: without one of its digits, a set holds any other.
import { chainsOf } from '../chains/chain.ts';
import { type Chain, endsOf, excludes, isSameNode, type StrongLink, totalEffort } from '../chains/link.ts';
import { groupedNetwork, Network } from '../chains/network.ts';
import { findChains } from '../chains/search.ts';
import { describeChain } from '../chains/statements.ts';
import { chainStep, visitSimplest } from '../chains/steps.ts';
import type { Step } from '../step.ts';
import type { Technique } from '../technique.ts';

/** The scale has no links through sets. It would need a forcing chain, so these start above its plain chains. */
export const SET_CHAIN_RATING = 7.2;
const WING_SETS = 3;

function hasSet(links: StrongLink[]): boolean {
  return links.some(({ set }) => set !== undefined);
}

function isWing(links: StrongLink[]): boolean {
  if (links.length !== WING_SETS || !hasSet(links)) return false;
  const [start, end] = endsOf(links);
  return start.digit === end.digit && !isSameNode(start, end);
}

export const alsXyWing: Technique<Chain> = {
  ...chainsOf('als-xy-wing', SET_CHAIN_RATING, (board) =>
    findChains(new Network(board).withCells().withSets(false).join(false), isWing, WING_SETS),
  ),
  name: 'ALS-XY-Wing',
  summary:
    'An XY-Wing made of three almost locked sets. If the first has no Z, it must have X, which takes X from the second. That one must have Y, which takes Y from the third, and so the third has Z. A cell that sees every Z of the first and third cannot be Z.',
};

export const alsChain: Technique<Chain> = {
  id: 'als-chain',
  name: 'Chain with almost locked sets',
  summary:
    'An almost locked set can be a link of a chain. When the chain takes one digit from the set, its cells must hold all the others, and any of those can carry the chain on.',
  find(board, visit) {
    const stepFor = (links: StrongLink[]): Step<Chain> => {
      // A link that reaches out of its set cannot be followed backwards.
      const isLoop = excludes(...endsOf(links), board.tables) && links.every(({ taken }) => !taken);
      return chainStep(board, 'als-chain', SET_CHAIN_RATING, { links, isLoop });
    };
    return visitSimplest(findChains(groupedNetwork(board).withSets(true).join(), hasSet), totalEffort, stepFor, visit);
  },
  describe: (step, phrases) => ({
    ...describeChain(step, phrases),
    name: step.detail.isLoop ? 'Loop with almost locked sets' : undefined,
  }),
};

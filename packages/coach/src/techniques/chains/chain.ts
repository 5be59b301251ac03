// Chains as people write them: one end is false, so the other is true, and whatever excludes both ends can go.
import type { Board } from '../../board/board.ts';
import type { TechniqueId } from '../step.ts';
import type { Search, Technique, Workings } from '../technique.ts';
import { type Chain, isGrouped, type StrongLink, totalEffort } from './link.ts';
import { groupedNetwork, Network } from './network.ts';
import { findChains } from './search.ts';
import { describeChain } from './statements.ts';
import { chainStep, visitSimplest } from './steps.ts';

/** The working parts of a technique whose steps are the chains that `search` gives, rated from `base`. */
export function chainsOf(id: TechniqueId, base: number, search: (board: Board) => StrongLink[][]): Workings<Chain> {
  return {
    id,
    find: (board, visit) =>
      visitSimplest(search(board), totalEffort, (links) => chainStep(board, id, base, { links, isLoop: false }), visit),
    describe: describeChain,
  };
}

export const xChain: Technique<Chain> = {
  ...chainsOf('x-chain', 6.6, (board) => findChains(new Network(board).withHouses().join(false))),
  name: 'X-Chain',
  summary:
    'Follow one digit through houses where it has two places: not here, so there, so not in the next, and so on. One end of the chain holds the digit, so a cell that sees both ends cannot.',
};

/** Two links alone: a skyscraper, a kite or a turbot fish, which has its own technique only on the classic grid. */
export const findShortXChains: Search<Chain> = chainsOf('x-chain', 4.2, (board) =>
  findChains(new Network(board).withHouses().join(false), undefined, 2).filter(({ length }) => length === 2),
).find;

export const xyChain: Technique<Chain> = {
  ...chainsOf('xy-chain', 7, (board) => findChains(new Network(board).withCells().join(false))),
  name: 'XY-Chain',
  summary:
    'Follow cells with two candidates, each forcing the next. If the first is not Z, the last is Z, so a cell that sees both ends cannot be Z.',
};

export const aic: Technique<Chain> = {
  ...chainsOf('aic', 7, (board) => findChains(new Network(board).withCells().withHouses().join())),
  name: 'Alternating inference chain',
  summary:
    'Mix both kinds of link, two places in a house and two candidates in a cell, into a chain of false, true, false, true. One of its ends is true, so whatever both would rule out can go.',
};

export const groupedChain: Technique<Chain> = {
  ...chainsOf('grouped-chain', 7, (board) =>
    findChains(groupedNetwork(board).join(), (links) => links.some(isGrouped)),
  ),
  name: 'Grouped chain',
  summary:
    'Where a line crosses a region, two or three places for a digit can act as one link of a chain. Whichever of them holds the digit, the rest of that line and region cannot, so the chain goes on.',
};

import { size } from '../bits.ts';
import { FIRST_REGION, sharedHouses } from '../geometry.ts';
import type { Search, Technique } from '../technique.ts';
import {
  type Classify,
  countKinds,
  describeLinkChain,
  linkChains,
  isGrouped,
  type LinkChain,
  type StrongLink,
} from './strong-link.ts';

/** Whether a link in a region runs between two parallel groups. The scale uses such links only in chains of three. */
function isParallel({ house, from, to }: StrongLink): boolean {
  const [one, other] = [sharedHouses(from), sharedHouses(to)];
  return house >= FIRST_REGION && from.length > 1 && to.length > 1 && size(one & 0o777) === size(other & 0o777);
}

const asGroupedPair: Classify = (chain) =>
  chain.some(isGrouped) && !chain.some(isParallel) && countKinds(chain).regions < 2
    ? { technique: 'strong-links', rating: 4.3 }
    : undefined;

const asThree: Classify = (chain) => {
  const { rows, columns, regions } = countKinds(chain);
  const plain = regions > 0 ? 5.5 : rows > 0 && columns > 0 ? 5.6 : 5.4;
  return { technique: 'strong-links', rating: chain.some(isGrouped) ? 5.7 : plain };
};

export const findGroupedPairs: Search<LinkChain> = linkChains(2, true, asGroupedPair);

export const findThreeLinks: Search<LinkChain> = linkChains(3, true, asThree);

export const strongLinks: Technique<LinkChain> = {
  id: 'strong-links',
  name: 'Strong links',
  summary:
    'A strong link is a house where a digit is on one of two sides; a side may be a group of cells in one line and region. Two or three such links in a row show that the digit is at one end or the other.',
  find: (board, visit) => findGroupedPairs(board, visit) || findThreeLinks(board, visit),
  describe: (step) => ({
    ...describeLinkChain(step),
    name: step.detail.length === 2 ? 'Grouped strong links' : 'Three strong links',
  }),
};

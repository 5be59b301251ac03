import type { Cell } from '@deduce/core/sudoku';
import { rowOf } from '../../board/classic.ts';
import { CLASSIC_TABLES, COLUMN, REGION, ROW } from '../../board/tables.ts';
import type { Search, Technique } from '../technique.ts';
import type { Chain } from './link.ts';
import { type Classify, countIn, describeLinkChain, hasGroup, linkChains, type Split } from './one-digit.ts';

/** Whether a link in a region runs between two parallel groups. The scale uses such links only in chains of three. */
function isParallel({ house, from, to }: Split): boolean {
  const isInRow = (side: Cell[]): boolean => side.every((cell) => rowOf(cell) === rowOf(side[0]));
  return CLASSIC_TABLES.kinds[house] === REGION && from.length > 1 && to.length > 1 && isInRow(from) === isInRow(to);
}

const asGroupedPair: Classify = (chain) =>
  chain.some(hasGroup) && !chain.some(isParallel) && countIn(chain, REGION) < 2
    ? { technique: 'strong-links', rating: 4.3 }
    : undefined;

const asThree: Classify = (chain) => {
  const isMixed = countIn(chain, ROW) > 0 && countIn(chain, COLUMN) > 0;
  const plain = countIn(chain, REGION) > 0 ? 5.5 : isMixed ? 5.6 : 5.4;
  return { technique: 'strong-links', rating: chain.some(hasGroup) ? 5.7 : plain };
};

export const findGroupedPairs: Search<Chain> = linkChains(2, true, asGroupedPair);

export const findThreeLinks: Search<Chain> = linkChains(3, true, asThree);

export const strongLinks: Technique<Chain> = {
  id: 'strong-links',
  name: 'Strong links',
  summary:
    'When a digit has only two places in a row, column or region, they are strongly linked: if it is not in one, it is in the other. A place may also be a group of cells where a line crosses a region. Join two or three such links end to end, and the digit is at one end or the other, so a cell that sees both ends cannot hold it.',
  find: (board, visit) => findGroupedPairs(board, visit) || findThreeLinks(board, visit),
  describe: (step, phrases) => ({
    ...describeLinkChain(step, phrases),
    name: step.houses.length === 2 ? 'Grouped strong links' : 'Three strong links',
  }),
};

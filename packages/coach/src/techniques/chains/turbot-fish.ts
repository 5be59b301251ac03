// The named shapes of two strong links on one digit.
import type { Cell } from '@deduce/core/sudoku';
import { columnOf, rowOf } from '../../board/classic.ts';
import { CLASSIC_TABLES, REGION, ROW } from '../../board/tables.ts';
import type { Step } from '../step.ts';
import type { Search, Technique } from '../technique.ts';
import type { Chain } from './link.ts';
import { type Classify, countIn, describeLinkChain, hasGroup, linkChains, type Split } from './one-digit.ts';

type Shape = Pick<Step, 'technique' | 'rating'>;

const SKYSCRAPER: Shape = { technique: 'skyscraper', rating: 4 };
const KITE: Shape = { technique: 'two-string-kite', rating: 4.1 };
const TURBOT_FISH: Shape = { technique: 'turbot-fish', rating: 4.2 };

/** The shape of two links of single cells. */
function shapeOf(chain: Split[]): Shape {
  if (countIn(chain, REGION) > 0) return TURBOT_FISH;
  return countIn(chain, ROW) === 1 ? KITE : SKYSCRAPER;
}

function findShape(shape: Shape): Search<Chain> {
  return linkChains(2, false, (chain) => (shapeOf(chain) === shape ? shape : undefined));
}

/** Every turbot fish, under the name of its shape. */
export const findTwoLinks: Search<Chain> = linkChains(2, false, shapeOf);

const asEmptyRectangle: Classify = ([line, region]) => {
  if (CLASSIC_TABLES.kinds[line.house] === REGION || CLASSIC_TABLES.kinds[region.house] !== REGION || hasGroup(line))
    return undefined;
  const isAlong = (lineOf: (cell: Cell) => number): boolean =>
    [region.from, region.to].every((side) => side.length > 1 && side.every((cell) => lineOf(cell) === lineOf(side[0])));
  if (isAlong(rowOf) || isAlong(columnOf)) return undefined;
  return { technique: 'empty-rectangle', rating: hasGroup(region) ? 4.3 : 4.2 };
};

export const skyscraper: Technique<Chain> = {
  id: 'skyscraper',
  find: findShape(SKYSCRAPER),
  describe: describeLinkChain,
  name: 'Skyscraper',
  summary:
    'A digit has just two places in each of two rows, and one place of each lies in the same column (or the other way round). Those two cannot both hold it, so one of the other two does. A cell that sees both of these, by sharing a row, column or region with each, cannot hold it.',
};

export const twoStringKite: Technique<Chain> = {
  id: 'two-string-kite',
  find: findShape(KITE),
  describe: describeLinkChain,
  name: 'Two-string kite',
  summary:
    'A digit has just two places in a row and two in a column, and one of each lies in the same region. Those two cannot both hold it, so one of the far ends does. A cell that sees both ends cannot hold it.',
};

export const turbotFish: Technique<Chain> = {
  id: 'turbot-fish',
  find: linkChains(2, false, (chain) => ({ ...shapeOf(chain), technique: 'turbot-fish' })),
  describe: describeLinkChain,
  name: 'Turbot fish',
  summary:
    'A digit has just two places in each of any two houses (rows, columns or regions), and one place of each sees the other. So one of the far ends holds it, and a cell that sees both ends cannot. Skyscrapers and kites are special cases.',
};

export const emptyRectangle: Technique<Chain> = {
  id: 'empty-rectangle',
  find: linkChains(2, true, asEmptyRectangle),
  describe: describeLinkChain,
  name: 'Empty rectangle',
  summary:
    "In one region, a digit's places all lie on a cross of one row and one column. A line elsewhere has just two places for it, one of them in line with an arm of the cross. So the digit is in the other place or on the other arm, and a cell that sees both cannot hold it.",
};

// The named shapes of two strong links on one digit.
import { columnOf, rowOf } from '@deduce/core/sudoku';
import { FIRST_REGION } from '../geometry.ts';
import type { Technique } from '../technique.ts';
import { countKinds, describeLinkChain, linkChains, isGrouped, type LinkChain } from './strong-link.ts';

function twoLinks(
  id: Technique['id'],
  rating: (chain: LinkChain) => number | false,
): Pick<Technique<LinkChain>, 'id' | 'find' | 'describe'> {
  const classify = (chain: LinkChain): { technique: Technique['id']; rating: number } | undefined => {
    const rated = rating(chain);
    return rated === false ? undefined : { technique: id, rating: rated };
  };
  return {
    id,
    find: linkChains(2, id === 'empty-rectangle', classify),
    describe: describeLinkChain,
  };
}

/** The scale's rating for two links of single cells. */
function plainRating(chain: LinkChain): number {
  const { rows, regions } = countKinds(chain);
  return regions > 0 ? 4.2 : rows === 1 ? 4.1 : 4;
}

export const skyscraper: Technique<LinkChain> = {
  ...twoLinks('skyscraper', (chain) => plainRating(chain) === 4 && 4),
  name: 'Skyscraper',
  summary:
    'A digit has two places in each of two parallel lines, and one place of each sees the other. Those two cannot both hold it, so one of the far ends does.',
};

export const twoStringKite: Technique<LinkChain> = {
  ...twoLinks('two-string-kite', (chain) => plainRating(chain) === 4.1 && 4.1),
  name: 'Two-string kite',
  summary:
    'A digit has two places in a row and two in a column, and one of each lies in the same region. Those two cannot both hold it, so one of the far ends does.',
};

export const turbotFish: Technique<LinkChain> = {
  ...twoLinks('turbot-fish', plainRating),
  name: 'Turbot fish',
  summary:
    'A digit has two places in each of any two houses, and one place of each sees the other, so one of the far ends holds it. Skyscrapers and kites are special cases.',
};

export const emptyRectangle: Technique<LinkChain> = {
  ...twoLinks('empty-rectangle', (chain) => {
    const [line, region] = chain;
    if (line.house >= FIRST_REGION || region.house < FIRST_REGION || isGrouped(line)) return false;
    const isAlong = (lineOf: (cell: number) => number): boolean =>
      [region.from, region.to].every(
        (side) => side.length > 1 && side.every((cell) => lineOf(cell) === lineOf(side[0])),
      );
    return !isAlong(rowOf) && !isAlong(columnOf) && (isGrouped(region) ? 4.3 : 4.2);
  }),
  name: 'Empty rectangle',
  summary:
    "A digit's places in a region lie on one row and one column. A line elsewhere has two places for it, and one of them would force it onto the region's other arm.",
};

import { BLANK, candidates, geometryOf, type Position, symbolOf } from '@deduce/core/sudoku';
import { type Format, PLAIN } from './format.ts';
import { drawFramed } from './frame.ts';

/** Readers take a single digit for a filled cell unless a peer lists it too. Braces mark where that would be wrong. */
function cellTexts(position: Position): string[] {
  const { givens, grid, variant } = position;
  const geometry = geometryOf(variant);
  const lists = geometry.cells.map((cell) => candidates(position, cell).map(symbolOf).join(''));
  return lists.map((list, cell) => {
    if (givens[cell] !== BLANK) return symbolOf(givens[cell]);
    if (grid[cell] !== BLANK) return `+${symbolOf(grid[cell])}`;
    if (list.length > 1) return list;
    const peers = geometry.peersOf(cell);
    const isListed = list !== '' && peers.some((peer) => lists[peer].length > 1 && lists[peer].includes(list));
    return isListed ? list : `{${list}}`;
  });
}

/** It draws the candidates even of a puzzle that it refuses, for a person to look at. */
export const pencilmarks: Format = {
  ...PLAIN,
  description: 'A grid of candidates, as forums use',
  keepsProgress: true,
  separator: '\n',
  record: (position) => drawFramed(cellTexts(position), '  ', position.variant),
};

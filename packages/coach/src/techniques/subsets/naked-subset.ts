import type { Candidate, Cell, DigitSet, House } from '@deduce/core/sudoku';
import { isSized, size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { digitsIn } from '../../board/candidates.ts';
import { digitList, numeral } from '../../words/phrases.ts';
import { inEachHouse } from '../fruitless.ts';
import { makeStep, type TechniqueId } from '../step.ts';
import type { Search, Technique } from '../technique.ts';

/** Finds each `count` cells of a house that have only as many candidates between them, and share one with another cell. */
function findSubsets(id: TechniqueId, count: number, rating: number): Search {
  return inEachHouse((board, house, visit) => {
    const { tables, candidates, blanks } = board;
    if (size(blanks[house]) <= count) return false;
    let small = 0;
    const members = board.geometry.houses[house];
    for (let at = 0; at < members.length; at++) small |= isSized(candidates[members[at]], 2, count) << at;
    if (size(small) < count) return false;
    const subsets = subsetsOf(small, count);
    for (let at = 0; at < subsets.length; at++) {
      const places = subsets[at];
      const digits = board.digitsAt(house, places);
      if (size(digits) !== count || (board.digitsAt(house, blanks[house] & ~places) & digits) === 0) continue;
      const cells = tables.cellsAt(house, places);
      const remove = removedBy(board, cells, house, digits);
      if (visit(makeStep(board, id, rating, { remove, houses: [house], marks: board.candidatesIn(cells) })))
        return true;
    }
    return false;
  });
}

/** What a naked subset removes: its digits, from the other cells of its house. */
export function removedBy(board: Board, cells: Cell[], house: House, digits: DigitSet): Candidate[] {
  const { cellsAt, placesIn } = board.tables;
  return board.candidatesIn(cellsAt(house, board.blanks[house] & ~placesIn(house, cells)), digits);
}

function nakedSubset(word: 'pair' | 'triple' | 'quad', count: number, rating: number): Technique {
  const id = `naked-${word}` as const;
  return {
    id,
    name: `Naked ${word}`,
    summary: `When ${numeral(count)} cells of one row, column or region have only ${numeral(count)} different candidates between them, they use those digits up, and no other cell there can hold them.${count > 2 ? ` A cell need not have all ${numeral(count)}.` : ''}`,
    find: findSubsets(id, count, rating),
    describe: ({ houses: [house], cells, marks }, { cellList, houseName }) => ({
      look: ['Look at the candidates in ', { houses: [house] }, '.'],
      reason: `${cellList(cells)} can hold only ${digitList(digitsIn(marks))} between them, so those ${numeral(count)} digits fill these ${numeral(count)} cells. No other cell of ${houseName(house)} can hold them.`,
    }),
  };
}

export const nakedPair = nakedSubset('pair', 2, 3);
export const nakedTriple = nakedSubset('triple', 3, 3.6);
export const nakedQuad = nakedSubset('quad', 4, 5);

import type { Candidate, Cell, DigitSet, House } from '@deduce/core/sudoku';
import { size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { digitsIn } from '../../board/candidates.ts';
import { digitList, numeral } from '../../words/phrases.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';
import type { SubsetVisit } from './hidden-subset.ts';

/** Calls `found` for each `count` cells of a house that have only as many candidates between them. */
function findSubsets(board: Board, count: number, found: SubsetVisit): boolean {
  const { tables, candidates, blanks } = board;
  for (const house of tables.houses) {
    if (size(blanks[house]) <= count) continue;
    let small = 0;
    for (let rest = blanks[house]; rest !== 0; rest &= rest - 1) {
      const digitCount = size(candidates[tables.firstCellAt(house, rest)]);
      if (digitCount >= 2 && digitCount <= count) small |= rest & -rest;
    }
    for (const places of subsetsOf(small, count)) {
      const digits = board.digitsAt(house, places);
      if (size(digits) === count && found(house, digits, places)) return true;
    }
  }
  return false;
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
    find: (board, visit) =>
      findSubsets(board, count, (house, digits, places) => {
        const cells = board.tables.cellsAt(house, places);
        const remove = removedBy(board, cells, house, digits);
        if (remove.length === 0) return false;
        return visit(makeStep(board, id, rating, { remove, houses: [house], marks: board.candidatesIn(cells) }));
      }),
    describe: ({ houses: [house], cells, marks }, { cellList, houseName }) => ({
      look: ['Look at the candidates in ', { houses: [house] }, '.'],
      reason: `${cellList(cells)} can hold only ${digitList(digitsIn(marks))} between them, so those ${numeral(count)} digits fill these ${numeral(count)} cells. No other cell of ${houseName(house)} can hold them.`,
    }),
  };
}

export const nakedPair = nakedSubset('pair', 2, 3);
export const nakedTriple = nakedSubset('triple', 3, 3.6);
export const nakedQuad = nakedSubset('quad', 4, 5);

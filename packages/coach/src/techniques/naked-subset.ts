import { digitSet, houseName } from '@deduce/core/sudoku';
import { lowest, members, size, subsetsOf } from '../bits.ts';
import { cellsAt, HOUSE_CELLS, HOUSE_ORDER } from '../geometry.ts';
import { cellList, digitList, numeral } from '../phrases.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';

function nakedSubset(word: 'pair' | 'triple' | 'quad', count: number, rating: number): Technique<null> {
  const id = `naked-${word}` as const;
  return {
    id,
    name: `Naked ${word}`,
    summary: `When ${numeral(count)} cells of a house have only ${numeral(count)} candidates between them, they use those digits up. No other cell of the house can hold them.`,
    find(board, visit) {
      for (const house of HOUSE_ORDER) {
        if (size(board.blanks[house]) <= count) continue;
        let small = 0;
        for (let rest = board.blanks[house]; rest !== 0; rest &= rest - 1) {
          const place = lowest(rest);
          const digitCount = size(board.candidates[HOUSE_CELLS[house * 9 + place]]);
          if (digitCount >= 2 && digitCount <= count) small |= 1 << place;
        }
        for (const places of subsetsOf(small, count)) {
          let digits = 0;
          for (let rest = places; rest !== 0; rest &= rest - 1)
            digits |= board.candidates[HOUSE_CELLS[house * 9 + lowest(rest)]];
          if (
            size(digits) !== count ||
            members(digits).every((index) => (board.placesOf(index + 1, house) & ~places) === 0)
          )
            continue;
          const cells = cellsAt(house, places);
          const remove = board.candidatesIn(cellsAt(house, board.blanks[house] & ~places), digits);
          if (
            visit(
              makeStep({
                technique: id,
                rating,
                remove,
                houses: [house],
                cells,
                marks: board.candidatesIn(cells),
                detail: null,
              }),
            )
          )
            return true;
        }
      }
      return false;
    },
    describe: ({ houses: [house], cells, marks }) => ({
      look: `Look at the candidates in ${houseName(house)}.`,
      reason: `${cellList(cells)} can hold only ${digitList(digitSet(marks.map(({ digit }) => digit)))} between them, so they use those digits up for ${houseName(house)}.`,
    }),
  };
}

export const nakedPair = nakedSubset('pair', 2, 3);
export const nakedTriple = nakedSubset('triple', 3, 3.6);
export const nakedQuad = nakedSubset('quad', 4, 5);

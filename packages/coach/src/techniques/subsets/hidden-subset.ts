import { type DigitSet, digitsOf, type House } from '@deduce/core/sudoku';
import { firstDigit, size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import type { Places } from '../../board/tables.ts';
import { aDigit, digitList, numeral, type Phrases } from '../../words/phrases.ts';
import { inEachHouse } from '../fruitless.ts';
import { makeStep, type Parts, type Step } from '../step.ts';
import type { Search, Technique, Visit, Wording } from '../technique.ts';

/** Receives a subset, and returns true to end the search. */
type SubsetVisit = (board: Board, house: House, digits: DigitSet, places: Places, visit: Visit<DigitSet>) => boolean;

/** Calls `found` for each set of `count` digits that have only as many places in a house. */
function findSubsets(count: number, found: SubsetVisit): Search<DigitSet> {
  return inEachHouse((board, house, visit) => {
    if (size(board.blanks[house]) <= count) return false;
    const scarce = board.digitsWith(house, 2, count);
    if (size(scarce) < count) return false;
    const subsets = subsetsOf(scarce, count);
    for (let at = 0; at < subsets.length; at++) {
      const digits = subsets[at];
      let places = 0;
      for (let rest = digits; rest !== 0; rest &= rest - 1) places |= board.placesOf(firstDigit(rest), house);
      // Where the cells have no other digit, nothing follows.
      if (size(places) !== count || board.digitsAt(house, places) === digits) continue;
      if (found(board, house, digits, places, visit)) return true;
    }
    return false;
  });
}

function patternOf(board: Board, house: House, digits: DigitSet, places: Places): Parts<DigitSet> {
  const cells = board.tables.cellsAt(house, places);
  return { houses: [house], cells, marks: board.candidatesIn(cells, digits), detail: digits };
}

function describe({ houses: [house], cells, place, detail }: Step<DigitSet>, phrases: Phrases): Wording {
  const { cellList, cellName, houseName } = phrases;
  const subset = `In ${houseName(house)}, the digits ${digitList(detail)} can go only in ${cellList(cells)}, so they fill those cells and leave no room for any other digit.`;
  return {
    look: ['Look at where the missing digits of ', { houses: [house] }, ' can go.'],
    reason:
      place.length === 0
        ? subset
        : `${subset} That leaves ${cellName(place[0].cell)} as the only place there for ${aDigit(place[0].digit)}.`,
  };
}

function hiddenSubset(word: 'pair' | 'triple' | 'quad', count: number, rating: number): Technique<DigitSet> {
  const id = `hidden-${word}` as const;
  return {
    id,
    name: `Hidden ${word}`,
    summary: `When ${numeral(count)} digits can go in only ${numeral(count)} cells of a row, column or region, they fill those cells. Every other candidate in those cells can be removed.`,
    describe,
    find: findSubsets(count, (board, house, digits, places, visit) => {
      const remove = board.candidatesIn(board.tables.cellsAt(house, places), ~digits);
      return visit(makeStep(board, id, rating, { remove, ...patternOf(board, house, digits, places) }));
    }),
  };
}

function directHiddenSubset(word: 'pair' | 'triple', count: number, rating: number): Technique<DigitSet> {
  const id = `direct-hidden-${word}` as const;
  return {
    id,
    name: `Direct hidden ${word}`,
    summary: `When ${numeral(count)} digits can go in only ${numeral(count)} cells of a row, column or region, those cells are taken. That can leave another digit with a single place there, which you can see without notes.`,
    describe,
    find: findSubsets(count, (board, house, digits, places, visit) =>
      digitsOf(board.missing[house] & ~digits).some((digit) => {
        const before = board.placesOf(digit, house);
        if (size(before) < 2 || size(before & ~places) !== 1) return false;
        const place = [{ cell: board.tables.firstCellAt(house, before & ~places), digit }];
        return visit(makeStep(board, id, rating, { place, ...patternOf(board, house, digits, places) }));
      }),
    ),
  };
}

export const hiddenPair = hiddenSubset('pair', 2, 3.4);
export const hiddenTriple = hiddenSubset('triple', 3, 4);
export const hiddenQuad = hiddenSubset('quad', 4, 5.4);
export const directHiddenPair = directHiddenSubset('pair', 2, 2);
export const directHiddenTriple = directHiddenSubset('triple', 3, 2.5);

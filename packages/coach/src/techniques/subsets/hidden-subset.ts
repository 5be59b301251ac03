import { type DigitSet, digitsOf, type House } from '@deduce/core/sudoku';
import { firstDigit, size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import type { Places } from '../../board/tables.ts';
import { aDigit, digitList, numeral, type Phrases } from '../../words/phrases.ts';
import { makeStep, type Parts, type Step } from '../step.ts';
import type { Technique, Wording } from '../technique.ts';

/** Receives the digits and the places of a subset, and returns true to end the search. */
export type SubsetVisit = (house: House, digits: DigitSet, places: Places) => boolean;

/** Calls `found` for each set of `count` digits that have only as many places in a house. */
function findSubsets(board: Board, count: number, found: SubsetVisit): boolean {
  for (const house of board.tables.houses) {
    if (size(board.blanks[house]) <= count) continue;
    let scarce = 0;
    for (let rest = board.missing[house]; rest !== 0; rest &= rest - 1) {
      const placeCount = size(board.placesOf(firstDigit(rest), house));
      if (placeCount >= 2 && placeCount <= count) scarce |= rest & -rest;
    }
    for (const digits of subsetsOf(scarce, count)) {
      let places = 0;
      for (let rest = digits; rest !== 0; rest &= rest - 1) places |= board.placesOf(firstDigit(rest), house);
      if (size(places) === count && found(house, digits, places)) return true;
    }
  }
  return false;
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
    find: (board, visit) =>
      findSubsets(board, count, (house, digits, places) => {
        const remove = board.candidatesIn(board.tables.cellsAt(house, places), ~digits);
        return (
          remove.length > 0 &&
          visit(makeStep(board, id, rating, { remove, ...patternOf(board, house, digits, places) }))
        );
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
    find: (board, visit) =>
      findSubsets(board, count, (house, digits, places) =>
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

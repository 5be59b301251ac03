import { type Digit, type House, symbolOf } from '@deduce/core/sudoku';
import { isSized, size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { inCells } from '../../board/candidates.ts';
import type { Places } from '../../board/tables.ts';
import { aDigit, type Phrases } from '../../words/phrases.ts';
import { forEachDigit } from '../fruitless.ts';
import { makeStep, type Parts, type Step } from '../step.ts';
import type { Search, Technique, Visit, Wording, Workings } from '../technique.ts';

/** The houses in which a digit is locked: regions for pointing, lines for claiming. */
type Bases = 'regions' | 'lines';

/** Receives a lock, and returns true to end the search. */
type LockVisit = (board: Board, digit: Digit, base: House, cover: House, visit: Visit) => boolean;

/** Calls `found` for each digit whose places in one of `bases` all lie in one crossing house. */
function findLocks(bases: Bases, found: LockVisit): Search {
  return forEachDigit((board, digit, visit) => {
    const { tables } = board;
    const houses = bases === 'regions' ? tables.regions : tables.lines;
    for (let at = 0; at < houses.length; at++) {
      const base = houses[at];
      const places = board.placesOf(digit, base);
      if (isSized(places, 2, tables.widestCrossing) === 0) continue;
      const crossings = tables.crossings[base];
      for (let each = 0; each < crossings.length; each++) {
        const { other, places: shared } = crossings[each];
        const isLocked = (places & ~shared) === 0 && size(board.placesOf(digit, other)) > size(places);
        if (isLocked && found(board, digit, base, other, visit)) return true;
      }
    }
    return false;
  });
}

/** The places of a house that are in another too. */
function placesShared({ tables }: Board, house: House, other: House): Places {
  return tables.placesIn(house, tables.geometry.houses[other]);
}

function describe({ houses, cells, marks: [{ digit }], place }: Step, phrases: Phrases): Wording {
  const { cellList, cellName, houseName } = phrases;
  const [base, cover, next] = houses;
  const lock = `In ${houseName(base)}, the ${symbolOf(digit)} can go only in ${cellList(cells, 'or')}`;
  return {
    look: [`Look at the ${symbolOf(digit)}s in `, { houses: [base] }, '.'],
    reason:
      place.length === 0
        ? `${lock}. Whichever it is lies in ${houseName(cover)}, so the rest of ${houseName(cover)} cannot hold ${aDigit(digit)}.`
        : `${lock}, so the rest of ${houseName(cover)} cannot hold one. That leaves ${cellName(place[0].cell)} as the only place for ${aDigit(digit)} in ${houseName(next)}.`,
  };
}

function patternOf(board: Board, digit: Digit, houses: House[]): Parts {
  return { houses, marks: inCells(digit, board.cellsOf(digit, houses[0])) };
}

function locking(id: 'pointing' | 'claiming', rating: number, bases: Bases): Workings {
  return {
    id,
    describe,
    find: findLocks(bases, (board, digit, base, cover, visit) => {
      const remove = board.candidatesOutside(digit, cover, placesShared(board, cover, base));
      return visit(makeStep(board, id, rating, { remove, ...patternOf(board, digit, [base, cover]) }));
    }),
  };
}

function directLocking(id: `direct-${'pointing' | 'claiming'}`, rating: number, bases: Bases): Workings {
  return {
    id,
    describe,
    find: findLocks(bases, (board, digit, base, cover, visit) => {
      const { crossings, firstCellAt, kinds } = board.tables;
      return crossings[cover].some(({ other }) => {
        if (other === base || kinds[other] !== kinds[base]) return false;
        const places = board.placesOf(digit, other);
        const left = places & ~placesShared(board, other, cover);
        if (size(left) !== 1 || left === places) return false;
        const place = [{ cell: firstCellAt(other, left), digit }];
        return visit(makeStep(board, id, rating, { place, ...patternOf(board, digit, [base, cover, other]) }));
      });
    }),
  };
}

export const pointing: Technique = {
  ...locking('pointing', 2.6, 'regions'),
  name: 'Pointing',
  summary:
    "When a digit's places in a region all lie in one row or column, that line gets the digit inside the region. The rest of the line cannot have it.",
};

export const claiming: Technique = {
  ...locking('claiming', 2.8, 'lines'),
  name: 'Claiming',
  summary:
    "When a digit's places in a row or column all lie in one region, that region gets the digit on that line. The rest of the region cannot have it.",
};

export const directPointing: Technique = {
  ...directLocking('direct-pointing', 1.7, 'regions'),
  name: 'Direct pointing',
  summary:
    "When a digit's places in a region all lie in one row or column, the rest of that line cannot have it. That can leave the digit a single place in another region, which you can see without notes.",
};

export const directClaiming: Technique = {
  ...directLocking('direct-claiming', 1.9, 'lines'),
  name: 'Direct claiming',
  summary:
    "When a digit's places in a row or column all lie in one region, the rest of that region cannot have it. That can leave the digit a single place in another line, which you can see without notes.",
};

import { cellName, type Digit, type House, houseName } from '@deduce/core/sudoku';
import { size } from '../bits.ts';
import type { Board } from '../board.ts';
import { cellsAt, CROSSINGS, FIRST_REGION, HOUSE_ORDER } from '../geometry.ts';
import { cellList } from '../phrases.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique, Wording } from '../technique.ts';

const REGIONS = HOUSE_ORDER.filter((house) => house >= FIRST_REGION);
const LINES = HOUSE_ORDER.filter((house) => house < FIRST_REGION);

/** Calls `found` for each digit whose places in one of `bases` all lie in one crossing house. */
function findLocks(
  board: Board,
  bases: readonly House[],
  found: (digit: Digit, base: House, cover: House) => boolean,
): boolean {
  for (let digit = 1; digit <= 9; digit++) {
    for (const base of bases) {
      const places = board.placesOf(digit, base);
      if (size(places) < 2 || size(places) > 3) continue;
      for (const { other, places: shared } of CROSSINGS[base]) {
        const isLocked = (places & ~shared) === 0 && size(board.placesOf(digit, other)) > size(places);
        if (isLocked && found(digit, base, other)) return true;
      }
    }
  }
  return false;
}

function describe({ houses: [base, cover, next], cells, marks: [{ digit }], place }: Step<null>): Wording {
  const lock = `In ${houseName(base)}, the ${digit} can go only in ${cellList(cells, 'or')}. These lie in ${houseName(cover)} too, so no other cell there can be ${digit}.`;
  return {
    look: `Look at the ${digit}s in ${houseName(base)}.`,
    reason:
      place.length === 0
        ? lock
        : `${lock} That leaves ${cellName(place[0].cell)} as the only place for a ${digit} in ${houseName(next)}.`,
  };
}

function stepOf(
  board: Board,
  digit: Digit,
  houses: House[],
  parts: Pick<Step, 'technique' | 'rating'> & Partial<Step>,
): Step<null> {
  const cells = board.cellsOf(digit, houses[0]);
  return makeStep({ ...parts, houses, cells, marks: cells.map((cell) => ({ cell, digit })), detail: null });
}

function locking(
  id: 'pointing' | 'claiming',
  rating: number,
  bases: readonly House[],
): Pick<Technique<null>, 'id' | 'find' | 'describe'> {
  return {
    id,
    describe,
    find: (board, visit) =>
      findLocks(board, bases, (digit, base, cover) => {
        const remove = board.seeingAll(digit, board.cellsOf(digit, base));
        return visit(stepOf(board, digit, [base, cover], { technique: id, rating, remove }));
      }),
  };
}

function directLocking(
  id: `direct-${'pointing' | 'claiming'}`,
  rating: number,
  bases: readonly House[],
): Pick<Technique<null>, 'id' | 'find' | 'describe'> {
  return {
    id,
    describe,
    find: (board, visit) =>
      findLocks(board, bases, (digit, base, cover) =>
        CROSSINGS[cover].some(({ other }) => {
          if (other === base || Math.floor(other / 9) !== Math.floor(base / 9)) return false;
          const places = board.placesOf(digit, other);
          const left = places & ~(CROSSINGS[other].find((crossing) => crossing.other === cover)?.places ?? 0);
          if (size(left) !== 1 || left === places) return false;
          const place = [{ cell: cellsAt(other, left)[0], digit }];
          return visit(stepOf(board, digit, [base, cover, other], { technique: id, rating, place }));
        }),
      ),
  };
}

export const pointing: Technique<null> = {
  ...locking('pointing', 2.6, REGIONS),
  name: 'Pointing',
  summary:
    "When a digit's places in a region all lie in one row or column, that line gets the digit inside the region. The rest of the line cannot have it.",
};

export const claiming: Technique<null> = {
  ...locking('claiming', 2.8, LINES),
  name: 'Claiming',
  summary:
    "When a digit's places in a row or column all lie in one region, that region gets the digit on that line. The rest of the region cannot have it.",
};

export const directPointing: Technique<null> = {
  ...directLocking('direct-pointing', 1.7, REGIONS),
  name: 'Direct pointing',
  summary:
    "A digit's places in one region lie in a line, which rules it out along that line and leaves it one place in the next region. It needs no notes.",
};

export const directClaiming: Technique<null> = {
  ...directLocking('direct-claiming', 1.9, LINES),
  name: 'Direct claiming',
  summary:
    "A digit's places in one line lie in a region, which rules it out of the rest of that region and leaves it one place in the next line. It needs no notes.",
};

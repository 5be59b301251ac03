import type { Cell, Digit, House } from '@deduce/core/sudoku';
import { lowest, members, size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { cellsIn, inCells } from '../../board/candidates.ts';
import { houseOf, THIRDS } from '../../board/classic.ts';
import { type Places, REGION } from '../../board/tables.ts';
import { agree, numeral, type Phrases } from '../../words/phrases.ts';
import { claimed, fact, supposition } from '../../words/statement.ts';
import { makeStep, type Parts, type Step } from '../step.ts';
import type { Technique, Wording } from '../technique.ts';
import { type Base, findBases, fishHouses, type FishId } from './fish.ts';

/** A step's detail: the fins. */
type Fins = Cell[];

/** The third of a line that holds all of some places, or 0 if none does. */
function thirdWith(places: Places): Places {
  const third = places === 0 ? 0 : THIRDS[Math.floor(lowest(places) / 3)];
  return (places & ~third) === 0 ? third : 0;
}

/** The digit's places on some lines, all together. */
function placesOn(board: Board, digit: Digit, houses: readonly House[], lines: Places): Places {
  let places = 0;
  for (let rest = lines; rest !== 0; rest &= rest - 1) places |= board.placesOf(digit, houses[lowest(rest)]);
  return places;
}

function finnedPattern(board: Board, base: Base, cover: Places): (Parts & { detail: Fins }) | undefined {
  const { digit, lines, across, crossers } = base;
  // Fins lie in one region, and so does whatever sees them all from a covering line.
  const stack = thirdWith(across & ~cover);
  if ((cover & stack) === 0) return undefined;
  const band = thirdWith(placesOn(board, digit, crossers, across & ~cover) & lines);
  if ((placesOn(board, digit, crossers, cover & stack) & band & ~lines) === 0) return undefined;
  const [bases, covers] = fishHouses(base, cover);
  if (bases.some((house) => (board.placesOf(digit, house) & cover) === 0)) return undefined;
  const fins = bases.flatMap((house) => board.tables.cellsAt(house, board.placesOf(digit, house) & ~cover));
  const remove = members(cover & stack).flatMap((line) =>
    board.candidatesOutside(digit, crossers[line], lines | ~band),
  );
  const cells = bases.flatMap((house) => board.cellsOf(digit, house));
  return { remove, houses: [...bases, ...covers], cells, marks: inCells(digit, cells), detail: fins };
}

function describe({ houses, cells, marks, remove, detail: fins }: Step<Fins>, phrases: Phrases): Wording {
  const { cellList, houseList, houseName, houseNoun } = phrases;
  const [{ digit }] = marks;
  const [bases, covers] = [houses.slice(0, houses.length / 2), houses.slice(houses.length / 2)];
  const region = houseOf(fins[0], REGION);
  const [finMarks, body] = [true, false].map((isFin) => marks.filter(({ cell }) => fins.includes(cell) === isFin));
  const victims = cellList(cellsIn(remove));
  const gone = claimed(remove, false);
  const many = numeral(bases.length);
  return {
    look: [`Look at the ${digit}s in `, { houses: bases }, '.'],
    reason: [
      fact(
        `In ${houseList(bases)}, the ${digit} can go only in ${houseList(covers)}, or else in ${cellList(fins, 'or')}: the ${agree(fins, 'fin', 'fins')}.`,
        { houses, cells, marks, sets: [fins] },
      ),
      supposition(
        `If ${agree(fins, 'the', 'a')} fin is ${digit}, no other cell of ${houseName(region)} is, which rules out ${victims}.`,
        fins.length === 1
          ? { houses: [region], cells: fins, claims: [...claimed(finMarks, true), ...gone] }
          : { houses: [region], cells: fins, marks: finMarks, sets: [fins], claims: gone },
      ),
      supposition(
        `If not, the ${many} ${houseNoun(bases[0])}s use up the ${digit}s of those ${many} ${houseNoun(covers[0])}s, which also rules out ${victims}.`,
        { houses, cells, marks: body, claims: [...claimed(finMarks, false), ...gone] },
      ),
      fact(`Either way, ${victims} cannot be ${digit}.`, { cells, marks, claims: gone }),
    ],
  };
}

function finnedFish(kind: FishId, name: string, count: number, rating: number): Technique<Fins> {
  const id = `finned-${kind}` as const;
  return {
    id,
    name: `Finned ${name}`,
    summary: `This would be a plain ${name} but for a few extra places in one region, called fins. Either a fin holds the digit or the ${name} works. So of the cells that the ${name} would rule out, those in the fins' region are still ruled out.`,
    find: (board, visit) =>
      findBases(board, count, count + 2, (base) =>
        subsetsOf(size(base.across) > count ? base.across : 0, count).some((cover) => {
          const pattern = finnedPattern(board, base, cover);
          return pattern !== undefined && visit(makeStep(board, id, rating, { ...pattern }));
        }),
      ),
    describe,
  };
}

export const finnedXWing = finnedFish('x-wing', 'X-Wing', 2, 4.3);
export const finnedSwordfish = finnedFish('swordfish', 'Swordfish', 3, 5.5);
export const finnedJellyfish = finnedFish('jellyfish', 'Jellyfish', 4, 5.8);

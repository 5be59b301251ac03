import { type Cell, houseName, regionOf } from '@deduce/core/sudoku';
import { size, subsetsOf } from '../bits.ts';
import type { Board } from '../board.ts';
import { cellsAt, houseOf, type Places, REGION } from '../geometry.ts';
import { agree, cellList, houseKind, houseList, numeral } from '../phrases.ts';
import { claimed, makeStatement } from '../statement.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique, Wording } from '../technique.ts';
import { type Base, findBases, fishHouses } from './fish.ts';

/** A step's detail: the fins. */
type Fins = Cell[];

/** The places of a line that lie in each of its regions. */
const THIRDS: Places[] = [0o7, 0o70, 0o700];

function finnedPattern(
  board: Board,
  base: Base,
  cover: Places,
): Pick<Step<Fins>, 'remove' | 'houses' | 'cells' | 'marks' | 'detail'> | undefined {
  const { digit, lines } = base;
  // Fins lie in one region, and so does whatever sees them all from a covering line.
  const stack = THIRDS.find((third) => (base.across & ~cover & ~third) === 0);
  if (stack === undefined || (cover & stack) === 0) return undefined;
  const [bases, covers] = fishHouses(base, cover);
  if (bases.some((house) => (board.placesOf(digit, house) & cover) === 0)) return undefined;
  const fins = bases.flatMap((house) => cellsAt(house, board.placesOf(digit, house) & ~cover));
  if (fins.length === 0 || fins.some((fin) => regionOf(fin) !== regionOf(fins[0]))) return undefined;
  const remove = covers
    .flatMap((house) => board.candidatesOutside(digit, house, lines))
    .filter(({ cell }) => regionOf(cell) === regionOf(fins[0]));
  if (remove.length === 0) return undefined;
  const cells = bases.flatMap((house) => board.cellsOf(digit, house));
  return { remove, houses: [...bases, ...covers], cells, marks: cells.map((cell) => ({ cell, digit })), detail: fins };
}

function describe({ houses, cells, marks, remove, detail: fins }: Step<Fins>): Wording {
  const [{ digit }] = marks;
  const [bases, covers] = [houses.slice(0, houses.length / 2), houses.slice(houses.length / 2)];
  const region = houseOf(fins[0], REGION);
  const [finMarks, body] = [true, false].map((isFin) => marks.filter(({ cell }) => fins.includes(cell) === isFin));
  const victims = cellList(remove.map(({ cell }) => cell));
  const gone = claimed(remove, false);
  const many = numeral(bases.length);
  return {
    look: `Look at the ${digit}s in ${houseList(bases)}.`,
    reason: [
      makeStatement(
        'fact',
        `In ${houseList(bases)}, the ${digit} can go only in ${houseList(covers)}, or else in ${cellList(fins, 'or')}: the ${agree(fins, 'fin', 'fins')}.`,
        { houses, cells, marks, sets: [fins] },
      ),
      makeStatement(
        'supposition',
        `If ${agree(fins, 'the', 'a')} fin is ${digit}, no other cell of ${houseName(region)} is, which rules out ${victims}.`,
        fins.length === 1
          ? { houses: [region], cells: fins, claims: [...claimed(finMarks, true), ...gone] }
          : { houses: [region], cells: fins, marks: finMarks, sets: [fins], claims: gone },
      ),
      makeStatement(
        'supposition',
        `If not, the ${many} ${houseKind(bases[0])}s use up the ${digit}s of those ${many} ${houseKind(covers[0])}s, which also rules out ${victims}.`,
        { houses, cells, marks: body, claims: [...claimed(finMarks, false), ...gone] },
      ),
      makeStatement('fact', `Either way, ${victims} cannot be ${digit}.`, { cells, marks, claims: gone }),
    ],
  };
}

function finnedFish(
  kind: 'x-wing' | 'swordfish' | 'jellyfish',
  name: string,
  count: number,
  rating: number,
): Technique<Fins> {
  const id = `finned-${kind}` as const;
  return {
    id,
    name: `Finned ${name}`,
    summary: `This would be a plain ${name} but for a few extra places in one region, called fins. Either a fin holds the digit or the ${name} works. So of the cells that the ${name} would rule out, those in the fins' region are still ruled out.`,
    find: (board, visit) =>
      findBases(board, count, count + 2, (base) =>
        subsetsOf(size(base.across) > count ? base.across : 0, count).some((cover) => {
          const pattern = finnedPattern(board, base, cover);
          return pattern !== undefined && visit(makeStep({ technique: id, rating, ...pattern }));
        }),
      ),
    describe,
  };
}

export const finnedXWing = finnedFish('x-wing', 'X-Wing', 2, 4.3);
export const finnedSwordfish = finnedFish('swordfish', 'Swordfish', 3, 5.5);
export const finnedJellyfish = finnedFish('jellyfish', 'Jellyfish', 4, 5.8);

import { type Cell, regionOf } from '@deduce/core/sudoku';
import { size, subsetsOf } from '../bits.ts';
import type { Board } from '../board.ts';
import { cellsAt } from '../geometry.ts';
import { agree, cellList, houseKind, houseList } from '../phrases.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique } from '../technique.ts';
import { type Base, findBases, fishHouses } from './fish.ts';

/** A step's detail: the fins. */
type Fins = Cell[];

function finnedPattern(
  board: Board,
  base: Base,
  cover: number,
): Pick<Step<Fins>, 'remove' | 'houses' | 'cells' | 'marks' | 'detail'> | undefined {
  const { digit, lines } = base;
  // Fins lie in one region, and so does whatever sees them all from a covering line.
  const stack = [0o7, 0o70, 0o700].find((third) => (base.across & ~cover & ~third) === 0);
  if (stack === undefined || (cover & stack) === 0) return undefined;
  const [bases, covers] = fishHouses(base, cover);
  if (bases.some((house) => (board.placesOf(digit, house) & cover) === 0)) return undefined;
  const fins = bases.flatMap((house) => cellsAt(house, board.placesOf(digit, house) & ~cover));
  if (fins.length === 0 || fins.some((fin) => regionOf(fin) !== regionOf(fins[0]))) return undefined;
  const remove = covers
    .flatMap((house) => cellsAt(house, board.placesOf(digit, house) & ~lines))
    .filter((cell) => regionOf(cell) === regionOf(fins[0]))
    .map((cell) => ({ cell, digit }));
  if (remove.length === 0) return undefined;
  const cells = bases.flatMap((house) => board.cellsOf(digit, house));
  return { remove, houses: [...bases, ...covers], cells, marks: cells.map((cell) => ({ cell, digit })), detail: fins };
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
    summary: `This would be a plain ${name} but for a few extra places in one region, the fins. Either a fin holds the digit or the ${name} works, so a cell that both would rule out cannot hold it.`,
    find: (board, visit) =>
      findBases(board, count, count + 2, (base) =>
        subsetsOf(size(base.across) > count ? base.across : 0, count).some((cover) => {
          const pattern = finnedPattern(board, base, cover);
          return pattern !== undefined && visit(makeStep({ technique: id, rating, ...pattern }));
        }),
      ),
    describe({ houses, marks: [{ digit }], remove, detail: fins }) {
      const [bases, covers] = [houses.slice(0, count), houses.slice(count)];
      const fin = agree(fins, 'the fin', 'a fin');
      return {
        look: `Look at the ${digit}s in ${houseList(bases)}.`,
        reason: `In ${houseList(bases)}, the ${digit} can go only in ${houseList(covers)}, or in ${fin}, ${cellList(fins, 'or')}. If ${fin} is ${digit}, the rest of its region is not. Otherwise these ${houseKind(bases[0])}s use up the ${digit}s of those ${houseKind(covers[0])}s. Both cases rule out ${cellList(remove.map(({ cell }) => cell))}.`,
      };
    },
  };
}

export const finnedXWing = finnedFish('x-wing', 'X-Wing', 2, 4.3);
export const finnedSwordfish = finnedFish('swordfish', 'Swordfish', 3, 5.5);
export const finnedJellyfish = finnedFish('jellyfish', 'Jellyfish', 4, 5.8);

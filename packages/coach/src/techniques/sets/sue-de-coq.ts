import { type Cell, type DigitSet, hasDigit, type House, MAX_SIZE } from '@deduce/core/sudoku';
import { size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { distinct } from '../../board/candidates.ts';
import type { Places } from '../../board/tables.ts';
import { agree, digitList, numeral, type Phrases } from '../../words/phrases.ts';
import { fact, type Statement } from '../../words/statement.ts';
import { visitSimplest } from '../chains/steps.ts';
import { makeStep, type Step } from '../step.ts';
import { removedBy } from '../subsets/naked-subset.ts';
import type { Search, Technique } from '../technique.ts';

/** Cells of one house, and their digits. */
interface Part {
  house: House;
  cells: Cell[];
  digits: DigitSet;
}

/** Cells where a line crosses a region, with an arm in each. The arms have no digit in common. */
interface Cross {
  core: Part;
  arms: [Part, Part];
}

/** The scale finds four such cells as a WXYZ-Wing and five as a VWXYZ-Wing, and needs a chain for more. */
const RATINGS: Record<number, number> = { 4: 5.5, 5: 6.3 };
const LARGE_RATING = 7.3;

function partAt(board: Board, house: House, places: Places): Part {
  return { house, cells: board.tables.cellsAt(house, places), digits: board.digitsAt(house, places) };
}

/** The parts of a house that bring the core more cells than new digits, and are not locked by themselves. */
function armsIn(board: Board, house: House, core: Part, maxCells: number): Part[] {
  const free = board.blanks[house] & ~board.tables.placesIn(house, core.cells);
  const arms: Part[] = [];
  for (let count = 1; count < size(free) && count <= maxCells; count++) {
    for (const places of subsetsOf(free, count)) {
      const digits = board.digitsAt(house, places);
      if (size(digits) > count && size(digits & ~core.digits) < count) arms.push(partAt(board, house, places));
    }
  }
  return arms;
}

function cellsOf({ core, arms }: Cross): Cell[] {
  return [core, ...arms].flatMap(({ cells }) => cells);
}

function digitsOfCross({ core, arms }: Cross): DigitSet {
  return core.digits | arms[0].digits | arms[1].digits;
}

/** The digits that the other arm cannot hold, which therefore stay in the house of this one. */
function digitsKept(cross: Cross, side: number): DigitSet {
  return digitsOfCross(cross) & ~cross.arms[1 - side].digits;
}

function stepOf(board: Board, cross: Cross): Step<Cross> {
  const cells = cellsOf(cross);
  const houses = cross.arms.map(({ house }) => house);
  const remove = distinct(houses.flatMap((house, side) => removedBy(board, cells, house, digitsKept(cross, side))));
  const marks = board.candidatesIn(cells);
  return makeStep(board, 'sue-de-coq', RATINGS[cells.length] ?? LARGE_RATING, { remove, houses, marks, detail: cross });
}

function crossesAt(board: Board, core: Part, region: House, maxCells: number): Cross[] {
  if (size(core.digits) < core.cells.length + 2 || size(core.digits) > maxCells) return [];
  const [inLine, inRegion] = [core.house, region].map((house) =>
    armsIn(board, house, core, maxCells - core.cells.length - 1),
  );
  return inLine.flatMap((one) =>
    inRegion.flatMap((other): Cross[] => {
      const count = core.cells.length + one.cells.length + other.cells.length;
      const fits = count <= maxCells && size(core.digits | one.digits | other.digits) === count;
      return fits && (one.digits & other.digits) === 0 ? [{ core, arms: [one, other] }] : [];
    }),
  );
}

/** The patterns of up to this many cells. */
export function findSueDeCoq(maxCells: number): Search<Cross> {
  return (board, visit) => {
    const crosses = board.tables.crossings
      .slice(0, 2 * board.geometry.size)
      .flatMap((crossings, line) =>
        crossings.flatMap(({ other: region, places }) =>
          [2, 3]
            .flatMap((count) => subsetsOf(places & board.blanks[line], count))
            .flatMap((some) => crossesAt(board, partAt(board, line, some), region, maxCells)),
        ),
      );
    const sizeOf = (cross: Cross): number => cellsOf(cross).length;
    return visitSimplest(crosses, sizeOf, (cross) => stepOf(board, cross), visit);
  };
}

function sideStatements({ marks, remove, detail: cross }: Step<Cross>, phrases: Phrases): Statement[] {
  const { cellList, houseName, tables } = phrases;
  return cross.arms.flatMap(({ house, cells: arm }, side) => {
    const kept = digitsKept(cross, side);
    const victims = remove.filter(({ cell, digit }) => tables.housesOf(cell).includes(house) && hasDigit(kept, digit));
    const cells = [...cross.core.cells, ...arm];
    const text = `So ${digitList(kept)} must go in ${cellList(cells)}, and nowhere else in ${houseName(house)}.`;
    const own = marks.filter(({ cell, digit }) => cells.includes(cell) && hasDigit(kept, digit));
    return victims.length > 0 ? fact(text, { houses: [house], cells, marks: own, falses: victims, sets: [cells] }) : [];
  });
}

export const sueDeCoq: Technique<Cross> = {
  id: 'sue-de-coq',
  name: 'Sue de Coq',
  summary:
    'Take cells where a line crosses a region, some more from the line and some from the region, with as many digits as cells. If the two added parts share no digit, none can repeat, so every one is used. Each then goes from the rest of its line or region.',
  find: findSueDeCoq(MAX_SIZE),
  describe(step, phrases) {
    const { cellList, houseList, houseNoun } = phrases;
    const { houses, cells, marks, detail: cross } = step;
    const { core, arms } = cross;
    const drawn = (part: Part): Partial<Statement> => ({
      cells: part.cells,
      marks: marks.filter(({ cell }) => part.cells.includes(cell)),
      sets: [part.cells],
    });
    const armStatements = arms.map((arm) => {
      const text = `Also in that ${houseNoun(arm.house)}, ${cellList(arm.cells)} ${agree(arm.cells, 'has', 'have')} only ${digitList(arm.digits)}.`;
      return fact(text, { ...drawn(arm), houses: [arm.house] });
    });
    const count = numeral(cells.length);
    const crossing = `Where ${houseList(houses)} cross, ${cellList(core.cells)} have only ${digitList(core.digits)}.`;
    const full = `That is ${count} cells with ${count} digits. No digit can be used twice, as all its places here see each other, so every one is used.`;
    return {
      look: ['Look at where ', { houses }, ' cross.'],
      reason: [
        fact(crossing, { ...drawn(core), houses }),
        ...armStatements,
        fact(full, { cells, marks }),
        ...sideStatements(step, phrases),
      ],
    };
  },
};

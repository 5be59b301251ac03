// The law of leftovers: some lines and as many regions hold the same digits, so what each has alone is the same too.
import { capitalised } from '@deduce/core';
import { type Cell, digitBit, type DigitSet, digitSet, digitsOf, type House, isJigsaw } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import { digitsIn } from '../../board/candidates.ts';
import type { Tables } from '../../board/tables.ts';
import { aDigit, agree, digitList, type Phrases } from '../../words/phrases.ts';
import { fact } from '../../words/statement.ts';
import { makeStep, type Parts, type Step } from '../step.ts';
import { runsOf } from '../sums/areas.ts';
import type { Search, Technique, Wording } from '../technique.ts';

/** The most cells on each side: in those that are easy to see, and in any. */
const [FEW, MOST] = [3, 6];

interface Overlap {
  lines: House[];
  regions: House[];
  /** The cells that only the lines have, and those that only the regions have. */
  sides: Cell[][];
}

interface Leftovers extends Overlap {
  /** The side that the move is on. */
  side: number;
}

function overlapOf({ geometry, regions: all }: Tables, lines: House[]): Overlap {
  const cellsOf = (houses: House[]): Cell[] => houses.flatMap((house) => geometry.houses[house]).sort((a, b) => a - b);
  const inLines = new Set(cellsOf(lines));
  const shares = geometry.houses.map((cells) => cells.filter((cell) => inLines.has(cell)).length);
  const regions = all
    .toSorted((a, b) => shares[b] - shares[a])
    .slice(0, lines.length)
    .sort((a, b) => a - b);
  const inRegions = new Set(cellsOf(regions));
  const sides = [
    [...inLines].filter((cell) => !inRegions.has(cell)),
    [...inRegions].filter((cell) => !inLines.has(cell)),
  ];
  return { lines, regions, sides };
}

const known = new WeakMap<Tables['houses'], Overlap[]>();

/** The runs of lines that are nearly some regions, the nearest first. Boxes give nothing that pointing would not. */
function overlapsOf(tables: Tables): Overlap[] {
  const { houses, rows, columns, regions, geometry } = tables;
  let overlaps = known.get(houses);
  if (overlaps === undefined) {
    const runs = regions.length === rows.length && isJigsaw(geometry.variant) ? [rows, columns] : [];
    overlaps = runs
      .flatMap((lines) => runsOf(lines, lines.length >> 1))
      .map((lines) => overlapOf(tables, lines))
      .filter(({ sides: [{ length }] }) => length > 0 && length <= MOST)
      .sort((a, b) => a.sides[0].length - b.sides[0].length || a.lines.length - b.lines.length);
    known.set(houses, overlaps);
  }
  return overlaps;
}

/** The digits that some cells hold, or could. */
function possibleDigits({ grid, candidates }: Board, cells: Cell[]): DigitSet {
  return cells.reduce((digits, cell) => digits | digitBit(grid[cell]) | candidates[cell], 0);
}

/** A digit that the other side holds and that has one place here, or else the candidates that the other side lacks. */
function moveOf(board: Board, here: Cell[], there: Cell[]): Parts<Leftovers> | undefined {
  const [held, needed] = [here, there].map((cells) => digitSet(cells.map((cell) => board.grid[cell])));
  for (const digit of digitsOf(needed & ~held)) {
    const place = board.candidatesIn(here, digitBit(digit));
    if (place.length === 1) return { place };
  }
  const remove = board.candidatesIn(here, ~possibleDigits(board, there));
  return remove.length > 0 ? { remove, marks: board.candidatesIn(there) } : undefined;
}

function findUpTo(most: number): Search<Leftovers> {
  return (board, visit) =>
    overlapsOf(board.tables).some((overlap) => {
      const { lines, sides } = overlap;
      return (
        sides[0].length <= most &&
        sides.some((here, side) => {
          const move = moveOf(board, here, sides[1 - side]);
          if (move === undefined) return false;
          const rating = here.length <= FEW ? 2.9 : 3.7;
          const pattern = { houses: lines, cells: sides.flat(), detail: { ...overlap, side } };
          return visit(makeStep(board, 'leftovers', rating, { ...pattern, ...move }));
        })
      );
    });
}

export const findFewLeftovers = findUpTo(FEW);

function describe({ cells, marks, place, remove, detail }: Step<Leftovers>, { cellList, houseList }: Phrases): Wording {
  const { lines, regions, sides, side } = detail;
  const [here, there] = [sides[side], sides[1 - side]];
  const alike = `${capitalised(houseList(lines))} ${agree(lines, 'holds', 'hold')} the same digits as ${houseList(regions)}, and they share most of their cells.`;
  const left = `So what is left over is the same too: ${cellList(sides[0])} ${agree(here, 'holds the same digit', 'hold the same digits')} as ${cellList(sides[1])}.`;
  const lost = digitList(digitsIn(remove), 'or');
  const outcome =
    place.length > 0
      ? `There is ${aDigit(place[0].digit)} in ${cellList(there, 'or')}, and on the other side only ${cellList([place[0].cell])} can take it.`
      : `There can be no ${lost} in ${cellList(there, 'or')}, so there is none in ${cellList(here, 'or')}.`;
  return {
    look: ['Look at how the regions stick out of ', { houses: lines }, '.'],
    reason: [
      fact(alike, { houses: [...lines, ...regions] }),
      fact(left, { houses: lines, cells, sets: sides }),
      fact(outcome, { cells, marks, sets: sides, trues: place, falses: remove }),
    ],
  };
}

export const leftovers: Technique<Leftovers> = {
  id: 'leftovers',
  name: 'Leftovers',
  summary:
    'In a jigsaw, a few rows or columns hold the same digits as that many regions. Take away the cells that they share, and the cells that stick out must hold the same digits as the gaps that they leave.',
  find: findUpTo(MOST),
  describe,
};

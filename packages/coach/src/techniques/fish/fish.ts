import { type Digit, type House, symbolOf } from '@deduce/core/sudoku';
import { isSized, lowest, members, size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { inCells } from '../../board/candidates.ts';
import type { Places } from '../../board/tables.ts';
import { aDigit, numeral } from '../../words/phrases.ts';
import { forEachDigit } from '../fruitless.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique } from '../technique.ts';

/** Some parallel lines, for one digit. A set of lines is the `Places` at which they meet any line across them. */
export interface Base {
  digit: Digit;
  /** All the rows or all the columns, and all the lines across those. */
  parallels: readonly House[];
  crossers: readonly House[];
  lines: Places;
  /** The lines across in which the digit has a place on these lines. */
  across: Places;
}

/** Calls `found` for every `count` of some parallel lines on which a digit has from two to `most` places each. */
function findBasesOf(
  board: Board,
  digit: Digit,
  parallels: readonly House[],
  count: number,
  most: number,
  found: (base: Base) => boolean,
): boolean {
  const { rows, columns } = board.tables;
  const crossers = parallels === rows ? columns : rows;
  let scarce = 0;
  for (let line = 0; line < parallels.length; line++)
    scarce |= isSized(board.placesOf(digit, parallels[line]), 2, most) << line;
  if (size(scarce) < count) return false;
  for (const lines of subsetsOf(scarce, count)) {
    let across = 0;
    for (let rest = lines; rest !== 0; rest &= rest - 1) across |= board.placesOf(digit, parallels[lowest(rest)]);
    if (size(across) <= most && found({ digit, parallels, crossers, lines, across })) return true;
  }
  return false;
}

/** The same for every digit, in the columns and then in the rows. */
export function findBases(board: Board, count: number, most: number, found: (base: Base) => boolean): boolean {
  return [board.tables.columns, board.tables.rows].some((parallels) =>
    board.geometry.digits.some((digit) => findBasesOf(board, digit, parallels, count, most, found)),
  );
}

/** Whether the lines across a base have the digit outside it. */
function hasVictims(board: Board, { digit, crossers, lines, across }: Base): boolean {
  for (let rest = across; rest !== 0; rest &= rest - 1)
    if ((board.placesOf(digit, crossers[lowest(rest)]) & ~lines) !== 0) return true;
  return false;
}

/** The houses of a base and of the lines that cover it. */
export function fishHouses({ parallels, crossers, lines }: Base, cover: Places): [House[], House[]] {
  return [members(lines).map((line) => parallels[line]), members(cover).map((line) => crossers[line])];
}

export type FishId = 'x-wing' | 'swordfish' | 'jellyfish';

function fish(id: FishId, name: string, count: number, rating: number): Technique {
  const many = numeral(count);
  const stepOf = (board: Board, base: Base): Step => {
    const { digit, lines, across } = base;
    const [bases, covers] = fishHouses(base, across);
    const remove = covers.flatMap((cover) => board.candidatesOutside(digit, cover, lines));
    const cells = bases.flatMap((house) => board.cellsOf(digit, house));
    return makeStep(board, id, rating, { remove, houses: [...bases, ...covers], marks: inCells(digit, cells) });
  };
  const [inColumns, inRows] = (['columns', 'rows'] as const).map((lines) =>
    forEachDigit<Step>((board, digit, visit) =>
      findBasesOf(
        board,
        digit,
        board.tables[lines],
        count,
        count,
        (base) => hasVictims(board, base) && visit(stepOf(board, base)),
      ),
    ),
  );
  return {
    id,
    name,
    summary: `Find ${many} rows in which a digit can go only in the same ${many} columns. Each row needs it once, so each of those columns gets it in one of these rows, and in no other. Rows and columns can change roles.`,
    find: (board, visit) => inColumns(board, visit) || inRows(board, visit),
    describe({ houses, marks: [{ digit }] }, { houseNoun, houseList }) {
      const [bases, covers] = [houses.slice(0, count), houses.slice(count)];
      return {
        look: [`Look at the ${symbolOf(digit)}s in `, { houses: bases }, '.'],
        reason: `In ${houseList(bases)}, the ${symbolOf(digit)} can go only in ${houseList(covers)}. The ${many} ${houseNoun(bases[0])}s need ${aDigit(digit)} each, so they use up the ${symbolOf(digit)}s of those ${houseNoun(covers[0])}s, and no other cell there can have one.`,
      };
    },
  };
}

export const xWing = fish('x-wing', 'X-Wing', 2, 3.2);
export const swordfish = fish('swordfish', 'Swordfish', 3, 3.8);
export const jellyfish = fish('jellyfish', 'Jellyfish', 4, 5.2);

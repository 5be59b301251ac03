import { type Digit, type House, symbolOf } from '@deduce/core/sudoku';
import { lowest, members, size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { inCells } from '../../board/candidates.ts';
import type { Places } from '../../board/tables.ts';
import { aDigit, numeral } from '../../words/phrases.ts';
import { makeStep } from '../step.ts';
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

/** Calls `found` for every `count` parallel lines on which a digit has from two to `most` places each. */
export function findBases(board: Board, count: number, most: number, found: (base: Base) => boolean): boolean {
  const { rows, columns } = board.tables;
  for (const parallels of [columns, rows]) {
    const crossers = parallels === rows ? columns : rows;
    for (const digit of board.geometry.digits) {
      let scarce = 0;
      for (let line = 0; line < parallels.length; line++) {
        const places = size(board.placesOf(digit, parallels[line]));
        if (places >= 2 && places <= most) scarce |= 1 << line;
      }
      for (const lines of subsetsOf(scarce, count)) {
        let across = 0;
        for (let rest = lines; rest !== 0; rest &= rest - 1) across |= board.placesOf(digit, parallels[lowest(rest)]);
        if (size(across) <= most && found({ digit, parallels, crossers, lines, across })) return true;
      }
    }
  }
  return false;
}

/** The houses of a base and of the lines that cover it. */
export function fishHouses({ parallels, crossers, lines }: Base, cover: Places): [House[], House[]] {
  return [members(lines).map((line) => parallels[line]), members(cover).map((line) => crossers[line])];
}

export type FishId = 'x-wing' | 'swordfish' | 'jellyfish';

function fish(id: FishId, name: string, count: number, rating: number): Technique {
  const many = numeral(count);
  return {
    id,
    name,
    summary: `Find ${many} rows in which a digit can go only in the same ${many} columns. Each row needs it once, so each of those columns gets it in one of these rows, and in no other. Rows and columns can change roles.`,
    find: (board, visit) =>
      findBases(board, count, count, (base) => {
        const { digit, lines, across } = base;
        const [bases, covers] = fishHouses(base, across);
        const remove = covers.flatMap((cover) => board.candidatesOutside(digit, cover, lines));
        if (remove.length === 0) return false;
        const cells = bases.flatMap((house) => board.cellsOf(digit, house));
        return visit(
          makeStep(board, id, rating, { remove, houses: [...bases, ...covers], marks: inCells(digit, cells) }),
        );
      }),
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

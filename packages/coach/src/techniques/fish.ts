import { type Digit, type House } from '@deduce/core/sudoku';
import { lowest, members, size, subsetsOf } from '../bits.ts';
import type { Board } from '../board.ts';
import { cellsAt, FIRST_COLUMN } from '../geometry.ts';
import { houseKind, houseList, numeral } from '../phrases.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';

/** Some parallel lines, for one digit. Lines and the lines across them are nine-bit sets. */
export interface Base {
  digit: Digit;
  /** The first house of the lines' kind: 0 for rows, 9 for columns. */
  first: House;
  lines: number;
  /** The lines across in which the digit has a place on these lines. */
  across: number;
}

/** Calls `found` for every `count` parallel lines on which a digit has from two to `most` places each. */
export function findBases(board: Board, count: number, most: number, found: (base: Base) => boolean): boolean {
  for (const first of [FIRST_COLUMN, 0]) {
    for (let digit = 1; digit <= 9; digit++) {
      let scarce = 0;
      for (let line = 0; line < 9; line++) {
        const places = size(board.placesOf(digit, first + line));
        if (places >= 2 && places <= most) scarce |= 1 << line;
      }
      for (const lines of subsetsOf(scarce, count)) {
        let across = 0;
        for (let rest = lines; rest !== 0; rest &= rest - 1) across |= board.placesOf(digit, first + lowest(rest));
        if (size(across) <= most && found({ digit, first, lines, across })) return true;
      }
    }
  }
  return false;
}

/** The houses of a base and of the lines that cover it. */
export function fishHouses({ first, lines }: Base, cover: number): [House[], House[]] {
  return [members(lines).map((line) => first + line), members(cover).map((line) => FIRST_COLUMN - first + line)];
}

function fish(id: 'x-wing' | 'swordfish' | 'jellyfish', name: string, count: number, rating: number): Technique<null> {
  const many = numeral(count);
  return {
    id,
    name,
    summary: `When a digit's places in ${many} rows all lie in ${many} columns, those rows supply it to those columns. The rest of the columns cannot have it. It works with rows and columns swapped, too.`,
    find: (board, visit) =>
      findBases(board, count, count, (base) => {
        const { digit, lines, across } = base;
        const [bases, covers] = fishHouses(base, across);
        const remove = covers
          .flatMap((cover) => cellsAt(cover, board.placesOf(digit, cover) & ~lines))
          .map((cell) => ({ cell, digit }));
        if (remove.length === 0) return false;
        const cells = bases.flatMap((house) => board.cellsOf(digit, house));
        const marks = cells.map((cell) => ({ cell, digit }));
        return visit(
          makeStep({ technique: id, rating, remove, houses: [...bases, ...covers], cells, marks, detail: null }),
        );
      }),
    describe({ houses, marks: [{ digit }] }) {
      const [bases, covers] = [houses.slice(0, count), houses.slice(count)];
      return {
        look: `Look at the ${digit}s in ${houseList(bases)}.`,
        reason: `In ${houseList(bases)}, the ${digit} can go only in ${houseList(covers)}. Each of those ${houseKind(covers[0])}s thus gets its ${digit} from one of these ${houseKind(bases[0])}s, and nowhere else.`,
      };
    },
  };
}

export const xWing = fish('x-wing', 'X-Wing', 2, 3.2);
export const swordfish = fish('swordfish', 'Swordfish', 3, 3.8);
export const jellyfish = fish('jellyfish', 'Jellyfish', 4, 5.2);

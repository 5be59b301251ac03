// A step changes little of a board, so a search need not look again where it found nothing.
import type { Digit, House } from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import { CellSet } from '../board/cell-set.ts';
import { CELL_COUNT, CELLS } from '../board/classic.ts';
import type { Search, Visit } from './technique.ts';

/** A search of one house, or of one digit, that reads nothing else. It shows `visit` what it finds. */
type PartSearch<Found> = (board: Board, part: number, visit: (found: Found) => boolean) => boolean;
type WholeSearch<Found> = (board: Board, visit: (found: Found) => boolean) => boolean;

/** Each search has a bit in the board's `fruitless` words. Once they run out the bit is 0, and nothing is passed over. */
const nextBits = { houses: 1, digits: 1 };

function inEach<Found>(
  kind: 'houses' | 'digits',
  partsOf: (board: Board) => readonly number[],
  search: PartSearch<Found>,
): WholeSearch<Found> {
  const bit = nextBits[kind];
  nextBits[kind] <<= 1;
  return (board, visit) => {
    const fruitless = kind === 'houses' ? board.fruitlessHouses : board.fruitlessDigits;
    const parts = partsOf(board);
    let part = 0;
    const show = (found: Found): boolean => {
      fruitless[part] &= ~bit;
      return visit(found);
    };
    for (let at = 0; at < parts.length; at++) {
      part = parts[at];
      if ((fruitless[part] & bit) !== 0) continue;
      fruitless[part] |= bit;
      if (search(board, part, show)) return true;
    }
    return false;
  };
}

/** Searches the houses, or only the regions, in turn. It passes over those that are as they were when they gave nothing. */
export function inEachHouse<Detail>(
  search: (board: Board, house: House, visit: Visit<Detail>) => boolean,
  among: 'regions' | 'houses' = 'houses',
): Search<Detail> {
  return inEach('houses', ({ tables }) => (among === 'houses' ? tables.houses : tables.regions), search);
}

/** The same for the digits. */
export function forEachDigit<Found>(
  search: (board: Board, digit: Digit, visit: (found: Found) => boolean) => boolean,
): WholeSearch<Found> {
  return inEach('digits', ({ geometry }) => geometry.digits, search);
}

const ALL_CELLS = CellSet.of(CELLS);

/**
 * Tells a search of a classic board which cells have lost candidates since it last found nothing. If any cell has gained
 * one, this is another puzzle, and every cell counts as changed.
 */
export function withChanges<Detail>(
  search: (board: Board, changed: CellSet, visit: Visit<Detail>) => boolean,
): Search<Detail> {
  const fruitless = new Uint16Array(CELL_COUNT);
  return (board, visit) => {
    const { candidates } = board;
    const changed = [];
    let gained = 0;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      gained |= candidates[cell] & ~fruitless[cell];
      if (candidates[cell] !== fruitless[cell]) changed.push(cell);
    }
    let isFruitless = true;
    const isEnded = search(board, gained === 0 ? CellSet.of(changed) : ALL_CELLS, (step) => {
      isFruitless = false;
      return visit(step);
    });
    if (isFruitless) fruitless.set(candidates);
    return isEnded;
  };
}

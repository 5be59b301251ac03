// An area's sum, set against the cages that lie in it.
import { BLANK, type Cell, type Digit } from '@deduce/core/sudoku';
import type { Board } from '../../board.ts';
import type { Cage, Layout } from '../../layout.ts';
import { type Area, areasOf } from './areas.ts';
import type { Sum } from './support.ts';

const NO_CAGE = -1;

/** The innies less the outies make `areaTotal` less the cages' sums. */
export interface Balance {
  areaTotal: number;
  cages: Pick<Cage, 'cells' | 'total'>[];
  /** The area's cells that are in none of those cages, and the cages' cells that are not in the area. */
  innies: Cell[];
  outies: Cell[];
  /** The digits of those that are filled. */
  placed: { cell: Cell; digit: Digit }[];
  /** What is left for the blank ones. Its first weight is 1. */
  sum: Sum;
}

/** Whether to count a cage, given how many of its blank cells are inside an area and outside it. */
type Choice = (inside: number, outside: number) => boolean;
const FOR_INNIES: Choice = (_, outside) => outside === 0;
const FOR_OUTIES: Choice = () => true;
const FOR_FEWEST: Choice = (inside, outside) => outside < inside;

const known = new WeakMap<Layout, Int16Array>();

/** For each cell, the index of its cage. A cage that overlaps an earlier one is left out. */
function cageIndexes(layout: Layout): Int16Array {
  const indexes = known.get(layout) ?? new Int16Array(layout.cells.length).fill(NO_CAGE);
  if (known.has(layout)) return indexes;
  layout.cages.forEach(({ cells }, index) => {
    if (cells.every((cell) => indexes[cell] === NO_CAGE)) for (const cell of cells) indexes[cell] = index;
  });
  known.set(layout, indexes);
  return indexes;
}

function balanceOf({ layout, grid }: Board, area: Area, choice: Choice): Balance {
  const indexes = cageIndexes(layout);
  const isBlank = (cell: Cell): boolean => grid[cell] === BLANK;
  const cages = [...new Set(area.cells.map((cell) => indexes[cell]))]
    .filter((index) => index !== NO_CAGE)
    .map((index) => layout.cages[index])
    .filter(({ cells }) => {
      const outside = cells.filter((cell) => !area.cells.includes(cell));
      const blanksOutside = outside.filter(isBlank).length;
      const blanksInside = cells.filter(isBlank).length - blanksOutside;
      return outside.length === 0 || (blanksInside > 0 && choice(blanksInside, blanksOutside));
    });
  const covered = cages.flatMap(({ cells }) => cells);
  const innies = area.cells.filter((cell) => !covered.includes(cell));
  const outies = covered.filter((cell) => !area.cells.includes(cell)).sort((a, b) => a - b);
  const areaTotal = (area.cells.length * (layout.digits.length + 1)) / 2;
  const loose = [...innies, ...outies];
  const weightOf = (cell: Cell): number => (innies.includes(cell) ? 1 : -1);
  const cells = loose.filter(isBlank);
  const placed = loose.filter((cell) => !isBlank(cell)).map((cell) => ({ cell, digit: grid[cell] }));
  let total = areaTotal;
  for (const cage of cages) total -= cage.total;
  for (const { cell, digit } of placed) total -= weightOf(cell) * digit;
  const sign = weightOf(cells[0]);
  const sum = { cells, weights: cells.map((cell) => sign * weightOf(cell)), total: sign * total };
  return { areaTotal, cages, innies, outies, placed, sum };
}

/** Calls `found` for each balance that leaves from `fewest` to `most` blank cells; for innies with outies if `mayMix`. */
export function findBalances(
  board: Board,
  [fewest, most]: readonly [number, number],
  mayMix: boolean,
  found: (area: Area, balance: Balance) => boolean,
): boolean {
  const { layout, grid } = board;
  if (layout.cages.length === 0) return false;
  const indexes = cageIndexes(layout);
  const blanks = new Uint8Array(layout.cages.length);
  const inside = new Uint8Array(layout.cages.length);
  const touched = new Uint8Array(layout.cages.length);
  for (const cell of layout.cells) if (grid[cell] === BLANK && indexes[cell] !== NO_CAGE) blanks[indexes[cell]]++;
  const offer = (area: Area, count: number, choice: Choice): boolean =>
    count >= fewest && count <= most && found(area, balanceOf(board, area, choice));
  for (const area of areasOf(layout)) {
    let uncaged = 0;
    let touchedCount = 0;
    for (const cell of area.cells) {
      if (grid[cell] !== BLANK) continue;
      if (indexes[cell] === NO_CAGE) uncaged++;
      else if (inside[indexes[cell]]++ === 0) touched[touchedCount++] = indexes[cell];
    }
    let innies = uncaged;
    let outies = 0;
    let mixed = uncaged;
    let wholes = 0;
    for (let at = 0; at < touchedCount; at++) {
      const index = touched[at];
      const outside = blanks[index] - inside[index];
      if (outside > 0) innies += inside[index];
      else wholes++;
      outies += outside;
      mixed += Math.min(inside[index], outside);
      inside[index] = 0;
    }
    if (wholes > 0 && offer(area, innies, FOR_INNIES)) return true;
    if (uncaged === 0 && offer(area, outies, FOR_OUTIES)) return true;
    const isMixed = mixed < innies && (uncaged > 0 || mixed < outies);
    if (mayMix && isMixed && offer(area, mixed, FOR_FEWEST)) return true;
  }
  return false;
}

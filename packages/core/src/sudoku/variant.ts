import type { Cell } from './cell.ts';
import type { Grid } from './grid.ts';
import type { Rule } from './rule.ts';

/** What a puzzle is played by, apart from its givens. It is plain data, so it can be saved and sent to a worker. */
export interface Variant {
  /** The number of rows, of columns and of digits. */
  readonly size: number;
  /** For each cell, the number of its region from 0, or `NO_REGION`. */
  readonly regions: readonly number[];
  readonly rules: readonly Rule[];
  readonly about?: About;
  /** Only in a game under fog: the givens, kept apart because the player may write in a cell whose given is hidden. */
  readonly buried?: Grid;
}

/** What a setter adds to a puzzle. It is all text, and changes no rule that a solver goes by. */
export interface About {
  title?: string;
  author?: string;
  /** The rules in the setter's own words, which may state more than `rules` holds. */
  prose?: string;
  /** The sorts of drawing that were not read as rules, and may state more too: `lines, circles`. */
  unread?: string;
  /** Rules that the puzzle is known to have and `rules` lacks, as a player would say them: `sequence lines`. */
  lacks?: string;
  /** The colours that the setter gave to types of line, spelt by `makeTints`. */
  tints?: string;
  /** These three are spelt by `withExtras`, and read by `extrasOf`. */
  drawings?: string;
  solution?: string;
  fog?: string;
  /** Only in what `sightOf` gives: for each cell, 1 if it is in fog, or 0. */
  hidden?: string;
  /** The f-puzzles JSON that it was read from, to be written back without loss. A setup does not keep it. */
  source?: string;
}

export const NO_REGION = -1;

/** How many rows a size's usual box has: as near to square as it can be, and never taller than wide. */
export function boxHeightOf(size: number): number {
  let height = Math.floor(Math.sqrt(size));
  while (size % height !== 0) height--;
  return height;
}

/** Regions that are boxes. A prime size has none, since its boxes would be its rows. */
export function boxRegions(size: number, height: number = boxHeightOf(size)): number[] {
  const width = size / height;
  const regions = new Array<number>(size * size).fill(NO_REGION);
  if (height === 1 || width === 1) return regions;
  return regions.map((_, cell) => Math.floor(cell / size / height) * height + Math.floor((cell % size) / width));
}

/** The cells of each region, in reading order. A region that the grid lacks has none. */
export function regionCells({ size, regions }: Variant): Cell[][] {
  const lists: Cell[][] = [];
  while (lists.length < size) lists.push([]);
  regions.forEach((region, cell) => region !== NO_REGION && lists[region]?.push(cell));
  return lists;
}

/** A grid of the usual boxes, with some rules. */
export function boxedVariant(size: number, rules: readonly Rule[] = []): Variant {
  return { size, regions: boxRegions(size), rules };
}

/** Classic Sudoku. */
export const CLASSIC: Variant = /* @__PURE__ */ boxedVariant(9);

/** Whether two lists part the cells alike, however they number the parts. */
function isSamePartition(one: readonly number[], other: readonly number[]): boolean {
  if (one.every((region, cell) => region === other[cell])) return true;
  return one.every(
    (region, cell) =>
      one.indexOf(region) === other.indexOf(other[cell]) && (region === NO_REGION) === (other[cell] === NO_REGION),
  );
}

/** Whether the regions are anything but boxes of one shape. */
export function isJigsaw({ size, regions }: Variant): boolean {
  for (let height = 1; height < size; height++) {
    if (size % height === 0 && isSamePartition(regions, boxRegions(size, height))) return false;
  }
  return true;
}

/** Whether a variant is nine by nine, with its boxes and no other rule. */
export function isClassic({ size, regions, rules }: Variant): boolean {
  return size === 9 && rules.length === 0 && (regions === CLASSIC.regions || isSamePartition(regions, CLASSIC.regions));
}

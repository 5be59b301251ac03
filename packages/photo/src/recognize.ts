import { BLANK, type Point } from '@deduce/core/sudoku';
import { type Look, lookAtCells } from './cells.ts';
import { type Decision, decide } from './decide.ts';
import { findLattices } from './lattice.ts';
import { OTHER } from './layers.ts';
import { followLines, placeGrid, projectionFrom } from './lines.ts';
import type { Mesh } from './mesh.ts';
import { findPatches } from './patches.ts';
import { greyOf, type Picture, shrink, WORKING_SIDE } from './picture.ts';
import { distance, type Projection } from './projection.ts';
import { digitOdds } from './style.ts';
import { TILE } from './tile.ts';

/** A puzzle as it was read. */
export interface Reading extends Decision {
  /** Where it lies in the picture, from its own top left corner. */
  mesh: Mesh;
}

/** Most grids can be found and read in a picture of this many pixels a side. */
const QUICK_SIDE = 800;
/** The ways to look for lines, in the order that they are tried. */
const SEARCHES = [
  { side: QUICK_SIDE, sign: -1, grain: 2.5 },
  { side: QUICK_SIDE, sign: 1, grain: 2.5 },
  { side: QUICK_SIDE, sign: -1, grain: 6 },
  { side: QUICK_SIDE, sign: -1, grain: 1.2 },
  { side: WORKING_SIDE, sign: -1, grain: 3 },
  { side: WORKING_SIDE, sign: 1, grain: 3 },
];
/** A search reads no more of the lattices that it finds. */
const MOST_LATTICES = 3;
/** A grid with fewer cells in sight, or fewer plain digits, is something else, such as a crossword. */
const [FEWEST_CELLS, FEWEST_DIGITS] = [54, 8];

/** A picture at a smaller size, by a whole factor. */
interface Copy extends Picture {
  factor: number;
}

/** Gives copies of a picture that are at most so many pixels a side, and makes each only once. */
function copierOf(picture: Picture): (side: number) => Copy {
  const copies = new Map<number, Copy>();
  return (side) => {
    const factor = Math.ceil(Math.max(picture.width, picture.height) / side);
    if (!copies.has(factor)) copies.set(factor, { ...shrink(picture, factor), factor });
    return copies.get(factor)!;
  };
}

function scaled([x, y]: Point, by: number): Point {
  return [x * by, y * by];
}

/** Looks at a grid in a copy. The projection and the mesh are in the picture's own pixels. */
function lookIn(copy: Copy, grid: Projection): { mesh: Mesh; looks: Look[] } {
  const { mesh, looks } = lookAtCells(
    copy,
    followLines(copy, (x, y) => scaled(grid(x, y), 1 / copy.factor)),
  );
  return { mesh: mesh.map((row) => row.map((point) => scaled(point, copy.factor))), looks };
}

function isSudoku(looks: readonly Look[]): boolean {
  const seen = looks.filter(({ isHidden }) => !isHidden);
  const digits = seen.filter((look) => digitOdds(look) > 0.9).length;
  return (
    seen.length >= FEWEST_CELLS &&
    digits >= Math.max(FEWEST_DIGITS, seen.filter(({ odds }) => odds[OTHER] > 0.5).length)
  );
}

function sizeOf({ mesh }: Reading): number {
  return (distance(mesh[0][0], mesh[9][9]) + distance(mesh[0][9], mesh[9][0])) / 2;
}

/** A picture is of its largest grid, however well a small one reads. Of two in one place, or of one size, the surer wins. */
function isBetter(one: Reading, other: Reading): boolean {
  const [small, large] = [sizeOf(one), sizeOf(other)].toSorted((a, b) => a - b);
  const isApart = distance(one.mesh[4][4], other.mesh[4][4]) > 0.4 * large;
  if (isApart && small < 0.8 * large) return sizeOf(one) === large;
  return one.isUnique === other.isUnique ? one.unsure.length < other.unsure.length : one.isUnique;
}

function isSamePlace(one: Projection, other: Projection): boolean {
  const cornersOf = (grid: Projection): Point[] => [grid(0, 0), grid(9, 0), grid(9, 9), grid(0, 9)];
  const slack = 0.15 * distance(one(4, 4), one(5, 4));
  return cornersOf(one).every((corner) => cornersOf(other).some((each) => distance(corner, each) < slack));
}

function search(copyOf: (side: number) => Copy): Reading | undefined {
  let best: Reading | undefined;
  const seen: Projection[] = [];
  for (const { side, sign, grain } of SEARCHES) {
    const copy = copyOf(side);
    for (const lattice of findLattices(findPatches(greyOf(copy), sign, grain)).slice(0, MOST_LATTICES)) {
      const placed = placeGrid(copy, lattice);
      if (placed === undefined) continue;
      const grid: Projection = (x, y) => scaled(placed(x, y), copy.factor);
      if (seen.some((other) => isSamePlace(grid, other))) continue;
      seen.push(grid);
      const { mesh, looks } = lookIn(distance(placed(4, 4), placed(5, 4)) < TILE ? copyOf(WORKING_SIDE) : copy, grid);
      if (!isSudoku(looks)) continue;
      const reading = { ...decide(looks), mesh };
      if (best === undefined || isBetter(reading, best)) best = reading;
      // A full grid is likely to be the answer to another puzzle, and the one that is wanted may yet be found.
      if (best.isUnique && best.givens.includes(BLANK)) return best;
    }
  }
  return best;
}

/** Reads the Sudoku in a picture, if there is one; or that which has about these four `corners`. */
export function recognize(picture: Picture, corners?: readonly Point[]): Reading | undefined {
  const copyOf = copierOf(picture);
  if (Math.min(copyOf(QUICK_SIDE).width, copyOf(QUICK_SIDE).height) < 2) return undefined;
  if (corners === undefined) return search(copyOf);
  const copy = copyOf(WORKING_SIDE);
  const placed = projectionFrom(
    copy,
    corners.map((corner) => scaled(corner, 1 / copy.factor)),
  );
  const { mesh, looks } = lookIn(copy, (x, y) => scaled(placed(x, y), copy.factor));
  return { ...decide(looks), mesh };
}

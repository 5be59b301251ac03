import type { Point } from '@deduce/core/sudoku';
import type { Patch } from './patches.ts';
import { fitProjection, type Projection } from './projection.ts';

/** Patches that lie in rows and columns, each with its column and row. It may be part of a grid, or more than one. */
export type Lattice = Map<Patch, Point>;

/** Fewer patches than this may line up by chance. */
const FEWEST = 6;
/** A step from cell to cell is longer than a patch's side, by the line between. */
const PITCH = 1.17;
/** How far from its place a patch may lie, in cells. */
const SLACK = 0.25;
/** Only so many of the largest patches are used, lest a picture of fine mesh take long. */
const MOST_PATCHES = 600;

function isAlike(area: number, other: number): boolean {
  return area < 1.8 * other && other < 1.8 * area;
}

function snapped([x, y]: Point): Point | undefined {
  return Math.abs(x - Math.round(x)) < SLACK && Math.abs(y - Math.round(y)) < SLACK
    ? [Math.round(x), Math.round(y)]
    : undefined;
}

/** A patch, with the steps that lead to its neighbours. */
type Foothold = Pick<Patch, 'across' | 'down'> & { patch: Patch };

function footholdOn(patch: Patch): Foothold {
  const [across, down] = [patch.across, patch.down].map(([x, y]): Point => [x * PITCH, y * PITCH]);
  return { patch, across, down };
}

/** The step, in columns and rows, to a patch that is one of the eight neighbours. */
function stepTo({ patch, across, down }: Foothold, next: Patch): Point | undefined {
  const area = across[0] * down[1] - across[1] * down[0];
  const x = next.middle[0] - patch.middle[0];
  const y = next.middle[1] - patch.middle[1];
  if (x * x + y * y > 5 * area || !isAlike(next.area, patch.area)) return undefined;
  const step = snapped([(x * down[1] - y * down[0]) / area, (y * across[0] - x * across[1]) / area]);
  return step && Math.max(Math.abs(step[0]), Math.abs(step[1])) === 1 ? step : undefined;
}

/** Spreads from a patch to its neighbours, and takes them out of `free`. Each step corrects the next, so it follows a curve. */
function grow(seed: Patch, free: Set<Patch>): Lattice {
  const lattice: Lattice = new Map([[seed, [0, 0]]]);
  const queue = [footholdOn(seed)];
  free.delete(seed);
  for (const foothold of queue) {
    const { patch, across, down } = foothold;
    const place = lattice.get(patch)!;
    for (const next of free) {
      const step = stepTo(foothold, next);
      if (step === undefined) continue;
      const [x, y] = [next.middle[0] - patch.middle[0], next.middle[1] - patch.middle[1]];
      const to: Point = [place[0] + step[0], place[1] + step[1]];
      const corrected = (side: Point, along: number, aside: number): Point =>
        aside === 0 ? [(side[0] + x * along) / 2, (side[1] + y * along) / 2] : side;
      free.delete(next);
      lattice.set(next, to);
      queue.push({ patch: next, across: corrected(across, step[0], step[1]), down: corrected(down, step[1], step[0]) });
    }
  }
  return lattice;
}

/** The first and the last column (axis 0) or row (axis 1). */
export function spanOf(lattice: Lattice, axis: number): [first: number, last: number] {
  const places = Array.from(lattice.values(), (place) => place[axis]);
  return [Math.min(...places), Math.max(...places)];
}

/** From a column and a row to the middle of that cell. */
export function projectionOf(lattice: Lattice): Projection {
  return fitProjection(
    [...lattice.values()],
    Array.from(lattice.keys(), ({ middle }) => middle),
  );
}

/** Adds the patches that fit, but that a gap kept apart, such as a fold or a few broken lines. */
function bridge(lattice: Lattice, free: Set<Patch>): void {
  for (let before = 0; lattice.size > before;) {
    before = lattice.size;
    const members = [...lattice];
    const placeOf = fitProjection(
      members.map(([{ middle }]) => middle),
      [...lattice.values()],
    );
    for (const patch of free) {
      const place = snapped(placeOf(...patch.middle));
      const isNear = ([{ area }, [x, y]]: [Patch, Point]): boolean =>
        place !== undefined && Math.abs(x - place[0]) + Math.abs(y - place[1]) <= 3 && isAlike(area, patch.area);
      if (place === undefined || !members.some(isNear)) continue;
      free.delete(patch);
      lattice.set(patch, place);
    }
  }
}

/** The lattices among some patches, the largest first. */
export function findLattices(patches: readonly Patch[]): Lattice[] {
  const largest = patches.toSorted((one, other) => other.area - one.area).slice(0, MOST_PATCHES);
  // A misshapen patch would set a lattice off askew, so those with the most neighbours go first.
  const seeds = largest
    .map(footholdOn)
    .map((from) => ({ ...from, support: largest.filter((next) => stepTo(from, next)).length }));
  const free = new Set(seeds.toSorted((one, other) => other.support - one.support).map(({ patch }) => patch));
  const lattices: Lattice[] = [];
  for (const seed of free) {
    const lattice = grow(seed, free);
    const isBroad = [0, 1].map((axis) => spanOf(lattice, axis)).every(([first, last]) => last - first >= 2);
    if (lattice.size < FEWEST || !isBroad) continue;
    bridge(lattice, free);
    lattices.push(lattice);
  }
  const areaOf = (lattice: Lattice): number => [...lattice.keys()].reduce((sum, { area }) => sum + area, 0);
  return lattices.toSorted((one, other) => areaOf(other) - areaOf(one));
}

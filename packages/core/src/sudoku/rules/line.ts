// What the rules of lines share.
import type { Cell } from '../cell.ts';
import { type Condition, weightedSum } from '../condition.ts';
import type { Digit } from '../digit.ts';
import { centreOf, type Ink, lineThrough, midpointOf, type Point, rimOf, type Shape, towards } from '../shape.ts';
import type { Square } from '../square.ts';

type Cells = readonly Cell[];

/** How far apart two parts of a line may be and still have a condition of their own. The rest follows from those. */
const REACH = 16;

/** A condition for every two cells of a line, so that a digit is wrong at once even with blanks between. */
export function pairsAlong(
  cells: Cells,
  allowsAt: (distance: number) => (earlier: Digit, later: Digit) => boolean,
): Condition[] {
  const conditions: Condition[] = [];
  for (let distance = 1; distance < cells.length && distance <= REACH; distance++) {
    const allows = allowsAt(distance);
    for (let at = distance; at < cells.length; at++) {
      // A loop meets its own first cell, which agrees with itself.
      if (cells[at] === cells[at - distance] && allows(1, 1)) continue;
      conditions.push({ type: 'pair', cells: [cells[at - distance], cells[at]], allows });
    }
  }
  return conditions;
}

/** Some groups of cells all have the same sum. */
export function equalSums(groups: readonly Cells[]): Condition[] {
  const sorted = groups.toSorted((one, other) => one.length - other.length);
  const conditions: Condition[] = [];
  for (let later = 1; later < sorted.length; later++) {
    // A group of one cell holds the sum itself, so it is enough to compare each other group with that.
    const earlier = sorted[0].length === 1 ? [sorted[0]] : sorted.slice(Math.max(0, later - REACH), later);
    const added = sorted[later].map((cell) => [cell, 1] as const);
    for (const group of earlier)
      conditions.push(weightedSum([...added, ...group.map((cell) => [cell, -1] as const)], 0));
  }
  return conditions;
}

/** A line with a letter on it, which tells it from other lines where its colour cannot, as on paper. */
export function letteredLine(square: Square, cells: Cells, ink: Ink, text: string): Shape[] {
  const at = midpointOf(square, cells.slice(0, 2));
  return [lineThrough(square, cells, 0.2, ink), { type: 'label', at, text, height: 0.22, ink: 'ink', isOver: true }];
}

/** A thin line from rim to rim of the marks at its ends. `reachOf` says how far a mark's rim is in some direction. */
export function lineWithEnds(
  square: Square,
  cells: Cells,
  ink: Ink,
  reachOf: (direction: Point) => number,
  rimAt: (centre: Point) => Point[],
): Shape[] {
  const centres = cells.map((cell) => centreOf(square, cell));
  const last = centres.length - 1;
  const onRim = (end: Point, next: Point): Point => towards(end, next, reachOf([next[0] - end[0], next[1] - end[1]]));
  const points = centres.with(0, onRim(centres[0], centres[1])).with(last, onRim(centres[last], centres[last - 1]));
  return [
    { type: 'line', points, width: 0.05, ink },
    ...[0, last].map((end): Shape => ({ type: 'line', points: rimAt(centres[end]), width: 0.05, ink, isClosed: true })),
  ];
}

export const CIRCLE_RADIUS = 0.4;

export function lineBetweenCircles(square: Square, cells: Cells): Shape[] {
  return lineWithEnds(
    square,
    cells,
    'grey',
    () => CIRCLE_RADIUS,
    (centre) => rimOf(CIRCLE_RADIUS, centre),
  );
}

/** The fault of a line that is too short, or that stays in a cell for a step. */
export function lineFault({ cells }: { cells: Cells }, least: number = 2): string | undefined {
  if (cells.length < least) return `needs ${least} cells at least`;
  return cells.some((cell, at) => cell === cells[at - 1]) ? 'has a cell twice' : undefined;
}

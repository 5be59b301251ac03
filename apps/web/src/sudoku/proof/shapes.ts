import type { Link } from '@deduce/coach';
import type { Cell } from '@deduce/core/sudoku';
import { CELL, centreOf, cornerOf, type Point, SIDE } from '../board/geometry.ts';

/** An arrow stops this short of its candidates. */
const CLEARANCE = 0.62;
const HEAD = 0.5;
const SIDES: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The point some way from `from` towards `to`, and some way to the side of that line. */
function towards([x, y]: Point, to: Point, ahead: number, aside: number = 0): Point {
  const length = Math.hypot(to[0] - x, to[1] - y);
  const [alongX, alongY] = [(to[0] - x) / length, (to[1] - y) / length];
  return [x + alongX * ahead + alongY * aside, y + alongY * ahead - alongX * aside];
}

function offCentre([x, y]: Point): number {
  return Math.hypot(x - SIDE / 2, y - SIDE / 2);
}

function written(...points: Point[]): string {
  return points.flat().join(' ');
}

/** A bow keeps an arrow off the candidates between its ends. Those of one cell, or that touch, need none. */
export function arrowOf({ from, to }: Link): { shaft: string; head: string } | undefined {
  const [start, end] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  if (from.cell === to.cell || length < 2 * CLEARANCE + HEAD) return undefined;
  const [left, right] = [1, -1].map((side) => towards(start, end, length / 2, side * Math.min(1.8, length / 4)));
  // Towards the middle, so that it never leaves the board.
  const bend = offCentre(left) < offCentre(right) ? left : right;
  const neck = (aside: number): Point => towards(end, bend, CLEARANCE + HEAD, aside);
  return {
    shaft: `M${written(towards(start, bend, CLEARANCE))}Q${written(bend, neck(0))}`,
    head: `M${written(towards(end, bend, CLEARANCE), neck(HEAD / 2), neck(-HEAD / 2))}Z`,
  };
}

/** The edge of some cells taken as one shape, drawn `inset` inside it. */
export function outlineOf(cells: readonly Cell[], inset: number): string {
  const corners = cells.map(cornerOf);
  const half = CELL / 2;
  const edges = corners.flatMap(([x, y]) => {
    const has = (across: number, down: number): boolean =>
      corners.some(([otherX, otherY]) => otherX === x + across * CELL && otherY === y + down * CELL);
    return SIDES.filter((side) => !has(...side)).map(([outX, outY]) => {
      const endOf = (alongX: number, alongY: number): Point => {
        const reach = !has(alongX, alongY) ? half - inset : has(alongX + outX, alongY + outY) ? half + inset : half;
        return [x + half + outX * (half - inset) + alongX * reach, y + half + outY * (half - inset) + alongY * reach];
      };
      return `M${written(endOf(outY, outX), endOf(-outY, -outX))}`;
    });
  });
  return edges.join('');
}

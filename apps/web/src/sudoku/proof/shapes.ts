import type { Link } from '@deduce/coach';
import { type Cell, outlinesOf } from '@deduce/core/sudoku';
import { CELL, type Layout, type Point } from '../board/layout.ts';

/** An arrow stops this short of its candidates. */
const CLEARANCE = 0.62;
const HEAD = 0.5;

/** The point some way from `from` towards `to`, and some way to the side of that line. */
function towards([x, y]: Point, to: Point, ahead: number, aside: number = 0): Point {
  const length = Math.hypot(to[0] - x, to[1] - y);
  const [alongX, alongY] = [(to[0] - x) / length, (to[1] - y) / length];
  return [x + alongX * ahead + alongY * aside, y + alongY * ahead - alongX * aside];
}

function offCentre([x, y]: Point, side: number): number {
  return Math.hypot(x - side / 2, y - side / 2);
}

function written(...points: Point[]): string {
  return points.flat().join(' ');
}

/** A bow keeps an arrow off the candidates between its ends. Those of one cell, or that touch, need none. */
export function arrowOf({ centreOf, side }: Layout, { from, to }: Link): { shaft: string; head: string } | undefined {
  const [start, end] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  if (from.cell === to.cell || length < 2 * CLEARANCE + HEAD) return undefined;
  const [left, right] = [1, -1].map((way) => towards(start, end, length / 2, way * Math.min(1.8, length / 4)));
  // Towards the middle, so that it never leaves the board.
  const bend = offCentre(left, side) < offCentre(right, side) ? left : right;
  const neck = (aside: number): Point => towards(end, bend, CLEARANCE + HEAD, aside);
  return {
    shaft: `M${written(towards(start, bend, CLEARANCE))}Q${written(bend, neck(0))}`,
    head: `M${written(towards(end, bend, CLEARANCE), neck(HEAD / 2), neck(-HEAD / 2))}Z`,
  };
}

/** The edge of some cells taken as one shape, drawn `inset` inside it. */
export function outlineOf({ geometry }: Layout, cells: readonly Cell[], inset: number): string {
  const loops = outlinesOf(geometry, cells, inset / CELL);
  return loops.map((loop) => `M${written(...loop.map(([x, y]): Point => [x * CELL, y * CELL]))}Z`).join('');
}

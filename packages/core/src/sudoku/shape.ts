import type { Cell } from './cell.ts';
import type { Place, Square } from './square.ts';

/** Across and down from the grid's top left corner, in cells. */
export type Point = readonly [x: number, y: number];

/** A colour by its job. Each painter has its own for light, dark and print. */
export type Ink = (typeof INKS)[number];

// prettier-ignore
export const INKS = ['ink', 'paper', 'grey', 'shade', 'fog', 'green', 'purple', 'blue', 'red', 'orange', 'yellow', 'teal', 'pink'] as const;

/** Part of a rule's drawing, for the board, a picture and a page to paint alike. Lengths are in cells. */
export type Shape = {
  ink: Ink;
  /** A setter's own colour, to which `ink` is the nearest. */
  tint?: string;
  /** Whether it covers the grid's lines; otherwise it lies under them. */
  isOver?: boolean;
} & (
  | /** Its ends and corners are round. */
    { type: 'line'; points: Point[]; width: number; isClosed?: boolean; isDashed?: boolean }
  | { type: 'area'; points: Point[] }
  /** Centred on its point, on a patch of paper unless it is bare. `angle` is in degrees clockwise. */
  | { type: 'label'; at: Point; text: string; height: number; angle?: number; isBare?: boolean }
);

export function centreOfPlace([row, column]: Place): Point {
  return [column + 0.5, row + 0.5];
}

export function centreOf(square: Square, cell: Cell): Point {
  return centreOfPlace([square.rowOf(cell), square.columnOf(cell)]);
}

/** The point that lies some share of the way from one point to another. */
export function along([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return share === 1 ? [toX, toY] : [x + (toX - x) * share, y + (toY - y) * share];
}

/** The point `distance` from one point towards another. */
export function towards(from: Point, to: Point, distance: number): Point {
  return along(from, to, distance / Math.hypot(to[0] - from[0], to[1] - from[1]));
}

/** The point halfway between two cells. */
export function midpointOf(square: Square, cells: readonly Cell[]): Point {
  return along(centreOf(square, cells[0]), centreOf(square, cells[1]), 0.5);
}

/** A line through the centres of some cells. */
export function lineThrough(square: Square, cells: readonly Cell[], width: number, ink: Ink): Shape {
  return { type: 'line', points: cells.map((cell) => centreOf(square, cell)), width, ink };
}

const HALF_TURN_STEPS = 20;

/** The rim of a circle or, between two centres, of a pill. */
export function rimOf(radius: number, from: Point, to: Point = from): Point[] {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return [to, from].flatMap(([x, y], end) =>
    Array.from({ length: HALF_TURN_STEPS + 1 }, (_, step): Point => {
      const angle = heading + Math.PI * (end - 0.5 + step / HALF_TURN_STEPS);
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    }),
  );
}

/** The two barbs at the tip of a line that comes from `from`. */
export function arrowHead(from: Point, tip: Point, length: number): Point[] {
  const [[x, y], [backX, backY]] = [tip, towards(tip, from, length)];
  const [across, down] = [(backY - y) * 0.8, (x - backX) * 0.8];
  return [[backX + across, backY + down], tip, [backX - across, backY - down]];
}

/** Up, right, down and left: the way out through each side of a cell, clockwise. */
const SIDES: readonly Place[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** The corners of a diamond, each `reach` from its centre. */
export function diamondOf(reach: number, [x, y]: Point): Point[] {
  return SIDES.map(([down, right]) => [x + reach * right, y + reach * down]);
}

/** The corners of a square, whose sides are `reach` from its centre. */
export function boxOf(reach: number, [x, y]: Point): Point[] {
  return SIDES.map(([down, right]) => [x + reach * (right + down), y + reach * (down - right)]);
}

/** The corners of each loop around some cells, `inset` inside their border. */
export function outlinesOf(square: Square, cells: readonly Cell[], inset: number = 0): Point[][] {
  const holds = (row: number, column: number): boolean =>
    square.has(row, column) && cells.includes(square.cellAt(row, column));
  const walked = new Set<string>();

  /** Walks clockwise along the border, from one side of one cell until it is back. */
  function walk(row: number, column: number, side: number): Point[] {
    const corners: Point[] = [];
    while (!holds(row + SIDES[side][0], column + SIDES[side][1]) && !walked.has(`${row} ${column} ${side}`)) {
      walked.add(`${row} ${column} ${side}`);
      const [out, ahead] = [SIDES[side], SIDES[(side + 1) % 4]];
      const corner = (reach: number): Point =>
        centreOfPlace([
          row + (0.5 - inset) * out[0] + reach * ahead[0],
          column + (0.5 - inset) * out[1] + reach * ahead[1],
        ]);
      if (!holds(row + ahead[0], column + ahead[1])) {
        corners.push(corner(0.5 - inset));
        side = (side + 1) % 4;
      } else if (holds(row + ahead[0] + out[0], column + ahead[1] + out[1])) {
        corners.push(corner(0.5 + inset));
        [row, column, side] = [row + ahead[0] + out[0], column + ahead[1] + out[1], (side + 3) % 4];
      } else [row, column] = [row + ahead[0], column + ahead[1]];
    }
    return corners;
  }

  // Every loop passes the top side of some cell.
  return cells.map((cell) => walk(square.rowOf(cell), square.columnOf(cell), 0)).filter((loop) => loop.length > 0);
}

/** One cell, filled with an ink. */
export function filledCell(square: Square, cell: Cell, ink: Ink): Shape {
  return { type: 'area', points: outlinesOf(square, [cell])[0], ink };
}

/** Some cells, shaded one by one since they may enclose a hole, in an outline that tells two such shapes apart. */
export function shadedShape(square: Square, cells: readonly Cell[], ink: Ink): Shape[] {
  return [
    ...cells.map((cell) => filledCell(square, cell, 'shade')),
    ...outlinesOf(square, cells, 0.05).map((points): Shape => ({
      type: 'line',
      points,
      width: 0.03,
      ink,
      isClosed: true,
    })),
  ];
}

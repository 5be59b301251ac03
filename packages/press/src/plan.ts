import { drawRules, type Point, type Shape, type Variant } from '@deduce/core/sudoku';

/** All of a grid but its digits, in cells from its top left corner. */
export interface Plan {
  /** The lines between cells. */
  thin: Point[][];
  /** The frame, and the lines between regions. */
  thick: Point[][];
  shapes: Shape[];
  /** The side of a square that also holds any clues outside the grid, and where the grid starts in it. */
  span: number;
  start: Point;
  /** Whether it has small numbers, which need a larger cell. */
  hasSmallPrint: boolean;
}

const SMALL_PRINT = 0.3;

/** Only the latest is kept: a book has many puzzles of one variant, or a variant for each puzzle. */
let latest: { variant: Variant; plan: Plan } | undefined;

function pointsOf(shape: Shape): readonly Point[] {
  return shape.type === 'label' ? [shape.at] : shape.points;
}

/** The stretches of each line, across and then down, where `divides` holds of the cells on its two sides. */
function linesWhere(size: number, divides: (one: number, other: number) => boolean, hasFrame: boolean): Point[][] {
  const stretches: Point[][] = [];
  for (const isAcross of [true, false]) {
    const cellAt = (line: number, along: number): number => (isAcross ? line * size + along : along * size + line);
    const pointAt = (line: number, along: number): Point => (isAcross ? [along, line] : [line, along]);
    for (let line = 0; line <= size; line++) {
      const isDrawn = (along: number): boolean =>
        along < size && (line % size === 0 ? hasFrame : divides(cellAt(line - 1, along), cellAt(line, along)));
      for (let along = 0; along < size; along++) {
        const first = along;
        while (isDrawn(along)) along++;
        if (along > first) stretches.push([pointAt(line, first), pointAt(line, along)]);
      }
    }
  }
  return stretches;
}

function makePlan(variant: Variant): Plan {
  const { size, regions } = variant;
  const shapes = drawRules(variant);
  const points = shapes.flatMap(pointsOf);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => [
    Number(points.some((point) => point[axis] < 0)),
    Number(points.some((point) => point[axis] > size)),
  ]);
  const ring = Math.max(left + right, top + bottom);
  return {
    thin: linesWhere(size, (one, other) => regions[one] === regions[other], false),
    thick: linesWhere(size, (one, other) => regions[one] !== regions[other], true),
    shapes,
    span: size + ring,
    start: [(ring + left - right) / 2, (ring + top - bottom) / 2],
    hasSmallPrint: shapes.some((shape) => shape.type === 'label' && shape.height < SMALL_PRINT),
  };
}

export function planOf(variant: Variant): Plan {
  if (latest?.variant !== variant) latest = { variant, plan: makePlan(variant) };
  return latest.plan;
}

/** The plan for a small solution, which keeps only the shading: at that size, other marks would hide the digits. */
export function briefPlanOf(variant: Variant): Plan {
  const plan = planOf(variant);
  const shapes = plan.shapes.filter(({ ink }) => ink === 'shade');
  return { ...plan, shapes, span: variant.size, start: [0, 0], hasSmallPrint: false };
}

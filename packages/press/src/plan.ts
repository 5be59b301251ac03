import { linesOf, marginsOf, type Point, type Shape, shapesOf, type Variant } from '@deduce/core/sudoku';
import { cornersOf } from './drawing.ts';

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
  /** The height of its smallest label, or infinity. */
  leastLabel: number;
}

const SMALL_PRINT = 0.3;

/** Only the latest is kept: a book has many puzzles of one variant, or a variant for each puzzle. */
let latest: { variant: Variant; plan: Plan } | undefined;

function makePlan(variant: Variant): Plan {
  const { size } = variant;
  // The sentences of rules name their lines by how they look in black and white.
  const shapes = shapesOf({ ...variant, about: { ...variant.about, tints: undefined } });
  const { ring, left, top } = marginsOf(shapes, size, 1);
  const [one, two, three, four] = cornersOf({ left: 0, top: 0, width: size, height: size });
  const leastLabel = shapes.reduce(
    (least, shape) => (shape.type === 'label' ? Math.min(least, shape.height) : least),
    Infinity,
  );
  return {
    thin: linesOf(variant, false),
    thick: [[one, two], [one, four], [two, three], [four, three], ...linesOf(variant, true)],
    shapes,
    span: size + ring,
    start: [left, top],
    hasSmallPrint: leastLabel < SMALL_PRINT,
    leastLabel,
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
  return { ...plan, shapes, span: variant.size, start: [0, 0], hasSmallPrint: false, leastLabel: Infinity };
}

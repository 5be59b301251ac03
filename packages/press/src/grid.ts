import { BLANK, type Grid, type Point, type Shape, symbolOf } from '@deduce/core/sudoku';
import { BLACK, cornersOf, type Mark, WHITE } from './drawing.ts';
import { colourOf, FINE_GREY, greyOf, OUTLINED } from './inks.ts';
import type { Plan } from './plan.ts';
import { CAP_HEIGHT, Pen } from './type/pen.ts';
import type { Typeface } from './type/typeface.ts';

/** A grid to draw: givens are bold, and the other digits are not. */
export interface Figure {
  plan: Plan;
  givens: Grid;
  grid: Grid;
}

/** The finest line and the smallest type that will print well, in points. */
export interface Finest {
  line: number;
  type: number;
}

/** The sizes of a grid's type, as shares of its cell. */
export interface TypeScales {
  digit: number;
  label: number;
}

export const FINEST_ON_SHEET: Finest = { line: 0.3, type: 0 };
/** A heavy line is so many times as wide as the finest: more where a cell has room, so that a jigsaw's regions stand out. */
const HEAVY = { least: 2.3, clear: 3.6 };
/** It grows to no more than this share of a cell. */
const HEAVY_SHARE = 1 / 9;
/** A label may grow by this much to be large enough. Any more, and it would leave its place. */
const LABEL_GROWTH = 1.25;
/** Those of a grid with no marks. */
export const PLAIN_SCALES: TypeScales = { digit: 0.74, label: Infinity };
/** In cells. */
const DASH_PERIOD = 0.16;
const DASH_SHARE = 0.5;
/** A label's size is the board's, whose font has larger digits. */
const LABEL_SCALE = 1.12;

/** The size of the digits, as a share of the cell. */
function digitScaleOf({ shapes, hasSmallPrint }: Plan): number {
  return hasSmallPrint ? 0.6 : shapes.some((shape) => shape.type === 'line') ? 0.68 : PLAIN_SCALES.digit;
}

export function typeScalesOf(plan: Plan): TypeScales {
  return { digit: digitScaleOf(plan), label: plan.leastLabel * LABEL_SCALE };
}

/** The width of a grid's heavy lines, and the side of its cells. */
export function measuresOf(side: number, span: number, finest: Finest): { thick: number; cell: number } {
  const clear = Math.min(HEAVY.clear * finest.line, (HEAVY_SHARE * side) / span);
  const thick = Math.max(HEAVY.least * finest.line, clear, Math.min(0.7 + (0.045 * side) / span, 3));
  return { thick, cell: (side - thick) / span };
}

function labelSizeOf(natural: number, finest: Finest): number {
  return Math.max(natural, Math.min(finest.type, natural * LABEL_GROWTH));
}

/** The size of the smallest type in a grid. */
export function smallestTypeOf({ digit, label }: TypeScales, cell: number, finest: Finest): number {
  return Math.min(digit * cell, labelSizeOf(label * cell, finest));
}

/** The side of a cell in which no label has to grow, with some to spare for the frame. */
export function cellFor({ digit, label }: TypeScales, finest: Finest): number {
  return finest.type / Math.min(digit, label) + 0.75;
}

/** The dashes of a line. Each side starts and ends with half of one, so that every corner shows. */
function dashesOf(points: readonly Point[]): Point[][] {
  return points.slice(1).flatMap(([toX, toY], index) => {
    const [x, y] = points[index];
    const count = Math.max(1, Math.round(Math.hypot(toX - x, toY - y) / DASH_PERIOD));
    const at = (steps: number): Point => {
      const share = Math.min(1, Math.max(0, steps / count));
      return [x + (toX - x) * share, y + (toY - y) * share];
    };
    return Array.from({ length: count + 1 }, (_, dash) => [at(dash - DASH_SHARE / 2), at(dash + DASH_SHARE / 2)]);
  });
}

function drawShape(
  shape: Shape,
  place: (point: Point) => Point,
  cell: number,
  typeface: Typeface,
  finest: Finest,
): Mark[] {
  const [grey, colour] = [greyOf(shape), colourOf(shape)];
  if (shape.type === 'area') return [{ type: 'area', points: shape.points.map(place), grey, colour }];
  if (shape.type === 'label') {
    const pen = new Pen(
      /^[\dA-Z]+$/.test(shape.text) ? typeface.digits.bold : typeface.bold,
      labelSizeOf(shape.height * LABEL_SCALE * cell, finest),
    );
    const [x, y] = place(shape.at);
    const text = pen.write(shape.text, x, y + (CAP_HEIGHT * pen.size) / 2, 'centre');
    if (shape.isBare === true)
      return [{ ...text, grey, colour, turn: shape.angle ? { angle: shape.angle, about: [x, y] } : undefined }];
    const [width, height] = [pen.widthOf(shape.text) + 0.16 * pen.size, 0.9 * pen.size];
    const reach = Math.max(0.01, (width - height) / 2);
    // Over a line or a dot, the patch is round.
    const patch: Mark =
      shape.isOver === true
        ? { type: 'lines', paths: [[-reach, reach].map((along) => [x + along, y])], width: 1.1 * height, grey: WHITE }
        : { type: 'area', points: cornersOf({ left: x - width / 2, top: y - height / 2, width, height }), grey: WHITE };
    return [patch, text];
  }
  const points = shape.isClosed === true ? [...shape.points, shape.points[0]] : shape.points;
  const paths = (shape.isDashed === true ? dashesOf(points) : [points]).map((path) => path.map(place));
  const width = Math.max(finest.line, shape.width * cell);
  if (shape.ink !== OUTLINED || grey === FINE_GREY || colour) return [{ type: 'lines', paths, width, grey, colour }];
  return [
    { type: 'lines', paths, width: width + 2 * Math.max(finest.line, 0.025 * cell), grey: FINE_GREY },
    { type: 'lines', paths, width, grey },
  ];
}

/** Draws a grid within a square, to the outer edge of its frame. */
export function drawGrid(
  { plan, givens, grid }: Figure,
  corner: Point,
  side: number,
  typeface: Typeface,
  finest: Finest = FINEST_ON_SHEET,
): Mark[] {
  const { thick, cell } = measuresOf(side, plan.span, finest);
  const [left, top] = corner.map((at, axis) => at + thick / 2 + plan.start[axis] * cell);
  const place = ([x, y]: Point): Point => [left + x * cell, top + y * cell];
  const shapes = (isOver: boolean): Mark[] =>
    plan.shapes.flatMap((shape) =>
      (shape.isOver ?? false) === isOver ? drawShape(shape, place, cell, typeface, finest) : [],
    );
  const ruled = (paths: Point[][], width: number): Mark => ({
    type: 'lines',
    paths: paths.map((path) => path.map(place)),
    width,
    isRuled: true,
    grey: BLACK,
  });
  const marks = [
    ...shapes(false),
    ruled(plan.thin, Math.max(finest.line, thick / 4.5)),
    ruled(plan.thick, thick),
    ...shapes(true),
  ];

  const size = Math.sqrt(grid.length);
  for (const isGiven of [true, false]) {
    const pen = new Pen(typeface.digits[isGiven ? 'bold' : 'regular'], digitScaleOf(plan) * cell);
    grid.forEach((digit, index) => {
      if (digit === BLANK || (givens[index] !== BLANK) !== isGiven) return;
      const [x, y] = place([(index % size) + 0.5, Math.floor(index / size) + 0.5]);
      marks.push(pen.write(symbolOf(digit), x, y + (CAP_HEIGHT * pen.size) / 2, 'centre'));
    });
  }
  return marks;
}

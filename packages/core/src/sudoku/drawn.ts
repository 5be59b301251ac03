// A setter's drawings as shapes to paint, and shapes as drawings again.
import type { Cell } from './cell.ts';
import { type Drawing, makeDrawings } from './drawing.ts';
import { extrasOf } from './extras.ts';
import { drawRules, ruleNames } from './presentation.ts';
import type { Rule } from './rule.ts';
import { drawCage } from './rules/cage.ts';
import { arrowHead, outlinesOf, type Point, rimOf, type Shape } from './shape.ts';
import { Square } from './square.ts';
import { inkOf } from './tint.ts';
import { boxRegions, type Variant } from './variant.ts';

const BLACK = '#000000';
const RIM = 0.025;
/** A label's height, where the size of its font is 1. */
const FIGURE_HEIGHT = 0.87;
/** A shape that is larger than this would hide digits if it lay on top, so it never does. */
const LARGEST_OVER = 0.62;

function cornersOf({ type, at, width, height, angle = 0 }: Extract<Drawing, { type: 'circle' | 'box' }>): Point[] {
  const radius = Math.min(width, height) / 2;
  const [x, y] = [width / 2, height / 2];
  // prettier-ignore
  const points: Point[] = type === 'box' ? [[-x, -y], [x, -y], [x, y], [-x, y]] : rimOf(radius, [radius - x, radius - y], [x - radius, y - radius]);
  const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  return points.map(([across, down]) => [at[0] + across * cos - down * sin, at[1] + across * sin + down * cos]);
}

function isSmall(points: readonly Point[]): boolean {
  return points.every(([x, y]) => Math.max(Math.abs(x - points[0][0]), Math.abs(y - points[0][1])) <= LARGEST_OVER);
}

/** Whether a point lies on a line of the grid, as the middle of a dot does. */
function isOnLine(at: Point): boolean {
  return at.some((place) => Math.abs(place - Math.round(place)) < 0.05);
}

export function shapesOfDrawing(drawing: Drawing, square: Square): Shape[] {
  const look = (colour: string = BLACK): Pick<Shape, 'ink' | 'tint'> => ({
    ...inkOf(colour),
    ...(drawing.ink && { ink: drawing.ink }),
  });
  const { colour } = drawing;
  switch (drawing.type) {
    case 'line':
    case 'arrow': {
      const { width, fill, isDashed } = drawing;
      const points = [...drawing.points];
      const isOver = drawing.isOver === true && (drawing.ink !== undefined || isSmall(points));
      const shapes: Shape[] = fill === undefined ? [] : [{ type: 'area', points, ...look(fill), isOver }];
      if (width === 0 || (fill !== undefined && colour === undefined)) return shapes;
      const line = { type: 'line', width, ...look(colour), isOver } as const;
      shapes.push({ ...line, points, isClosed: fill !== undefined, isDashed });
      const tip = points[points.length - 1];
      const from = points.findLast((point) => String(point) !== String(tip));
      if (drawing.type === 'arrow' && from) shapes.push({ ...line, points: arrowHead(from, tip, 0.14 + width) });
      return shapes;
    }
    case 'circle':
    case 'box': {
      const { at, fill, rim = RIM } = drawing;
      const points = cornersOf(drawing);
      const isOver = isSmall(points) && (drawing.isOver === true || isOnLine(at));
      const shapes: Shape[] = fill === undefined ? [] : [{ type: 'area', points, ...look(fill), isOver }];
      // A dot has a rim even where the setter gave it none, or a black one would vanish in the dark.
      const isBlackDot = isOver && shapes[0]?.ink === 'ink';
      if (!isBlackDot && (colour === undefined || colour === fill || rim === 0)) return shapes;
      return [...shapes, { type: 'line', points, width: rim || RIM, ...look(colour), isClosed: true, isOver }];
    }
    case 'text': {
      const { at, text, angle, isOver } = drawing;
      const height = drawing.height * FIGURE_HEIGHT;
      return [{ type: 'label', at, text, height, angle, ...look(colour), isOver, isBare: drawing.ink === undefined }];
    }
    case 'cage':
      return drawCage(square, drawing.cells, drawing.text).map((shape) =>
        shape.type === 'line' ? { ...shape, ...look(colour) } : shape,
      );
    case 'shade':
      return runsOf(square, drawing.cells).map((points) => ({ type: 'area', points, ...look(drawing.fill) }));
  }
}

/** Some cells as rectangles, one for each run of them in a row. An outline would not do for a ring of cells. */
function runsOf(square: Square, cells: readonly Cell[]): Point[][] {
  return square.digits.flatMap((row) =>
    outlinesOf(
      square,
      cells.filter((cell) => square.rowOf(cell) === row - 1),
    ),
  );
}

/** The drawing that paints as a shape does. */
export function drawingOf(shape: Shape): Drawing {
  const { ink, tint, isOver } = shape;
  if (shape.type === 'label')
    return { type: 'text', at: shape.at, text: shape.text, height: shape.height / FIGURE_HEIGHT, ink, isOver };
  if (shape.type === 'area') return { type: 'line', points: shape.points, width: 0, fill: tint ?? BLACK, ink, isOver };
  const points = shape.isClosed === true ? [...shape.points, shape.points[0]] : shape.points;
  return { type: 'line', points, width: shape.width, isDashed: shape.isDashed, colour: tint, ink, isOver };
}

/** All that is painted on a puzzle, the lowest first: its setter's drawings, the marks of its rules and its fog. */
export function shapesOf(variant: Variant): Shape[] {
  const square = new Square(variant.size);
  const extras = extrasOf(variant);
  const drawn = (extras.ok ? (extras.value.drawings ?? []) : []).flatMap((each) => shapesOfDrawing(each, square));
  const hidden = square.cells.filter((cell) => variant.about?.hidden?.[cell] === '1');
  const fog = runsOf(square, hidden).map((points): Shape => ({ type: 'area', points, ink: 'fog' }));
  const isLow = ({ type, isOver }: Shape): boolean => type !== 'label' && isOver !== true;
  const rules = drawRules(variant);
  const isShade = ({ ink }: Shape): boolean => ink === 'shade';
  const low = [...rules.filter(isShade), ...drawn.filter(isLow)];
  return [...low, ...rules.filter((shape) => !isShade(shape)), ...fog, ...drawn.filter((shape) => !isLow(shape))];
}

/** A variant in which some sorts of rule are only drawn, and are named among those that it lacks. */
export function drawnOnly(variant: Variant, types: readonly Rule['type'][]): Variant {
  const dropped = { ...variant, rules: variant.rules.filter(({ type }) => types.includes(type)) };
  const { about = {} } = variant;
  const drawings = makeDrawings(drawRules(dropped).map(drawingOf), new Square(variant.size));
  const names = ruleNames({ ...dropped, regions: boxRegions(variant.size) }).map((name) => `its own ${name} rule`);
  return {
    ...variant,
    rules: variant.rules.filter(({ type }) => !types.includes(type)),
    about: {
      ...about,
      lacks: [about.lacks, ...names].filter(Boolean).join(', '),
      drawings: [about.drawings, drawings].filter(Boolean).join('__') || undefined,
    },
  };
}

// How marks and drawings are written for SudokuPad, which knows few rules and draws whatever it is given.
import {
  type Colour,
  type Drawing,
  drawingOf,
  type Ink,
  type Point,
  type Shape,
  type Square,
} from '@deduce/core/sudoku';
import { PIXELS } from './drawings.ts';

/** An item, and the list that it belongs in. */
export type Listed = [key: 'underlays' | 'lines' | 'arrows' | 'overlays' | 'cages', item: object];

/** Pale, since digits are written on them. */
const COLOURS: Record<Ink, Colour> = {
  ink: '#000000',
  paper: '#ffffff',
  grey: '#bbbbbb',
  shade: '#dddddd',
  fog: '#999999',
  green: '#67f067',
  purple: '#d9a0f5',
  blue: '#7cc4ff',
  red: '#ffa0a0',
  orange: '#ffc080',
  yellow: '#f0dc60',
  teal: '#66d5c5',
  pink: '#ffb0d8',
};
const CLEAR = '#00000000';

function rounded(number: number): number {
  return Math.round(number * 1000) / 1000;
}

export function pairOf(cell: number, { rowOf, columnOf }: Square): [number, number] {
  return [rowOf(cell), columnOf(cell)];
}

function placeOf([x, y]: Point): number[] {
  return [rounded(y), rounded(x)];
}

/** A shape's rim is many points. As a circle or a box it makes a far shorter link. */
function figureOf(
  points: readonly Point[],
): { type: 'circle' | 'box'; at: Point; width: number; height: number } | undefined {
  const [[left, right], [top, foot]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((most) => most(...points.map((point) => point[axis]))),
  );
  const at: Point = [(left + right) / 2, (top + foot) / 2];
  const reaches = new Set(points.map(([x, y]) => Math.hypot(x - at[0], y - at[1]).toFixed(4)));
  const isUpright = points.every(([x, y]) => [left, right].includes(x) && [top, foot].includes(y));
  const type =
    points.length === 4 && isUpright ? 'box' : points.length > 16 && reaches.size === 1 ? 'circle' : undefined;
  return type && { type, at, width: right - left, height: foot - top };
}

/** The drawings of one shape of a rule's mark. */
export function drawingsOfShape(shape: Shape): Drawing[] {
  const { isOver } = shape;
  const colour = shape.tint ?? COLOURS[shape.ink];
  if (shape.type === 'label') {
    const { at, height, text } = shape;
    const patch: Drawing = { type: 'box', at, width: 0.7 * height * text.length, height, fill: COLOURS.paper, isOver };
    return [...(isOver === true ? [patch] : []), { ...drawingOf(shape), isOver: true }];
  }
  const figure = shape.type === 'area' || shape.isClosed === true ? figureOf(shape.points) : undefined;
  if (figure === undefined) return [drawingOf(shape)];
  if (shape.type === 'area') return [{ ...figure, fill: colour, isOver }];
  return [{ ...figure, colour, rim: shape.width, isOver }];
}

export function itemsOf(drawing: Drawing, square: Square): Listed[] {
  const inked = drawing.ink && COLOURS[drawing.ink];
  const colour = drawing.colour ?? inked;
  const layer = drawing.isOver === true ? 'overlays' : 'underlays';
  switch (drawing.type) {
    case 'line':
    case 'arrow': {
      const fill = drawing.fill && (inked ?? drawing.fill);
      const points = fill === undefined ? drawing.points : [...drawing.points, drawing.points[0]];
      const line = {
        wayPoints: points.map(placeOf),
        color: colour ?? fill ?? COLOURS.ink,
        thickness: rounded(drawing.width * PIXELS),
        fill,
        ...(drawing.isOver === true && { target: 'overlay' }),
        ...(drawing.isDashed === true && { 'stroke-dasharray': '4 4' }),
      };
      return [drawing.type === 'line' ? ['lines', line] : ['arrows', { ...line, headLength: 0.15 }]];
    }
    case 'circle':
    case 'box': {
      const { at, width, height, fill = CLEAR, rim = 0.025, angle } = drawing;
      const looks = {
        backgroundColor: fill,
        borderColor: colour ?? CLEAR,
        thickness: colour ? rounded(rim * PIXELS) : 0,
      };
      const sides = { width: rounded(width), height: rounded(height) };
      return [[layer, { center: placeOf(at), ...sides, rounded: drawing.type === 'circle', angle, ...looks }]];
    }
    case 'text': {
      const { at, text, height, angle } = drawing;
      const looks = { fontSize: rounded(height * PIXELS), color: colour ?? COLOURS.ink };
      return [[layer, { center: placeOf(at), width: 0, height: 0, text, angle, ...looks }]];
    }
    case 'cage': {
      const cells = drawing.cells.map((cell) => pairOf(cell, square));
      return [['cages', { cells, value: drawing.text, outlineC: colour, unique: false }]];
    }
    case 'shade':
      return drawing.cells.flatMap((cell) => {
        const at: Point = [square.columnOf(cell) + 0.5, square.rowOf(cell) + 0.5];
        return itemsOf({ type: 'box', at, width: 1, height: 1, fill: drawing.fill }, square);
      });
  }
}

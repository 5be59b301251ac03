// SudokuPad's drawings. Its points are a row and a column. One that makes no sense is left out, and stays among the unread.
import { type Colour, colourOf, type Drawing, type Place, type Point } from '@deduce/core/sudoku';
import { listOf, numberOf } from '../fpuzzles/drawings.ts';

type Fields = Record<string, unknown>;

/** The thickness of lines and the size of fonts are in pixels, so many to a cell. */
export const PIXELS = 64;
const USUAL_FONT = 24;

/** An abbreviated colour has no `#`. */
export function colourIn(value: unknown): Colour | undefined {
  return colourOf(value) ?? (typeof value === 'string' ? colourOf(`#${value}`) : undefined);
}

function pointOf(pair: unknown, [top, left]: Place): Point[] {
  const [row, column] = listOf(pair);
  return typeof row === 'number' && typeof column === 'number' ? [[column - left, row - top]] : [];
}

function lengthOf(value: unknown, usual: number): number {
  return Math.abs(numberOf(value, usual));
}

/** `origin` is the grid's first cell, which a border of cells may surround. */
export function lineOf(type: 'line' | 'arrow', fields: Fields, origin: Place): Drawing[] {
  const points = listOf(fields.wayPoints).flatMap((pair) => pointOf(pair, origin));
  const [colour, fill] = [colourIn(fields.color ?? '#000'), colourIn(fields.fill)];
  const looks = { colour, fill, isOver: fields.target === 'overlay', isDashed: 'stroke-dasharray' in fields };
  const width = lengthOf(fields.thickness, 1) / PIXELS;
  return points.length > 1 && (colour ?? fill) ? [{ type, points, width, ...looks }] : [];
}

/** A box or a circle, and its text. */
export function shapeOf(fields: Fields, isOver: boolean, origin: Place): Drawing[] {
  const at = pointOf(fields.center, origin).at(0);
  if (at === undefined) return [];
  const [width, height] = [lengthOf(fields.width, 0), lengthOf(fields.height, 0)];
  const [fill, colour] = [colourIn(fields.backgroundColor), colourIn(fields.borderColor)];
  const rim = lengthOf(fields.borderSize ?? fields.thickness, 2) / PIXELS;
  const placed = { at, angle: numberOf(fields.angle, 0) % 360 || undefined, isOver };
  const drawings: Drawing[] = [];
  if (width * height > 0 && (fill ?? colour))
    drawings.push({ type: fields.rounded === true ? 'circle' : 'box', width, height, fill, colour, rim, ...placed });
  const text = typeof fields.text === 'string' || typeof fields.text === 'number' ? String(fields.text).trim() : '';
  const ink = colourIn(fields.textColor ?? fields.color ?? '#000');
  if (text !== '' && ink)
    drawings.push({
      type: 'text',
      text,
      height: lengthOf(fields.fontSize, USUAL_FONT) / PIXELS,
      colour: ink,
      ...placed,
    });
  return drawings;
}

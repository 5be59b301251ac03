import type { Point } from '@deduce/core/sudoku';
import type { PlacedGlyph } from './type/face.ts';

/** A tone from 0 to 1. */
export type Grey = number;

export const BLACK: Grey = 0;
export const WHITE: Grey = 1;

/** One thing to paint. Lengths are in points, across and down from the top left corner. */
export type Mark = {
  grey: Grey;
  /** Red, green and blue from 0 to 1, in the place of the grey. Only what a setter drew has a colour. */
  colour?: readonly number[];
  /** Only a text is turned: by so many degrees clockwise. */
  turn?: { angle: number; about: Point };
} & (
  | /** Ends and corners are round. A ruled path has two points, runs across or down, and has square ends. */
    { type: 'lines'; paths: readonly (readonly Point[])[]; width: number; isRuled?: boolean }
  | { type: 'area'; points: readonly Point[] }
  /** `at` is the start of the baseline. */
  | { type: 'text'; at: Point; size: number; glyphs: readonly PlacedGlyph[] }
);

/** A page or a picture, for any painter: marks on white paper, the lowest first. */
export interface Drawing {
  width: number;
  height: number;
  marks: readonly Mark[];
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function cornersOf({ left, top, width, height }: Box): Point[] {
  return [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
}

/** A black line across. */
export function ruleAcross(left: number, y: number, length: number, width: number): Mark {
  const ends: Point[] = [
    [left + width / 2, y],
    [left + length - width / 2, y],
  ];
  return { type: 'lines', paths: [ends], width, isRuled: true, grey: BLACK };
}

/** The matrix of a turn, in the order of PDF and SVG. */
export function matrixOf({
  angle,
  about: [x, y],
}: NonNullable<Mark['turn']>): [number, number, number, number, number, number] {
  const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  return [cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos];
}

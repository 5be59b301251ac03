// The board's colours in black and white. Lines that differ in colour there differ here in tone, width and edge.
import { channelsOf, type Ink, type Shape } from '@deduce/core/sudoku';
import { BLACK, type Grey, WHITE } from './drawing.ts';

const GREYS: Record<Ink, Grey> = {
  ink: BLACK,
  paper: WHITE,
  shade: 0.86,
  fog: 0.6,
  grey: 0.74,
  purple: 0.9,
  green: 0.52,
  blue: 0.7,
  red: 0.82,
  orange: 0.8,
  yellow: 0.86,
  teal: 0.78,
  pink: 0.78,
};

/** A line of this ink is hollow: pale, within a dark edge. */
export const OUTLINED: Ink = 'purple';

/** A line that is narrower than this, in cells, would vanish in a pale grey, and is no lighter than `FINE_GREY`. */
const FINE = 0.06;
export const FINE_GREY: Grey = 0.4;

/** What a line of some ink is called in print. */
export function lookOf(ink: Ink): string {
  return ink === OUTLINED ? 'hollow' : GREYS[ink] < 0.6 ? 'dark' : 'grey';
}

/** Digits are printed on wide marks, so none is darker than this. Nor is an area so pale that it would not show. */
const DARKEST_WIDE: Grey = 0.52;
const TINTED_AREA = { darkest: 0.7, palest: 0.88 };

/** The grey of a shape. */
export function greyOf(shape: Shape): Grey {
  const grey = GREYS[shape.ink];
  if (shape.ink === 'paper' || (shape.isOver === true && shape.type === 'area')) return grey;
  if (shape.type === 'label') return shape.ink === 'ink' ? BLACK : Math.min(grey, FINE_GREY);
  if (shape.type === 'line' && shape.width < FINE) return Math.min(grey, FINE_GREY);
  if (shape.type === 'area' && shape.tint !== undefined)
    return Math.min(TINTED_AREA.palest, Math.max(TINTED_AREA.darkest, grey));
  return Math.max(DARKEST_WIDE, grey);
}

/** The least that a channel has in a colour that digits are printed on. */
const DEEPEST_WIDE = 0.45;

/** A setter's colour, which their words may name. Under digits, a deep one is paled. */
export function colourOf(shape: Shape): number[] | undefined {
  if (shape.tint === undefined) return undefined;
  const depths = channelsOf(shape.tint).map((channel) => 1 - channel / 255);
  const isWide = shape.isOver !== true && (shape.type === 'area' || (shape.type === 'line' && shape.width >= FINE));
  const scale = isWide ? Math.min(1, (1 - DEEPEST_WIDE) / Math.max(...depths)) : 1;
  return depths.map((depth) => Math.round(100 * (1 - depth * scale)) / 100);
}

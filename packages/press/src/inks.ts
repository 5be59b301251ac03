// The board's colours in black and white. Lines that differ in colour there differ here in tone, width and edge.
import type { Ink } from '@deduce/core/sudoku';
import { BLACK, type Grey, WHITE } from './drawing.ts';

export const GREYS: Record<Ink, Grey> = {
  ink: BLACK,
  paper: WHITE,
  shade: 0.86,
  grey: 0.74,
  purple: 0.95,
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
export const FINE = 0.06;
export const FINE_GREY: Grey = 0.4;

/** What a line of some ink is called in print. */
export function lookOf(ink: Ink): string {
  return ink === OUTLINED ? 'hollow' : GREYS[ink] < 0.6 ? 'dark' : 'grey';
}

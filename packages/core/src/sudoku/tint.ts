// A setter's colours as inks, which every painter has its own tones for.
import type { Colour } from './drawing.ts';
import type { Ink, Shape } from './shape.ts';

/** The hue, in degrees, at which each ink ends. */
const HUES: [Ink, number][] = [
  ['red', 14],
  ['orange', 44],
  ['yellow', 70],
  ['green', 155],
  ['teal', 186],
  ['blue', 255],
  ['purple', 310],
  ['pink', 345],
  ['red', Infinity],
];

/** Channels that differ by less than this, of 255, make a grey. */
const FAINTEST = 16;

/** Red, green and blue from 0 to 255, as a colour looks on white paper. */
export function channelsOf(colour: Colour): number[] {
  const [red, green, blue, alpha = 255] = colour.match(/\w\w/g)!.map((byte) => Number.parseInt(byte, 16));
  return [red, green, blue].map((channel) => 255 - ((255 - channel) * alpha) / 255);
}

/** The nearest ink. A colour that is no grey is kept beside it, since a setter may use two blues. */
export function inkOf(colour: Colour): Pick<Shape, 'ink' | 'tint'> {
  const channels = channelsOf(colour);
  const [red, green, blue] = channels;
  const most = Math.max(...channels);
  if (most - Math.min(...channels) < FAINTEST)
    return { ink: most < 80 ? 'ink' : most < 200 ? 'grey' : most < 248 ? 'shade' : 'paper' };
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return { ink: HUES.find(([, end]) => (hue + 360) % 360 < end)![0], tint: colour };
}

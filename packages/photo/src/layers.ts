import { INPUT } from './tile.ts';

/** A convolution. One whose window covers its whole input is a dense layer. Channels lie together, pixel by pixel. */
export interface Layer {
  inSide: number;
  inChannels: number;
  side: number;
  channels: number;
  /** The number of inputs in a window. The weights are a row of `channels` for each, and a last row of biases. */
  taps: number;
  /** For each output pixel in turn, the index of each input in its window. */
  windows: Int32Array;
}

/** The network's first outputs are the odds of a blank, of each digit, and of this: a mark that is no upright digit. */
export const OTHER = 10;
/** The output that is positive for handwriting. */
export const HAND = 11;
/** The outputs that measure a digit: its height, and how far it lies below the middle. */
export const [HEIGHT, DROP] = [12, 13];
/** Those two count in this share of a cell, and the height from `USUAL_HEIGHT`. */
export const [UNIT, USUAL_HEIGHT] = [0.1, 0.55];

const SHAPES = [
  { window: 4, stride: 2, channels: 16 },
  { window: 3, stride: 2, channels: 32 },
  { window: 3, stride: 1, channels: 32 },
  { window: 4, stride: 1, channels: 96 },
  { window: 1, stride: 1, channels: 16 },
];

/** The network's layers. Each but the last is followed by a ReLU. */
export function makeLayers(): Layer[] {
  let last = { side: INPUT, channels: 1 };
  return SHAPES.map(({ window, stride, channels }) => {
    const { side: inSide, channels: inChannels } = last;
    const [side, run] = [(inSide - window) / stride + 1, window * inChannels];
    const windows = new Int32Array(side * side * window * run);
    for (let at = 0, pixel = 0; pixel < side * side; pixel++) {
      const corner = (Math.floor(pixel / side) * inSide + (pixel % side)) * stride;
      for (let y = 0; y < window; y++)
        for (let x = 0; x < run; x++) windows[at++] = (corner + y * inSide) * inChannels + x;
    }
    last = { side, channels };
    return { inSide, inChannels, side, channels, taps: window * run, windows };
  });
}

/** The probabilities of a blank, of each digit, and of `OTHER`. */
export function oddsOf(outputs: Float32Array): number[] {
  const scores = Array.from(outputs.subarray(0, OTHER + 1));
  const most = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - most));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

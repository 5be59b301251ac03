import type { Layer } from '../src/layers.ts';
import type { Dice } from '../src/testing/dice.ts';
import { allocate, multiply } from './matrices.ts';

/** The samples in one step. */
export const BATCH = 32;

const DECAY = 0.02;

/** One layer while it learns, a batch at a time, by AdamW. */
export class Learner {
  /** As `Layer` lays them out. */
  readonly weights: Float32Array;
  readonly outputs: Float32Array;
  /** How the loss changes with each output. Whoever takes the outputs fills it in. */
  readonly errors: Float32Array;
  private readonly layer: Layer;
  private readonly windows: Float32Array;
  private readonly transposed: Float32Array;
  private readonly gradient: Float32Array;
  private readonly mean: Float32Array;
  private readonly meanSquare: Float32Array;
  private steps = 0;

  constructor(layer: Layer, dice: Dice) {
    const { side, channels, taps } = (this.layer = layer);
    const parameters = (): Float32Array => allocate((taps + 1) * channels);
    [this.weights, this.gradient, this.mean, this.meanSquare] = [
      parameters(),
      parameters(),
      parameters(),
      parameters(),
    ];
    [this.outputs, this.errors] = [allocate(BATCH * side * side * channels), allocate(BATCH * side * side * channels)];
    this.windows = allocate(BATCH * side * side * taps);
    this.transposed = allocate(taps * channels);
    for (let at = 0; at < taps * channels; at++) this.weights[at] = dice.around(3 / Math.sqrt(taps));
  }

  forward(inputs: Float32Array, hasRelu: boolean): Float32Array {
    const { windows, outputs, weights } = this;
    const { windows: places, channels, taps } = this.layer;
    for (let to = 0, from = 0; from < inputs.length; from += inputs.length / BATCH) {
      for (let at = 0; at < places.length; at++) windows[to++] = inputs[from + places[at]];
    }
    outputs.set(weights.subarray(taps * channels));
    for (let filled = channels; filled < outputs.length; filled *= 2) outputs.copyWithin(filled, 0, filled);
    multiply(outputs, windows, weights.subarray(0, taps * channels), channels);
    if (hasRelu) for (let at = 0; at < outputs.length; at++) outputs[at] = (outputs[at] + Math.abs(outputs[at])) / 2;
    return outputs;
  }

  /** Passes the errors down to the layer below, and takes a step. */
  backward(below: Learner | undefined, rate: number): void {
    const { errors, gradient } = this;
    const { channels, taps } = this.layer;
    multiply(gradient.fill(0).subarray(0, taps * channels), this.windows, errors, channels, true);
    for (let row = 0; row < errors.length; row += channels) {
      for (let channel = 0; channel < channels; channel++) gradient[taps * channels + channel] += errors[row + channel];
    }
    if (below) this.blame(below);
    this.step(rate);
  }

  private blame({ errors, outputs }: Learner): void {
    const { windows, transposed, weights } = this;
    const { windows: places, channels, taps } = this.layer;
    for (let tap = 0; tap < taps; tap++) {
      for (let channel = 0; channel < channels; channel++)
        transposed[channel * taps + tap] = weights[tap * channels + channel];
    }
    multiply(windows.fill(0), this.errors, transposed, taps);
    errors.fill(0);
    for (let from = 0, to = 0; to < errors.length; to += errors.length / BATCH) {
      for (let at = 0; at < places.length; at++) errors[to + places[at]] += windows[from++];
    }
    for (let at = 0; at < errors.length; at++) errors[at] *= Number(outputs[at] > 0);
  }

  private step(rate: number): void {
    const { weights, gradient, mean, meanSquare } = this;
    const size = (rate * Math.sqrt(1 - 0.99 ** ++this.steps)) / (1 - 0.9 ** this.steps);
    for (let at = 0; at < weights.length; at++) {
      // The tiny terms keep an idle weight's means from becoming denormal, which is slow.
      mean[at] = 0.9 * mean[at] + 0.1 * gradient[at] + 1e-20;
      meanSquare[at] = 0.99 * meanSquare[at] + 0.01 * gradient[at] * gradient[at] + 1e-12;
      weights[at] -= (size * mean[at]) / Math.sqrt(meanSquare[at]) + rate * DECAY * weights[at];
    }
  }
}

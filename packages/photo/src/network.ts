import { makeLayers } from './layers.ts';
import { WEIGHTS } from './weights.ts';

// This exists in browsers and in Node alike, but not in the language's own type library.
declare const atob: (base64: string) => string;

const LAYERS = makeLayers().map((layer, index) => {
  const [scale, base64] = WEIGHTS[index];
  const bytes = atob(base64);
  const weights = new Float32Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) weights[at] = scale * ((bytes.charCodeAt(at) << 24) >> 24);
  return { ...layer, weights, outputs: new Float32Array(layer.side * layer.side * layer.channels) };
});

/** The inputs of one window that are not zero, and where their weights start. A ReLU leaves few. */
const values = new Float32Array(Math.max(...LAYERS.map(({ taps }) => taps)));
const rows = new Int32Array(values.length);

function convolve(
  { windows, weights, outputs, taps, channels }: (typeof LAYERS)[number],
  inputs: Float32Array,
  floor: number,
): Float32Array {
  for (let start = 0, to = 0; start < windows.length; start += taps) {
    let count = 0;
    for (let tap = 0; tap < taps; tap++) {
      rows[count] = tap * channels;
      count += Number((values[count] = inputs[windows[start + tap]]) !== 0);
    }
    for (let channel = 0; channel < channels; channel += 4, to += 4) {
      const biases = taps * channels + channel;
      let a = weights[biases];
      let b = weights[biases + 1];
      let c = weights[biases + 2];
      let d = weights[biases + 3];
      for (let at = 0; at < count; at++) {
        const value = values[at];
        const row = rows[at] + channel;
        a += value * weights[row];
        b += value * weights[row + 1];
        c += value * weights[row + 2];
        d += value * weights[row + 3];
      }
      outputs[to] = Math.max(floor, a);
      outputs[to + 1] = Math.max(floor, b);
      outputs[to + 2] = Math.max(floor, c);
      outputs[to + 3] = Math.max(floor, d);
    }
  }
  return outputs;
}

/** The trained network's outputs for one cell. `layers.ts` says what they mean. */
export function classify(input: Float32Array): Float32Array {
  return LAYERS.reduce(
    (inputs, layer, at) => convolve(layer, inputs, at < LAYERS.length - 1 ? 0 : -Infinity),
    input,
  ).slice();
}

import { lowestBit } from '../bits.ts';
import { type Global, instantiate } from '../wasm.ts';
import { feedbackIndex } from './codes.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';
import type { Splitter } from './splitter.ts';

const PAGE_BYTES = 65536;

/** Passes over guesses that cannot beat a cost. kernel/mastermind/index.ts describes both methods. */
export interface Screen {
  append(length: number, digit: number): void;
  screen(lastDigits: number, cost: number, isMinimax: boolean): number;
}

interface Exports extends Screen {
  readonly memory: { buffer: ArrayBuffer; grow(pages: number): void };
  readonly FREE: Global;
  readonly ORDER: Global;
  start(
    digits: number,
    symbols: number,
    codes: number,
    classes: number,
    rowBytes: number,
    weights: number,
    rows: number,
  ): void;
}

/** Without SIMD, every guess passes and is then rated in JavaScript. */
const NO_SCREEN: Screen = {
  append(): void {},
  screen: lowestBit,
};

let loaded: { kernel?: Exports } | undefined;

/** A screen for the codes of a splitter. It is valid until the next one is made. */
export function screenFor(splitter: Splitter, weights: Float64Array): Screen {
  const { kernel } = (loaded ??= { kernel: instantiate<Exports>(KERNEL_BASE64) });
  if (kernel === undefined) return NO_SCREEN;
  const { codes, symbols, rows, rowBytes } = splitter;
  const weightsAt = kernel.FREE.value;
  const rowsAt = weightsAt + 64 * Math.ceil((codes.length + 1) / 8);
  const missing = rowsAt + rows.length + codes.digits * rowBytes - kernel.memory.buffer.byteLength;
  if (missing > 0) kernel.memory.grow(Math.ceil(missing / PAGE_BYTES));
  const memory = new Uint8Array(kernel.memory.buffer);
  new Float64Array(memory.buffer, weightsAt).set(weights.subarray(0, codes.length + 1));
  memory.set(rows, rowsAt);
  let classes = 0;
  const order = kernel.ORDER.value;
  for (let inPlace = 0; inPlace <= codes.digits; inPlace++) {
    for (let matches = inPlace; matches <= codes.digits; matches++)
      memory[order + classes++] = feedbackIndex(codes.digits, inPlace, matches);
  }
  kernel.start(codes.digits, symbols, codes.length, classes, rowBytes, weightsAt, rowsAt);
  return kernel;
}

import type { DigitSet, Geometry, Grid } from '@deduce/core/sudoku';
import { type Global, instantiate } from '../../wasm.ts';
import { encode } from './encode.ts';
import { KERNEL_BASE64 as NARROW_BASE64 } from './narrow-kernel.generated.ts';
import { KERNEL_BASE64 as WIDE_BASE64 } from './wide-kernel.generated.ts';

/** The narrow build of the kernel serves up to this size, and the wide one beyond. */
const MAX_NARROW_SIZE = 9;

/** The exports of kernel/general/index.ts. Each is described where it is defined. */
interface Exports {
  readonly memory: { buffer: ArrayBuffer };
  readonly START: Global;
  readonly SOLUTION: Global;
  makeRoom(bytes: number): number;
  setUp(size: number, relationCount: number): void;
  start(): void;
  seekNew(): void;
  advance(maxGuesses: number): number;
  writeSolution(): void;
  guesses(): number;
  searchEnd(): number;
}

/** A running kernel. It holds one geometry and one search at a time. */
export class GeneralKernel {
  readonly exports: Exports;
  private readonly startAddress: number;
  private readonly solutionAddress: number;
  private geometry: Geometry | undefined;
  private view = new Uint8Array(0);

  constructor(exports: Exports) {
    this.exports = exports;
    this.startAddress = exports.START.value;
    this.solutionAddress = exports.SOLUTION.value;
  }

  /** A view loses its length when the memory grows. */
  private get bytes(): Uint8Array {
    if (this.view.length === 0) this.view = new Uint8Array(this.exports.memory.buffer);
    return this.view;
  }

  start(geometry: Geometry, candidates: readonly DigitSet[]): void {
    this.setUp(geometry);
    const { bytes, startAddress } = this;
    for (let cell = 0; cell < candidates.length; cell++) {
      bytes[startAddress + 2 * cell] = candidates[cell];
      bytes[startAddress + 2 * cell + 1] = candidates[cell] >> 8;
    }
    this.exports.start();
  }

  solution(cellCount: number): Grid {
    this.exports.writeSolution();
    return this.bytes.slice(this.solutionAddress, this.solutionAddress + cellCount);
  }

  /** A copy of the search as it stands, for `resume`. */
  suspend(): Uint8Array {
    return this.bytes.slice(0, this.exports.searchEnd());
  }

  resume(geometry: Geometry, copy: Uint8Array): void {
    this.setUp(geometry);
    this.bytes.set(copy);
  }

  private setUp(geometry: Geometry): void {
    if (geometry === this.geometry) return;
    this.geometry = undefined;
    const { numbers, relationCount } = encode(geometry);
    const address = this.exports.makeRoom(4 * numbers.length);
    new Int32Array(this.bytes.buffer, address, numbers.length).set(numbers);
    this.exports.setUp(geometry.size, relationCount);
    this.geometry = geometry;
  }
}

const kernels = new Map<string, GeneralKernel | undefined>();

/** The one kernel for grids of some size, started when it is first needed; `undefined` where it cannot run. */
export function generalKernel(size: number): GeneralKernel | undefined {
  const base64 = size <= MAX_NARROW_SIZE ? NARROW_BASE64 : WIDE_BASE64;
  if (!kernels.has(base64)) {
    const exports = instantiate<Exports>(base64);
    kernels.set(base64, exports && new GeneralKernel(exports));
  }
  return kernels.get(base64);
}

import { type Global, instantiate } from '../../wasm.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';

/** The exports of kernel/sudoku/index.ts, where each is described. */
interface Exports {
  readonly memory: { buffer: ArrayBuffer };
  readonly CAPACITY: Global;
  readonly SCAN_CAPACITY: Global;
  readonly INPUT: Global;
  readonly OUTPUT: Global;
  readonly STATUSES: Global;
  readonly CANDIDATES: Global;
  readonly BLANK_COUNTS: Global;
  readonly INVALID_COUNTS: Global;
  readonly guesses: Global;
  judge(count: number): number;
  scan(count: number): 0 | 1;
  writeSecondSolution(): void;
  count(limit: number): number;
  findRedundant(): number;
  carve(length: number, minClues: number): void;
}

/** The running kernel, with views of its buffers. */
export interface Kernel {
  readonly exports: Exports;
  readonly input: Uint8Array;
  readonly output: Uint8Array;
  readonly statuses: Uint8Array;
  readonly candidates: Uint16Array;
  readonly blankCounts: Uint8Array;
  readonly invalidCounts: Uint8Array;
}

/** Starts the kernel. Gives `undefined` where WebAssembly or its SIMD is missing or forbidden. */
export function loadKernel(): Kernel | undefined {
  const exports = instantiate<Exports>(KERNEL_BASE64);
  if (exports === undefined) return undefined;
  const { buffer } = exports.memory;
  const [judged, scanned] = [exports.CAPACITY.value, exports.SCAN_CAPACITY.value];
  return {
    exports,
    input: new Uint8Array(buffer, exports.INPUT.value, judged * 81),
    output: new Uint8Array(buffer, exports.OUTPUT.value, judged * 81),
    statuses: new Uint8Array(buffer, exports.STATUSES.value, judged),
    candidates: new Uint16Array(buffer, exports.CANDIDATES.value, scanned * 81),
    blankCounts: new Uint8Array(buffer, exports.BLANK_COUNTS.value, scanned),
    invalidCounts: new Uint8Array(buffer, exports.INVALID_COUNTS.value, scanned),
  };
}

let shared: { kernel?: Kernel } | undefined;

/** The one kernel that the solver and the batch scan use, started when it is first needed. */
export function sharedKernel(): Kernel | undefined {
  return (shared ??= { kernel: loadKernel() }).kernel;
}

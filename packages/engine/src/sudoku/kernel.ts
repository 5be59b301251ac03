import { KERNEL_BASE64 } from './kernel.generated.ts';

// These exist in browsers and in Node alike, but not in the language's own type library.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

interface Global {
  readonly value: number;
}

/** The exports of kernel/index.ts, where each is described. */
interface Exports {
  readonly memory: { buffer: ArrayBuffer };
  readonly CAPACITY: Global;
  readonly INPUT: Global;
  readonly OUTPUT: Global;
  readonly STATUSES: Global;
  readonly guesses: Global;
  judge(count: number): number;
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
}

/** Starts the kernel. Gives `undefined` where WebAssembly or its SIMD is missing or forbidden. */
export function loadKernel(): Kernel | undefined {
  const text = atob(KERNEL_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  let exports: Exports;
  try {
    exports = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  } catch {
    return undefined;
  }
  const view = (start: Global, bytesEach: number): Uint8Array =>
    new Uint8Array(exports.memory.buffer, start.value, exports.CAPACITY.value * bytesEach);
  return {
    exports,
    input: view(exports.INPUT, 81),
    output: view(exports.OUTPUT, 81),
    statuses: view(exports.STATUSES, 1),
  };
}

import { join } from 'node:path';
import asc from 'assemblyscript/asc';

declare const WebAssembly: {
  instantiate(bytes: Uint8Array): Promise<{ instance: { exports: Kernel } }>;
};

interface Kernel {
  memory: { buffer: ArrayBuffer };
  multiply(...numbers: number[]): void;
}

async function compile(): Promise<Kernel> {
  let binary: Uint8Array = new Uint8Array();
  const flags = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--initialMemory', '256', '--outFile', 'kernel.wasm'];
  const { error } = await asc.main(['multiply.ts', '--baseDir', join(import.meta.dirname, 'kernel'), ...flags], {
    stderr: process.stderr,
    writeFile: (_name, contents) => void (binary = contents as Uint8Array),
  });
  if (error) throw error;
  return (await WebAssembly.instantiate(binary)).instance.exports;
}

const kernel = await compile();
let used = 1024;

/** Zeros in the kernel's memory, where `multiply` can reach them. */
export function allocate(length: number): Float32Array {
  used += 4 * length;
  return new Float32Array(kernel.memory.buffer, used - 4 * length, length);
}

/** Adds `a` times `b` to `c`, which has so many columns. With `isTransposed`, `a` is stored column by column. */
export function multiply(
  c: Float32Array,
  a: Float32Array,
  b: Float32Array,
  columns: number,
  isTransposed: boolean = false,
): void {
  const [rows, depth] = [c.length / columns, b.length / columns];
  const steps = isTransposed ? [4, 4 * rows] : [4 * depth, 4];
  kernel.multiply(c.byteOffset, a.byteOffset, b.byteOffset, rows, columns, depth, ...steps);
}

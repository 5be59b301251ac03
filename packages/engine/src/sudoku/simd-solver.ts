import type { Solver } from './solver.ts';

/** The WebAssembly SIMD solver, or `undefined` where the runtime cannot run it. */
export function simdSolver(): Solver | undefined {
  return undefined;
}

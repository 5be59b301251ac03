import type { DigitSet, Geometry, Grid } from '@deduce/core/sudoku';
import type { GeneralKernel } from './kernel.ts';
import type { Search, Stop } from './search.ts';

/** By the numbers that the kernel's `advance` returns. */
const STOPS: readonly Stop[] = ['solution', 'paused', 'exhausted'];

/** The open search that each kernel holds. */
const occupants = new Map<GeneralKernel, KernelSearch | undefined>();

/** A search in a kernel. Searches share it: one that is still open when another needs it keeps a copy of its memory. */
export class KernelSearch implements Search {
  guesses = 0;
  private readonly kernel: GeneralKernel;
  private readonly geometry: Geometry;
  private copy: Uint8Array | undefined;

  constructor(kernel: GeneralKernel, geometry: Geometry, candidates: readonly DigitSet[]) {
    this.kernel = kernel;
    this.geometry = geometry;
    this.occupy();
    kernel.start(geometry, candidates);
  }

  advance(maxGuesses: number): Stop {
    this.resume();
    const stop = STOPS[this.kernel.exports.advance(maxGuesses)];
    this.guesses = this.kernel.exports.guesses();
    return stop;
  }

  seekNew(): void {
    this.resume();
    this.kernel.exports.seekNew();
  }

  solution(): Grid {
    this.resume();
    return this.kernel.solution(this.geometry.cellCount);
  }

  close(): void {
    if (occupants.get(this.kernel) === this) occupants.set(this.kernel, undefined);
  }

  private occupy(): void {
    const occupant = occupants.get(this.kernel);
    if (occupant !== undefined) occupant.copy = this.kernel.suspend();
    occupants.set(this.kernel, this);
  }

  private resume(): void {
    if (this.copy === undefined) return;
    this.occupy();
    this.kernel.resume(this.geometry, this.copy);
    this.copy = undefined;
  }
}

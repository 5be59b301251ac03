import { type Cell, type DigitSet, fillingsOf, MAX_SIZE } from '@deduce/core/sudoku';
import type { Network, Pruner } from './network.ts';

const supported = new Int32Array(MAX_SIZE);

/** Tries each place for the two crusts with each filling, and keeps the candidates that one of them allows. */
export class SandwichPruner implements Pruner {
  readonly cells: Uint8Array;
  /** By the number of cells between the crusts. */
  private readonly fillings: readonly (readonly DigitSet[])[];

  constructor(cells: readonly Cell[], total: number) {
    this.cells = new Uint8Array(cells);
    this.fillings = cells.map((_, count) => fillingsOf(count, total, cells.length));
  }

  prune(network: Network): boolean {
    const { cells } = this;
    const { state } = network;
    const size = cells.length;
    const crusts = 1 | (1 << (size - 1));
    const others = ((1 << size) - 1) ^ crusts;
    supported.fill(0);
    for (let first = 0; first < size; first++) {
      const firstCrusts = state[cells[first]] & crusts;
      for (let last = first + 1; firstCrusts !== 0 && last < size; last++) {
        const lastCrusts = state[cells[last]] & crusts;
        if (lastCrusts === 0 || (firstCrusts | lastCrusts) !== crusts) continue;
        const fillings = this.fillings[last - first - 1];
        let inside = 0;
        let outside = 0;
        let isPossible = false;
        for (let index = 0; index < fillings.length; index++) {
          if (!this.fits(state, first, last, fillings[index], others ^ fillings[index])) continue;
          inside |= fillings[index];
          outside |= others ^ fillings[index];
          isPossible = true;
        }
        for (let at = 0; isPossible && at < size; at++) {
          supported[at] |= at === first || at === last ? crusts : at > first && at < last ? inside : outside;
        }
      }
    }
    for (let at = 0; at < size; at++) if (!network.narrow(cells[at], supported[at])) return false;
    return true;
  }

  /** Whether every cell but the crusts has a digit of its side, and every digit a cell there. */
  private fits(state: Int32Array, first: number, last: number, inside: DigitSet, outside: DigitSet): boolean {
    let placed = 0;
    for (let at = 0; at < this.cells.length; at++) {
      if (at === first || at === last) continue;
      const digits = state[this.cells[at]] & (at > first && at < last ? inside : outside);
      if (digits === 0) return false;
      placed |= digits;
    }
    return placed === (inside | outside);
  }
}

import type { Cell, DigitSet } from '@deduce/core/sudoku';
import { isSingle } from './digit-sets.ts';
import type { Network, Pruner } from './network.ts';

/** Every digit has a place in a house, and a digit with one place goes there. */
export class HousePruner implements Pruner {
  readonly cells: readonly Cell[];
  private readonly allDigits: DigitSet;

  constructor(cells: readonly Cell[]) {
    this.cells = cells;
    this.allDigits = (1 << cells.length) - 1;
  }

  prune(network: Network): boolean {
    const { cells } = this;
    const { candidates } = network;
    let once = 0;
    let twice = 0;
    let fixed = 0;
    for (let at = 0; at < cells.length; at++) {
      const digits = candidates[cells[at]];
      twice |= once & digits;
      once |= digits;
      fixed |= isSingle(digits) ? digits : 0;
    }
    if (once !== this.allDigits) return false;
    const hidden = once & ~twice & ~fixed;
    for (let at = 0; hidden !== 0 && at < cells.length; at++) {
      const own = candidates[cells[at]] & hidden;
      if (own !== 0 && !(isSingle(own) && network.narrow(cells[at], own))) return false;
    }
    return true;
  }
}

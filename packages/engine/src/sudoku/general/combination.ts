import { type Cell, type DigitSet, MAX_SIZE } from '@deduce/core/sudoku';
import { ifEmpty, ifSeveral } from './digit-sets.ts';
import type { Network, Pruner } from './network.ts';
import { placeRequired } from './required.ts';

/** The cells that are not fixed, their candidates, and those of them that some set supports. */
const open = new Int32Array(MAX_SIZE + 1);
const openDigits = new Int32Array(MAX_SIZE + 1);
const supported = new Int32Array(MAX_SIZE + 1);
const trial = new Int32Array(MAX_SIZE);

/** Tries to share a set's digits out among the open cells, by singles alone, and leaves what each may take in `trial`. */
function share(set: DigitSet, count: number): boolean {
  let once = 0;
  let twice = 0;
  let naked = 0;
  let faults = 0;
  for (let at = 0; at < count; at++) {
    const digits = openDigits[at] & set;
    const single = digits & ~ifSeveral(digits);
    faults |= (naked & single) | ifEmpty(digits);
    naked |= single;
    trial[at] = digits;
    twice |= once & digits;
    once |= digits;
  }
  if ((faults | (once ^ set)) !== 0) return false;
  const hidden = set & ~twice & ~naked;
  if ((naked | hidden) === 0) return true;
  for (let at = 0; at < count; at++) {
    const own = trial[at] & hidden;
    const digits = own | (trial[at] & ~(naked & ifSeveral(trial[at])) & ifEmpty(own));
    faults |= ifSeveral(own) | ifEmpty(digits);
    set &= ~digits;
    trial[at] = digits;
  }
  return (faults | set) === 0;
}

/** Cells that all see each other hold one of some sets of digits, as a cage does. */
export class CombinationPruner implements Pruner {
  readonly cells: Uint8Array;
  private readonly sets: readonly DigitSet[];

  constructor(cells: readonly Cell[], sets: readonly DigitSet[]) {
    this.cells = new Uint8Array(cells);
    this.sets = sets;
  }

  prune(network: Network, index: number): boolean {
    const { cells, sets } = this;
    const { state } = network;
    let fixed = 0;
    let offered = 0;
    let count = 0;
    for (let at = 0; at < cells.length; at++) {
      const digits = state[cells[at]];
      const isOpen = ifSeveral(digits);
      fixed |= digits & ~isOpen;
      offered |= digits & isOpen;
      open[count] = cells[at];
      openDigits[count] = digits;
      supported[count] = 0;
      count -= isOpen;
    }
    const note = network.notesOf(index) + 1;
    const must = state[note] | fixed;
    const may = offered | fixed;
    /** The digits that every set so far has, and those that some cell has no support for yet. */
    let required = -1;
    let doubted = offered;
    for (let each = 0; each < sets.length; each++) {
      const set = sets[each];
      if (((set & ~may) | (must & ~set)) !== 0) continue;
      const rest = set ^ fixed;
      if (((rest & doubted) | (required & ~rest)) === 0 || !share(rest, count)) continue;
      required &= rest;
      doubted = 0;
      for (let at = 0; at < count; at++) doubted |= openDigits[at] ^ (supported[at] |= trial[at]);
      if ((doubted | required) === 0) return true;
    }
    if (required === -1) return false;
    for (let at = 0; doubted !== 0 && at < count; at++) network.narrow(open[at], supported[at]);
    state[note] |= required;
    return required === 0 || placeRequired(network, cells, index, required, 4);
  }
}

import { type Cell, type DigitSet, MAX_SIZE } from '@deduce/core/sudoku';
import { lowestBit } from '../../bits.ts';
import { isSingle } from './digit-sets.ts';
import type { Network, Pruner } from './network.ts';
import type { PeerTable } from './peer-table.ts';

/** The cells that are not fixed, their candidates, and those of them that some set supports. */
const open = new Int32Array(MAX_SIZE);
const openDigits = new Int32Array(MAX_SIZE);
const supported = new Int32Array(MAX_SIZE);
const trial = new Int32Array(MAX_SIZE);

/** Tries to share a set's digits out among the open cells, by singles alone, and leaves what each may take in `trial`. */
function share(set: DigitSet, count: number): boolean {
  let once = 0;
  let twice = 0;
  let naked = 0;
  for (let at = 0; at < count; at++) {
    const digits = openDigits[at] & set;
    if (isSingle(digits)) {
      if (digits === 0 || (naked & digits) !== 0) return false;
      naked |= digits;
    }
    trial[at] = digits;
    twice |= once & digits;
    once |= digits;
  }
  if (once !== set) return false;
  const hidden = set & ~twice & ~naked;
  if ((naked | hidden) === 0) return true;
  let shared = naked;
  for (let at = 0; at < count; at++) {
    const digits = trial[at];
    if (isSingle(digits)) continue;
    const own = digits & hidden;
    trial[at] = own !== 0 ? own : digits & ~naked;
    if (trial[at] === 0 || !isSingle(own)) return false;
    shared |= trial[at];
  }
  return shared === set;
}

/** Cells that all see each other hold one of some sets of digits, as a cage does. */
export class CombinationPruner implements Pruner {
  readonly cells: readonly Cell[];
  private readonly sets: readonly DigitSet[];
  private readonly peers: PeerTable;
  /** For each subset of the cells that has been asked about, the other cells that see all of it. */
  private readonly onlookers: (readonly Cell[] | undefined)[] = [];

  constructor(cells: readonly Cell[], sets: readonly DigitSet[], peers: PeerTable) {
    this.cells = cells;
    this.sets = sets;
    this.peers = peers;
  }

  prune(network: Network): boolean {
    const { cells, sets } = this;
    const { candidates } = network;
    let fixed = 0;
    let offered = 0;
    let count = 0;
    for (let at = 0; at < cells.length; at++) {
      const digits = candidates[cells[at]];
      offered |= digits;
      if (isSingle(digits)) fixed |= digits;
      else {
        open[count] = at;
        supported[count] = 0;
        openDigits[count++] = digits;
      }
    }
    let required = -1;
    for (let index = 0; index < sets.length; index++) {
      const set = sets[index];
      if (((set & ~offered) | (fixed & ~set)) !== 0 || !share(set ^ fixed, count)) continue;
      required &= set ^ fixed;
      for (let at = 0; at < count; at++) supported[at] |= trial[at];
    }
    if (required === -1) return false;
    for (let at = 0; at < count; at++) network.narrow(cells[open[at]], supported[at]);
    // A digit that every set has is in one of the cells that can take it, so it is in no cell that sees them all.
    for (; required !== 0; required &= required - 1) {
      const digit = required & -required;
      let holders = 0;
      for (let at = 0; at < count; at++) if ((supported[at] & digit) !== 0) holders |= 1 << open[at];
      const onlookers = (this.onlookers[holders] ??= this.seeingAll(holders));
      for (let at = 0; at < onlookers.length; at++) if (!network.narrow(onlookers[at], ~digit)) return false;
    }
    return true;
  }

  private seeingAll(subset: number): Cell[] {
    const { cells, peers } = this;
    const members = cells.filter((_, at) => ((subset >> at) & 1) === 1);
    return peers.lists[cells[lowestBit(subset)]].filter(
      (peer) => !cells.includes(peer) && members.every((member) => peers.sees(member, peer)),
    );
  }
}

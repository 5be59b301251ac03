// What follows when some cells must hold a digit, as a house must hold each, and a cage those that all its sets share.
// A pruner's first note has the number of places that each such digit had when it last looked, in two planes of 16
// bits: 0 for one place, 1 for two, 2 for three, and 3 for more. Its second has the digits known to be required.
import { type Cell, type DigitSet, MAX_SIZE } from '@deduce/core/sudoku';
import { lowestBit } from '../../bits.ts';
import { ifEmpty, ifSeveral, isSingle } from './digit-sets.ts';
import type { Network, Pruner } from './network.ts';

const holders = new Int32Array(MAX_SIZE + 1);

/** No cell that sees all of a required digit's places can hold it, and every combination that has them all must. */
function confine(network: Network, cells: Uint8Array, digit: DigitSet): boolean {
  const { state, agenda } = network;
  const { peers, houseCount, notedCount } = network.wiring;
  const { sets, words } = peers;
  const places = network.placesOf(digit);
  let count = 0;
  for (let at = 0; at < cells.length; at++) {
    holders[count] = cells[at];
    count += 1 + ifEmpty(state[cells[at]] & digit);
  }
  for (let word = 0; word < words; word++) {
    let bits = state[places + word];
    for (let at = 0; bits !== 0 && at < count; at++) bits &= sets[holders[at] * words + word];
    for (; bits !== 0; bits &= bits - 1) if (!network.narrow(word * 32 + lowestBit(bits), ~digit)) return false;
  }
  for (let first = houseCount; first < notedCount; first = (first | 31) + 1) {
    let bits = -1 << first;
    for (let at = 0; bits !== 0 && at < count; at++) bits &= agenda.watchers[holders[at] * agenda.words + (first >> 5)];
    for (; bits !== 0; bits &= bits - 1) {
      const index = (first & ~31) + lowestBit(bits);
      if (index >= notedCount || (state[network.notesOf(index) + 1] & digit) !== 0) continue;
      state[network.notesOf(index) + 1] |= digit;
      agenda.add(index);
    }
  }
  return true;
}

/**
 * The cells of a pruner must hold each `required` digit. One with a single place goes there. Another is confined when
 * it has lost a place, and has `reach` of them at most, where a reach of 4 stands for any number.
 */
export function placeRequired(
  network: Network,
  cells: Uint8Array,
  index: number,
  required: DigitSet,
  reach: number,
): boolean {
  const { state } = network;
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let more = 0;
  let open = 0;
  for (let at = 0; at < cells.length; at++) {
    const digits = state[cells[at]];
    more |= thrice & digits;
    thrice |= twice & digits;
    twice |= once & digits;
    once |= digits;
    open |= digits & ifSeveral(digits);
  }
  if ((network.homeless = required & ~once) !== 0) return false;
  const hidden = required & open & ~twice;
  if (hidden !== 0) {
    for (let at = 0; at < cells.length; at++) {
      const own = state[cells[at]] & hidden;
      if (own !== 0 && !(isSingle(own) && network.narrow(cells[at], own))) return false;
    }
    return true;
  }
  const counts = (required & ((twice & ~thrice) | more)) | ((required & thrice) << 16);
  const changed = counts ^ state[network.notesOf(index)];
  state[network.notesOf(index)] = counts;
  const near = reach === 1 ? 0 : reach === 3 ? twice & ~more : twice;
  for (let fresh = (changed | (changed >> 16)) & near; fresh !== 0; fresh &= fresh - 1) {
    if (!confine(network, cells, fresh & -fresh)) return false;
  }
  return true;
}

/** Every digit has a place in a house. */
export class HousePruner implements Pruner {
  readonly cells: Uint8Array;
  private readonly reach: number;

  constructor(cells: readonly Cell[], isForSingles: boolean) {
    this.cells = new Uint8Array(cells);
    this.reach = isForSingles ? 1 : 3;
  }

  prune(network: Network, index: number): boolean {
    return placeRequired(network, this.cells, index, (1 << this.cells.length) - 1, this.reach);
  }
}

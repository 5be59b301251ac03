import type { Cell, DigitSet } from '@deduce/core/sudoku';
import { lowestBit } from '../../bits.ts';
import { highestOf, isSingle, totalOf } from './digit-sets.ts';
import type { Network, Pruner } from './network.ts';
import type { PeerTable } from './peer-table.ts';

/** Cells of one weight that all see each other, and so cannot all take their lowest candidate, or their highest. */
class Term {
  readonly cells: readonly Cell[];
  readonly weight: number;
  /** The different digits with the least sum that the open cells could hold, and with the most. */
  lows: DigitSet = 0;
  highs: DigitSet = 0;

  constructor(cells: readonly Cell[], weight: number) {
    this.cells = cells;
    this.weight = weight;
  }
}

/** Digits, each times a weight, add up to a total. */
export class SumPruner implements Pruner {
  readonly cells: readonly Cell[];
  private readonly weights: readonly number[];
  private readonly terms: Term[] = [];
  private readonly total: number;
  private readonly peers: PeerTable;

  constructor(cells: readonly Cell[], weights: readonly number[], total: number, peers: PeerTable) {
    this.cells = cells;
    this.weights = weights;
    this.total = total;
    this.peers = peers;
    for (const weight of new Set(weights)) {
      const alike = cells.filter((_, at) => weights[at] === weight);
      for (const clique of peers.cliquesOf(alike)) this.terms.push(new Term(clique, weight));
    }
  }

  prune(network: Network): boolean {
    const { terms } = this;
    const { candidates } = network;
    let rest = this.total;
    let least = 0;
    let most = 0;
    let openCount = 0;
    for (let index = 0; index < terms.length; index++) {
      const term = terms[index];
      const { cells, weight } = term;
      let fixed = 0;
      let offered = 0;
      for (let at = 0; at < cells.length; at++) {
        const digits = candidates[cells[at]];
        if (isSingle(digits)) fixed |= digits;
        else offered |= digits;
      }
      let lows = 0;
      let highs = 0;
      for (let at = 0; offered !== 0 && at < cells.length; at++) {
        const digits = candidates[cells[at]];
        if (isSingle(digits)) continue;
        const above = offered & ~lows & -(digits & -digits);
        const below = offered & ~highs & ((1 << highestOf(digits)) - 1);
        if (above === 0 || below === 0) return false;
        lows |= above & -above;
        highs |= 1 << (highestOf(below) - 1);
        openCount++;
      }
      term.lows = lows;
      term.highs = highs;
      rest -= weight * totalOf(fixed);
      least += weight * totalOf(weight > 0 ? lows : highs);
      most += weight * totalOf(weight > 0 ? highs : lows);
    }
    if (rest < least || rest > most) return false;
    if (openCount === 2) return this.pruneLastTwo(network, rest);
    for (let index = 0; index < terms.length; index++) {
      const { cells, weight, lows, highs } = terms[index];
      if (lows === 0) continue;
      const rise = ((weight > 0 ? rest - least : most - rest) / Math.abs(weight)) | 0;
      const fall = ((weight > 0 ? most - rest : rest - least) / Math.abs(weight)) | 0;
      const keep = spreadUp(lows, rise) & spreadDown(highs, fall);
      for (let at = 0; at < cells.length; at++) {
        if (!isSingle(candidates[cells[at]]) && !network.narrow(cells[at], keep)) return false;
      }
    }
    return true;
  }

  /** With two cells open, each digit of one leaves one digit for the other. */
  private pruneLastTwo(network: Network, rest: number): boolean {
    const { cells, weights } = this;
    const { candidates } = network;
    let one = 0;
    while (isSingle(candidates[cells[one]])) one++;
    let other = one + 1;
    while (isSingle(candidates[cells[other]])) other++;
    const mustDiffer = this.peers.sees(cells[one], cells[other]);
    let ones = 0;
    let others = 0;
    for (let digits = candidates[cells[one]]; digits !== 0; digits &= digits - 1) {
      const digit = lowestBit(digits) + 1;
      const left = rest - weights[one] * digit;
      const partner = (left / weights[other]) | 0;
      if (partner * weights[other] !== left || partner < 1 || partner > 16 || (mustDiffer && partner === digit))
        continue;
      const bit = candidates[cells[other]] & (1 << (partner - 1));
      others |= bit;
      if (bit !== 0) ones |= digits & -digits;
    }
    return network.narrow(cells[one], ones) && network.narrow(cells[other], others);
  }
}

/** The digits that are at most `reach` above one of a set. */
function spreadUp(set: DigitSet, reach: number): DigitSet {
  if (reach >= 15) return -1;
  for (let step = 0; step < reach; step++) set |= set << 1;
  return set;
}

/** The digits that are at most `reach` below one of a set. */
function spreadDown(set: DigitSet, reach: number): DigitSet {
  if (reach >= 15) return -1;
  for (let step = 0; step < reach; step++) set |= set >> 1;
  return set;
}

import type { Cell, DigitSet } from '@deduce/core/sudoku';
import { highestOf, ifSeveral, lowestOf, mirrored } from './digit-sets.ts';
import type { Network, Pruner } from './network.ts';

/** More than any two digits differ by, and small enough to shift a digit's bit by. */
const FAR = 15;

/** For each group: its candidates, and the digits that end its runs of lowest and of highest digits. */
const offered = new Int32Array(256);
const lowEnds = new Int32Array(256);
const highEnds = new Int32Array(256);
/** Where among a sum's cells the open ones are. */
const open = new Int32Array(257);

/** Each digit of a set plus a number, as far as that is a digit still. */
function raised(set: DigitSet, by: number): DigitSet {
  if (by > FAR || by < -FAR) return 0;
  return by >= 0 ? (set << by) & 0xffff : set >> -by;
}

/**
 * Digits, each times a weight, add up to a total. A group is cells of one weight that all see each other, and so
 * cannot all take their lowest candidate, or their highest.
 */
export class SumPruner implements Pruner {
  /** Group by group. */
  readonly cells: Uint8Array;
  private readonly groups: Uint8Array;
  private readonly weights: number[] = [];
  private readonly total: number;
  private readonly isUnweighted: boolean;

  constructor(cliques: readonly (readonly Cell[])[], weights: readonly number[], total: number) {
    let count = 0;
    for (const clique of cliques) count += clique.length;
    this.cells = new Uint8Array(count);
    this.groups = new Uint8Array(count);
    for (let group = 0; group < cliques.length; group++) {
      for (const cell of cliques[group]) {
        this.cells[this.weights.length] = cell;
        this.groups[this.weights.length] = group;
        this.weights.push(weights[group]);
      }
    }
    this.total = total;
    this.isUnweighted = weights.every((weight) => weight === 1 || weight === -1);
  }

  prune(network: Network): boolean {
    const { cells, groups, weights } = this;
    const { state } = network;
    let openCount = 0;
    for (let at = 0, digits = 0, last = -1; at < cells.length; at++) {
      const own = state[cells[at]];
      offered[groups[at]] = digits = own | (digits & ~((last - groups[at]) >> 31));
      last = groups[at];
      open[openCount] = at;
      openCount -= ifSeveral(own);
    }
    if (openCount <= 3 && openCount >= 2 && this.isUnweighted) return this.pruneLastFew(network, openCount);

    // Each cell takes the lowest digit that is left in its group, from its own lowest up; and likewise the highest.
    let middle = 0;
    let width = 0;
    for (let at = 0, last = -1, lows = 0, highs = 0, passedUp = 0, passedDown = 0; at < cells.length; at++) {
      const group = groups[at];
      const same = ~((last - group) >> 31);
      const digits = state[cells[at]];
      const lowest = digits & -digits;
      const upToHighest = -1 >>> Math.clz32(digits);
      const above = offered[group] & ~(lows &= same) & -lowest;
      const below = offered[group] & ~(highs &= same) & upToHighest;
      if (above === 0 || below === 0) return false;
      const low = lowestOf(above);
      const high = highestOf(below);
      lows |= above & -above;
      highs |= 1 << (high - 1);
      passedUp = (passedUp & same) | ((above & -above) - lowest);
      passedDown = (passedDown & same) | (upToHighest & (-1 << high));
      lowEnds[group] = lows & ~passedUp;
      highEnds[group] = highs & ~passedDown;
      middle += weights[at] * (high + low);
      width += Math.abs(weights[at]) * (high - low);
      last = group;
    }
    const aboveLeast = (width + 2 * this.total - middle) / 2;
    const belowMost = width - aboveLeast;
    if (aboveLeast < 0 || belowMost < 0) return false;
    const loose = network.wiring.size - 1;
    return (
      (this.isUnweighted && aboveLeast >= loose && belowMost >= loose) ||
      this.restrict(network, openCount, aboveLeast, belowMost)
    );
  }

  /** Without one cell, the others of its group would leave the nearest end of a run free. It can go only so far from that. */
  private restrict(network: Network, openCount: number, aboveLeast: number, belowMost: number): boolean {
    const { cells, groups, weights } = this;
    for (let each = 0; each < openCount; each++) {
      const at = open[each];
      const digits = network.state[cells[at]];
      const rise = reachOf(weights[at] > 0 ? aboveLeast : belowMost, weights[at]);
      const fall = reachOf(weights[at] > 0 ? belowMost : aboveLeast, weights[at]);
      const freeLows = lowEnds[groups[at]] & -(digits & -digits);
      const freeHigh = 1 << (highestOf(highEnds[groups[at]] & (-1 >>> Math.clz32(digits))) - 1);
      const upTo = (((freeLows & -freeLows) << rise) << 1) - 1;
      if (!network.narrow(cells[at], upTo & -(freeHigh >> fall || 1))) return false;
    }
    return true;
  }

  /** With two or three cells open, finds every way to fill them: for each digit of the third, all pairs at once. */
  private pruneLastFew(network: Network, openCount: number): boolean {
    const { cells, weights } = this;
    const { state } = network;
    const { peers } = network.wiring;
    let rest = this.total;
    for (let at = 0; at < cells.length; at++)
      rest -= weights[at] * highestOf(state[cells[at]] & ~ifSeveral(state[cells[at]]));
    const one = cells[open[0]];
    const other = cells[open[1]];
    const third = cells[open[openCount - 1]];
    const isAdded = weights[open[0]] === weights[open[1]];
    const mustDiffer = peers.sees(one, other);
    const hasThird = openCount === 3;
    const thirdWeight = hasThird ? weights[open[2]] : 0;
    const oneSeesThird = hasThird && peers.sees(one, third) ? -1 : 0;
    const otherSeesThird = hasThird && peers.sees(other, third) ? -1 : 0;
    let ones = 0;
    let others = 0;
    let thirds = 0;
    for (let digits = hasThird ? state[third] : 1; digits !== 0; digits &= digits - 1) {
      const digit = digits & -digits;
      // The first cell's digit, plus or minus the second's, is `pair`.
      const pair = weights[open[0]] * (rest - thirdWeight * highestOf(digit));
      const partners = state[other] & ~(digit & otherSeesThird);
      let own =
        state[one] &
        ~(digit & oneSeesThird) &
        (isAdded ? raised(mirrored(partners), pair - 17) : raised(partners, pair));
      if (mustDiffer) own &= isAdded ? ((pair & 1) === 0 ? ~(1 << ((pair >> 1) - 1)) : -1) : pair === 0 ? 0 : -1;
      if (own === 0) continue;
      ones |= own;
      others |= isAdded ? raised(mirrored(own), pair - 17) : raised(own, -pair);
      thirds |= digit;
    }
    return network.narrow(one, ones) && network.narrow(other, others) && (!hasThird || network.narrow(third, thirds));
  }
}

/** How far digits of some weight can move within so much room. */
function reachOf(room: number, weight: number): number {
  return Math.min(FAR, weight === 1 || weight === -1 ? room : Math.floor(room / Math.abs(weight)));
}

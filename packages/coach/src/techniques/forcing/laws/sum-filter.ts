// What a sum implies. Its cells fall into parts that see each other, and what parts can add is kept as the bits of a word.
import type { Cell } from '@deduce/core/sudoku';
import { firstDigit, lastDigit, lowest, subsetsOf } from '../../../board/bits.ts';
import type { Tables } from '../../../board/tables.ts';
import type { Sum } from '../../sums/support.ts';
import { type Filter, fits, fitted } from './sets.ts';

/** A sum that is further than this from both its least and its most implies nothing. */
const WIDEST = 30;
const SLOT_BITS = 6;

/** What some cells that see each other can add up to, as bits from the least that any so many digits make. */
class Amounts {
  /** A slot has the cells' digits, then their amounts, and then the amounts with each digit in each cell. */
  readonly slots: Int32Array;
  readonly floor: number;
  private readonly width: number;

  constructor(count: number, size: number) {
    this.floor = (count * (count + 1)) / 2;
    this.width = count + 1 + count * size;
    this.slots = new Int32Array(this.width << SLOT_BITS);
  }

  /** Where the amounts are in `slots`. */
  find(offered: Uint16Array, places: readonly number[]): number {
    const { slots, width } = this;
    const count = places.length;
    let hash = 0;
    let open = 0;
    let same = 0;
    for (let at = 0; at < count; at++) hash = Math.imul((hash >>> 9) ^ offered[places[at]], 0x9e3779b1);
    const start = (hash >>> (32 - SLOT_BITS)) * width;
    while (same < count && slots[start + same] === offered[places[same]]) same++;
    if (same === count) return start + count;
    slots.fill(0, start, start + width);
    for (let at = 0; at < count; at++) open |= slots[start + at] = offered[places[at]];
    const sets = subsetsOf(open, count);
    for (let index = 0; index < sets.length; index++) {
      if (!fits(offered, places, sets[index])) continue;
      let amount = -this.floor;
      for (let rest = sets[index]; rest !== 0; rest &= rest - 1) amount += firstDigit(rest);
      slots[start + count] |= 1 << amount;
      for (let at = 0; at < count; at++)
        for (let rest = fitted[at]; rest !== 0; rest &= rest - 1)
          slots[start + count + 1 + lowest(rest) * count + at] |= 1 << amount;
    }
    return start + count;
  }
}

/** Many sums have a part in common. */
let shared: { tables: Tables; amounts: Map<string, Amounts> } | undefined;

function amountsOf(cells: Cell[], tables: Tables): Amounts {
  if (shared?.tables !== tables) shared = { tables, amounts: new Map() };
  const amounts = shared.amounts.get(String(cells)) ?? new Amounts(cells.length, tables.geometry.size);
  shared.amounts.set(String(cells), amounts);
  return amounts;
}

interface Part {
  places: number[];
  weight: number;
  /** A part of one cell needs none: its amounts are its digits. */
  amounts: Amounts | undefined;
  /** While the filter runs: its amounts, where they were found, and the totals that the parts before it can reach. */
  bits: number;
  start: number;
  reached: number;
}

function partsOf({ cells, weights }: Sum, tables: Tables): Part[] {
  const { sees, geometry } = tables;
  const groups: number[][] = [];
  cells.forEach((cell, at) => {
    const joins = (group: number[]): boolean =>
      (group.length + 1) * (geometry.size - group.length - 1) <= WIDEST &&
      group.every((each) => weights[each] === weights[at] && sees(cell, cells[each]));
    (groups.findLast(joins) ?? groups[groups.push([]) - 1]).push(at);
  });
  return groups.map((places) => {
    const own = places.map((at) => cells[at]);
    const amounts = places.length > 1 ? amountsOf(own, tables) : undefined;
    return { places, weight: weights[places[0]], amounts, bits: 0, start: 0, reached: 0 };
  });
}

/** One pass forwards finds the totals that the first parts can reach, and one back those that the rest can finish. */
export function sumFilter(sum: Sum, tables: Tables): Filter {
  const parts = partsOf(sum, tables);
  return (offered, kept) => {
    let above = sum.total;
    let below = -sum.total;
    for (const part of parts) {
      const { places, weight, amounts } = part;
      if (amounts !== undefined) part.start = amounts.find(offered, places);
      const bits = (part.bits = amounts === undefined ? offered[places[0]] : amounts.slots[part.start]);
      if (bits === 0) return;
      const floor = amounts === undefined ? 0 : amounts.floor - 1;
      above -= weight * (floor + (weight > 0 ? firstDigit(bits) : lastDigit(bits)));
      below += weight * (floor + (weight > 0 ? lastDigit(bits) : firstDigit(bits)));
    }
    // Totals count from the nearer end, the least or the most.
    const spare = Math.min(above, below);
    if (spare > WIDEST) kept.set(offered);
    if (spare < 0 || spare > WIDEST) return;
    const side = above <= below ? 1 : -1;
    let totals = 1;
    for (const part of parts) {
      const { bits, weight } = part;
      const end = side * weight > 0 ? firstDigit(bits) : lastDigit(bits);
      part.reached = totals;
      totals = 0;
      for (let rest = bits; rest !== 0; rest &= rest - 1) {
        const step = (firstDigit(rest) - end) * side * weight;
        if (step <= spare) totals |= part.reached << step;
      }
    }
    totals &= 1 << spare;
    for (let index = parts.length - 1; index >= 0 && totals !== 0; index--) {
      const { places, weight, amounts, bits, start, reached } = parts[index];
      const end = side * weight > 0 ? firstDigit(bits) : lastDigit(bits);
      let used = 0;
      let before = 0;
      for (let rest = bits; rest !== 0; rest &= rest - 1) {
        const step = (firstDigit(rest) - end) * side * weight;
        const from = step <= spare ? (totals >>> step) & reached : 0;
        if (from !== 0) used |= rest & -rest;
        before |= from;
      }
      totals = before;
      if (amounts === undefined) kept[places[0]] = used;
      for (let at = 0; amounts !== undefined && at < places.length; at++)
        for (let rest = offered[places[at]]; rest !== 0; rest &= rest - 1)
          if ((amounts.slots[start + 1 + lowest(rest) * places.length + at] & used) !== 0)
            kept[places[at]] |= rest & -rest;
    }
  };
}

// Writes the conditions of a geometry as the numbers that kernel/general/condition.ts reads.
import { type Automaton, type Cell, type Digit, digitBit, type Geometry } from '@deduce/core/sudoku';
import { bundlesOf } from './bundles.ts';
import { deriveHouses } from './derived-houses.ts';

const SORTS = {
  distinct: 0,
  among: 1,
  relation: 2,
  pair: 3,
  combination: 4,
  sum: 5,
  sandwich: 6,
  bundles: 7,
  automaton: 8,
};
/** A condition starts with its sort, its number of cells, its total and its number of extras. */
const HEAD_LENGTH = 4;
const NO_TOTAL = -1;
/** No cells add up to this. It stands in for any total that the kernel's 32 bits could not hold. */
const OUT_OF_REACH = 2 ** 29;

type Allows = (first: Digit, second: Digit) => boolean;

export interface EncodedConditions {
  /** They hold until the next call. */
  numbers: Int32Array;
  relationCount: number;
}

/** For each digit of a pair's first cell, the set of those that the second may hold; and then the same from the second. */
function partnersOf(allows: Allows, size: number): number[] {
  const partners = new Array<number>(2 * size).fill(0);
  for (let first = 1; first <= size; first++) {
    for (let second = 1; second <= size; second++) {
      if (!allows(first, second)) continue;
      partners[first - 1] |= digitBit(second);
      partners[size + second - 1] |= digitBit(first);
    }
  }
  return partners;
}

/** One array serves every call, since to grow a new one took a tenth of the time of many a puzzle. */
let numbers = new Int32Array(4096);

export function encode(geometry: Geometry): EncodedConditions {
  let length = 0;
  const relations = new Map<Allows, number>();
  /** Where the bundles of each automaton start. */
  const starts = new Map<Automaton, number>();

  function write(sort: number, cells: readonly Cell[], extras: readonly number[] = [], total: number = NO_TOTAL): void {
    const isInReach = Number.isInteger(total) && Math.abs(total) < OUT_OF_REACH;
    const end = length + HEAD_LENGTH + cells.length + extras.length;
    if (end > numbers.length) {
      const larger = new Int32Array(2 * end);
      larger.set(numbers);
      numbers = larger;
    }
    numbers[length++] = sort;
    numbers[length++] = cells.length;
    numbers[length++] = isInReach ? total : OUT_OF_REACH;
    numbers[length++] = extras.length;
    for (let at = 0; at < cells.length; at++) numbers[length++] = cells[at];
    for (let at = 0; at < extras.length; at++) numbers[length++] = extras[at];
  }

  function numberOf(allows: Allows): number {
    if (!relations.has(allows)) {
      relations.set(allows, relations.size);
      write(SORTS.relation, [], partnersOf(allows, geometry.size));
    }
    return relations.get(allows)!;
  }

  function writeAutomaton(cells: readonly Cell[], automaton: Automaton): void {
    const bundles = bundlesOf(automaton);
    if (!starts.has(automaton)) {
      starts.set(automaton, length);
      write(SORTS.bundles, [], bundles.numbers);
    }
    write(SORTS.automaton, cells, [length - starts.get(automaton)!, bundles.lastWord]);
  }

  for (const condition of geometry.conditions) {
    const { cells } = condition;
    if (cells.length === 0) continue;
    switch (condition.type) {
      case 'distinct':
        write(SORTS.distinct, cells);
        break;
      case 'among':
        write(SORTS.among, cells, [condition.digits]);
        break;
      case 'pair':
        write(SORTS.pair, cells, [numberOf(condition.allows)]);
        break;
      case 'combination':
        write(SORTS.combination, cells, condition.sets, condition.total);
        break;
      case 'sum':
        write(SORTS.sum, cells, condition.weights, condition.total);
        break;
      case 'sandwich':
        write(SORTS.sandwich, cells, [], condition.total);
        break;
      case 'automaton':
        writeAutomaton(cells, condition.automaton);
        break;
      default:
        condition satisfies never;
    }
  }
  for (const house of deriveHouses(geometry)) write(SORTS.distinct, house);
  return { numbers: numbers.subarray(0, length), relationCount: relations.size };
}

// What each sort of condition implies, given the digits that its cells may hold.
import { type Condition, digitBit, digitSet, fillingsOf, type Geometry, supportsOf } from '@deduce/core/sudoku';
import { firstDigit } from '../../../board/bits.ts';
import type { Tables } from '../../../board/tables.ts';
import { isSingle } from './law.ts';
import { type Filter, fitted, setsFilter, settle } from './sets.ts';
import { sumFilter } from './sum-filter.ts';

function sandwichFilter(total: number, { size, digits, allDigits }: Geometry): Filter {
  const crusts = digitBit(1) | digitBit(size);
  const fillings = digits.map((_, count) => fillingsOf(count, total, size));
  return (offered, kept) => {
    for (let first = 0; first < size; first++) {
      for (let last = first + 1; last < size && (offered[first] & crusts) !== 0; last++) {
        if ((offered[last] & crusts) === 0) continue;
        for (const filling of fillings[last - first - 1]) {
          const outside = ~(filling | crusts);
          for (let at = 0; at < size; at++)
            fitted[at] =
              offered[at] & (at === first || at === last ? crusts : at > first && at < last ? filling : outside);
          if (settle(size, allDigits)) for (let at = 0; at < size; at++) kept[at] |= fitted[at];
        }
      }
    }
  };
}

function pairFilter({ cells, allows }: Extract<Condition, { type: 'pair' }>, { sees, geometry }: Tables): Filter {
  const { digits } = geometry;
  const mayRepeat = !sees(cells[0], cells[1]);
  const partners = digits.map((one) =>
    digitSet(digits.filter((other) => allows(one, other) && (mayRepeat || one !== other))),
  );
  return (offered, kept) => {
    let held = ~0;
    for (let rest = offered[0]; rest !== 0; rest &= rest - 1) {
      const others = partners[firstDigit(rest) - 1] & offered[1];
      if (others === 0) continue;
      kept[0] |= rest & -rest;
      kept[1] |= others;
      held &= (rest & -rest) | (isSingle(others) ? others : 0);
    }
    kept[2] = held;
  };
}

/** An automaton on more cells than this seldom needs any one digit. */
const MOST_HOLDING = 4;

function automatonFilter({ cells: { length }, automaton }: Extract<Condition, { type: 'automaton' }>): Filter {
  return (offered, kept) => {
    const digits = [...offered.subarray(0, length)];
    kept.set(supportsOf(automaton, digits));
    const open = length > MOST_HOLDING ? 0 : digits.reduce((all, own) => (isSingle(own) ? all : all | own), 0);
    for (let rest = open; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      if (
        supportsOf(
          automaton,
          digits.map((own) => own & ~bit),
        )[0] === 0
      )
        kept[length] |= bit;
    }
  };
}

/** The filter of a condition. There is none where peers and a board's candidates already say all. */
export function filterOf(condition: Condition, tables: Tables): Filter | undefined {
  switch (condition.type) {
    case 'distinct':
    case 'among':
      return undefined;
    case 'pair':
      return pairFilter(condition, tables);
    case 'combination':
      return setsFilter(condition.cells.length, condition.sets);
    case 'sum':
      return sumFilter(condition, tables);
    case 'sandwich':
      return sandwichFilter(condition.total, tables.geometry);
    case 'automaton':
      return automatonFilter(condition);
  }
}

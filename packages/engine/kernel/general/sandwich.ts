// Along a house, the digits between the lowest and the highest, which are the crusts, add up to a total.
import { and, or, without, zero } from '../vector';
import { COMBINATIONS, listCombinations } from './combinations';
import { Condition } from './condition';
import { unionOf, whereEmpty } from './digit-lanes';
import { allocate } from './heap';
import { VECTOR } from './limits';
import { BROKEN, cellAt, newPruner, Pruner } from './pruner';
import { allDigits, digitsIn, setDigits, size, SLOTS } from './state';

@unmanaged
export class Sandwich extends Pruner {
  /** For each number of cells between the crusts, the address of a list of sets that ends in a vector of zeros. */
  fillings: usize;
}

/** For each cell, the digits that some way to make the sandwich gives it. */
const SUPPORTED = memory.data(MAX_DIGITS * 4, 4);

// @inline
function crustDigits(): i32 {
  return 1 | (1 << (size - 1));
}

/** A filling is listed together with the crusts, so that an empty one does not end its list. */
export function newSandwich(condition: Condition): Sandwich {
  const sandwich = newPruner<Sandwich>(condition);
  sandwich.fillings = allocate(size * 4);
  for (let between = 0; between <= size - 2; between++) {
    const count = listCombinations(between, condition.total, 2, size - 1);
    const list = allocate(2 * count + VECTOR);
    for (let at = 0; at < 2 * count; at += 2) store<u16>(list + at, load<u16>(at, COMBINATIONS) | crustDigits());
    store<usize>(sandwich.fillings + (between << 2), list);
  }
  return sandwich;
}

// @inline
function support(at: i32, digits: i32): void {
  store<i32>(at << 2, load<i32>(at << 2, SUPPORTED) | digits, SUPPORTED);
}

/** With the crusts at two places, a filling fits if each other cell has a digit of its side, and each digit a cell. */
// @inline
function tryFillings(sandwich: Sandwich, first: i32, last: i32): void {
  const others = i16x8.splat(<i16>(allDigits ^ crustDigits()));
  let fitting = zero();
  let leftOver = zero();
  for (let list = load<usize>(sandwich.fillings + ((last - first - 1) << 2)); load<u16>(list) !== 0; list += VECTOR) {
    const fillings = v128.load(list);
    const inside = and(others, fillings);
    const outside = without(others, fillings);
    let least = fillings;
    let placed = zero();
    for (let at = 0; at < size; at++) {
      if (at === first || at === last) continue;
      const side = at > first && at < last ? inside : outside;
      const digits = and(side, v128.load16_splat(cellAt(sandwich, at) << 1, SLOTS));
      least = i16x8.min_u(least, digits);
      placed = or(placed, digits);
    }
    const fits = without(i16x8.eq(placed, others), whereEmpty(least));
    fitting = or(fitting, and(fits, fillings));
    leftOver = or(leftOver, and(fits, outside));
  }
  if (!v128.any_true(fitting)) return;
  const insideDigits = unionOf(and(fitting, others));
  const outsideDigits = unionOf(leftOver);
  for (let at = 0; at < size; at++) {
    support(at, at === first || at === last ? crustDigits() : at > first && at < last ? insideDigits : outsideDigits);
  }
}

/** Tries each two places for the crusts, and keeps the candidates that one of them allows. */
export function pruneSandwich(sandwich: Sandwich): i32 {
  let lowPlaces = 0;
  let highPlaces = 0;
  for (let at = 0; at < size; at++) {
    const digits = digitsIn(cellAt(sandwich, at));
    lowPlaces |= (digits & 1) << at;
    highPlaces |= (digits >> (size - 1)) << at;
    store<i32>(at << 2, 0, SUPPORTED);
  }
  for (let firsts = lowPlaces | highPlaces; firsts !== 0; firsts &= firsts - 1) {
    const first = ctz(firsts);
    const partners = (highPlaces & -((lowPlaces >> first) & 1)) | (lowPlaces & -((highPlaces >> first) & 1));
    for (let lasts = partners & (-2 << first); lasts !== 0; lasts &= lasts - 1)
      tryFillings(sandwich, first, ctz(lasts));
  }
  let lost = 0;
  for (let at = 0; at < size; at++) {
    const digits = digitsIn(cellAt(sandwich, at));
    const kept = digits & load<i32>(at << 2, SUPPORTED);
    if (kept === 0) return BROKEN;
    setDigits(cellAt(sandwich, at), kept);
    lost |= digits ^ kept;
  }
  return lost;
}

// Cells that hold a set of digits, once each.
import { type DigitSet, MAX_SIZE } from '@deduce/core/sudoku';
import { isSingle } from './law.ts';

/**
 * Adds to `kept`, which starts empty, those of each cell's digits that some way to meet a condition uses. Both arrays
 * have one more entry: in `offered`, digits that the cells must hold; in `kept`, those that they hold in every way.
 */
export type Filter = (offered: Uint16Array, kept: Uint16Array) => void;

export const fitted = new Uint16Array(MAX_SIZE);

/** Narrows the first entries of `fitted` by singles, so that they hold a set's digits once each. False if they cannot. */
export function settle(count: number, set: DigitSet): boolean {
  for (let isChanged = true; isChanged;) {
    let once = 0;
    let twice = 0;
    let filled = 0;
    for (let at = 0; at < count; at++) {
      const own = fitted[at];
      if (isSingle(own)) {
        if ((own & ~filled) === 0) return false;
        filled |= own;
      }
      twice |= once & own;
      once |= own;
    }
    if (once !== set) return false;
    isChanged = false;
    for (let at = 0; at < count; at++) {
      const own = fitted[at];
      if (isSingle(own)) continue;
      const alone = own & ~twice;
      if (!isSingle(alone)) return false;
      fitted[at] = alone || own & ~filled;
      if (fitted[at] !== own) isChanged = true;
    }
  }
  return true;
}

/** Whether the cells at some places can hold a set. If so, `fitted` has what each of them may then be. */
export function fits(offered: ArrayLike<DigitSet>, places: readonly number[], set: DigitSet): boolean {
  for (let at = 0; at < places.length; at++) if ((fitted[at] = offered[places[at]] & set) === 0) return false;
  return settle(places.length, set);
}

export function setsFilter(count: number, sets: readonly DigitSet[]): Filter {
  const places = Array.from({ length: count }, (_, at) => at);
  return (offered, kept) => {
    let open = 0;
    let needed = offered[count];
    let held = ~0;
    for (let at = 0; at < count; at++) {
      open |= offered[at];
      if (isSingle(offered[at])) needed |= offered[at];
    }
    for (const set of sets) {
      if ((set & ~open) !== 0 || (needed & ~set) !== 0 || !fits(offered, places, set)) continue;
      for (let at = 0; at < count; at++) kept[at] |= fitted[at];
      held &= set;
    }
    kept[count] = held;
  };
}

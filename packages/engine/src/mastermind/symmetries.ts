import type { Code } from '@deduce/core/mastermind';

const UNMAPPED = -1;
/** With more digits than this, there are too many orders of the positions to be worth trying. */
const MAX_DIGITS = 6;

/** A way to reorder positions and rename digits that leaves every guess so far as it is. Unused digits are unmapped. */
export interface Symmetry {
  order: number[];
  names: number[];
}

function ordersOf(positions: number[]): number[][] {
  if (positions.length <= 1) return [positions];
  return positions.flatMap((first) =>
    ordersOf(positions.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  );
}

/** The symmetries before any guess. */
export function allSymmetries(digits: number): Symmetry[] {
  const positions = Array.from({ length: digits }, (_, position) => position);
  return (digits <= MAX_DIGITS ? ordersOf(positions) : [positions]).map((order) => ({
    order,
    names: new Array<number>(10).fill(UNMAPPED),
  }));
}

/** The symmetries that also leave one more guess as it is. */
export function keepingGuess(symmetries: readonly Symmetry[], guess: Code): Symmetry[] {
  return symmetries.flatMap(({ order, names: earlier }) => {
    const names = earlier.slice();
    const fits = order.every((from, position) => {
      if (names[guess[from]] === UNMAPPED && !names.includes(guess[position])) names[guess[from]] = guess[position];
      return names[guess[from]] === guess[position];
    });
    return fits ? [{ order, names }] : [];
  });
}

/** Whether no symmetry turns a guess into a lower one, which would do just as well. */
export function isLowest(symmetries: readonly Symmetry[], guess: Code): boolean {
  return symmetries.every(({ order, names }) => {
    const fresh: number[] = [];
    for (let position = 0; position < guess.length; position++) {
      const digit = guess[order[position]];
      let image = names[digit];
      if (image === UNMAPPED) {
        // Unused digits take the lowest unused names, in the order that they appear.
        const rank = fresh.includes(digit) ? fresh.indexOf(digit) : fresh.push(digit) - 1;
        for (let step = 0; step <= rank; step++) image = names.indexOf(UNMAPPED, image + 1);
      }
      if (image !== guess[position]) return image > guess[position];
    }
    return true;
  });
}

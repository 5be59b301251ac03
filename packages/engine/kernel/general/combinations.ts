/** No choice of digits is made in more ways than this, which eight of sixteen digits with a total of 68 reach. */
const MAX_COMBINATIONS = 526;

/** The sets of digits that the last `listCombinations` found, in 16 bits each. */
export const COMBINATIONS = memory.data(2 * MAX_COMBINATIONS, 2);

/** Adds each way to complete `chosen` to a list of `found` sets, and returns its new length. */
function complete(chosen: i32, count: i32, total: i32, lowest: i32, highest: i32, found: i32): i32 {
  if (count === 0) {
    if (total === 0) store<u16>(found++ << 1, chosen, COMBINATIONS);
    return found;
  }
  const steps = (count * (count - 1)) >> 1;
  if (total < count * lowest + steps) return found;
  for (let value = highest; value >= lowest + count - 1 && total <= count * value - steps; value--) {
    found = complete(chosen | (1 << (value - 1)), count - 1, total - value, lowest, value - 1, found);
  }
  return found;
}

/** Lists the sets of `count` values from `lowest` to `highest` with some total, and counts them. Digit 0 is worth 1. */
export function listCombinations(count: i32, total: i32, lowest: i32, highest: i32): i32 {
  return complete(0, count, total, lowest, highest, 0);
}

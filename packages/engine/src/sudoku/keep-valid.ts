import {
  BLANK,
  cellsThatBreak,
  type Condition,
  digitBit,
  type Geometry,
  type Grid,
  supportsOf,
} from '@deduce/core/sudoku';

/**
 * AutoScan for one condition: takes from `candidates` the digits that would break it at once. It tries digits in
 * `grid`, which it leaves as it was.
 */
export function keepValid(
  condition: Condition,
  grid: Grid,
  candidates: Uint16Array,
  { digits, allDigits }: Geometry,
): void {
  const { cells } = condition;
  let held = 0;
  let repeated = 0;
  for (const cell of cells) {
    repeated |= held & digitBit(grid[cell]);
    held |= digitBit(grid[cell]);
  }
  if (condition.type === 'distinct' || (condition.type === 'combination' && repeated === 0)) {
    let open = condition.type === 'distinct' ? ~0 : 0;
    if (condition.type === 'combination') for (const set of condition.sets) if ((set & held) === held) open |= set;
    for (const cell of cells) candidates[cell] &= open & ~held;
    return;
  }
  if (condition.type === 'automaton') {
    const supports = supportsOf(
      condition.automaton,
      cells.map((cell) => digitBit(grid[cell]) || allDigits),
    );
    // If it is broken already, only trying each digit shows which would take part in that.
    if (supports[0] !== 0) return cells.forEach((cell, at) => (candidates[cell] &= supports[at]));
  }
  for (const cell of cells) {
    for (const digit of digits) {
      if ((candidates[cell] & digitBit(digit)) === 0) continue;
      grid[cell] = digit;
      if (cellsThatBreak(condition, grid, digits).includes(cell)) candidates[cell] ^= digitBit(digit);
      grid[cell] = BLANK;
    }
  }
}

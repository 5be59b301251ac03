import {
  BLANK,
  cellsThatBreak,
  type Condition,
  type Digit,
  digitBit,
  type Geometry,
  type Grid,
  supportsOf,
} from '@deduce/core/sudoku';

function keepPaired(
  { cells: [first, second], allows }: Extract<Condition, { type: 'pair' }>,
  grid: Grid,
  candidates: Uint16Array,
  digits: readonly Digit[],
): void {
  const seconds = grid[second] === BLANK ? digits : [grid[second]];
  let keptFirst = 0;
  let keptSecond = 0;
  for (const one of grid[first] === BLANK ? digits : [grid[first]]) {
    for (const other of seconds) {
      if (!allows(one, other)) continue;
      keptFirst |= digitBit(one);
      keptSecond |= digitBit(other);
    }
  }
  candidates[first] &= keptFirst;
  candidates[second] &= keptSecond;
}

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
  if (condition.type === 'pair' && cells[0] !== cells[1]) return keepPaired(condition, grid, candidates, digits);
  // A sandwich breaks only once both its crusts are placed.
  const crustsLeft = condition.type === 'sandwich' ? (digitBit(1) | digitBit(digits.length)) & ~held : 0;
  if ((crustsLeft & (crustsLeft - 1)) !== 0) return;
  const tried = crustsLeft || allDigits;
  for (const cell of cells) {
    for (const digit of digits) {
      if ((candidates[cell] & tried & digitBit(digit)) === 0) continue;
      grid[cell] = digit;
      if (cellsThatBreak(condition, grid, digits).includes(cell)) candidates[cell] ^= digitBit(digit);
      grid[cell] = BLANK;
    }
  }
}

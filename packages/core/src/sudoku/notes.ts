// What Deduce works out for a player who takes notes.
import type { Cell } from './cell.ts';
import { BLANK, type DigitSet, digitSet } from './digit.ts';
import { candidates } from './position.ts';
import type { Position } from './puzzle.ts';

/** The notes that write out the candidates of some cells, or of all, for a `fill` or a `deduce` move. */
export function fullNotes(position: Position, cells?: readonly Cell[]): DigitSet[] {
  return Array.from(position.grid, (_, cell) =>
    cells?.includes(cell) === false ? 0 : digitSet(candidates(position, cell)),
  );
}

/** What some cells add up to: the cages that lie wholly among them, and the other digits. `blanks` are not counted in it. */
export function sumOf({ variant, grid }: Position, cells: readonly Cell[]): { sum: number; blanks: number } {
  const rest = new Set(cells);
  let sum = 0;
  for (const rule of variant.rules) {
    if (rule.type !== 'cage' || rule.sum === undefined || !rule.cells.every((cell) => rest.has(cell))) continue;
    sum += rule.sum;
    for (const cell of rule.cells) rest.delete(cell);
  }
  for (const cell of rest) sum += grid[cell];
  return { sum, blanks: [...rest].filter((cell) => grid[cell] === BLANK).length };
}

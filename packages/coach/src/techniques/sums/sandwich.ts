// Which candidates a sandwich leaves.
import { type Candidate, type Cell, digitBit, type DigitSet, fillingsOf } from '@deduce/core/sudoku';
import { unionOf } from './combinations.ts';
import { candidatesBut, type View } from './support.ts';

/** The candidates of a line that fit no places for the crusts with a filling of `total` between them. */
export function sandwichMisfits(board: View, cells: readonly Cell[], total: number): Candidate[] {
  const { size, allDigits } = board.geometry;
  const open = cells.map((cell) => board.candidates[cell] | digitBit(board.grid[cell]));
  const [lowest, highest] = [digitBit(1), digitBit(size)];
  const placesOf = (crust: DigitSet): number[] => [...cells.keys()].filter((at) => (open[at] & crust) !== 0);
  const used = cells.map(() => 0);
  for (const low of placesOf(lowest)) {
    for (const high of placesOf(highest).filter((at) => at !== low)) {
      const [first, last] = [Math.min(low, high), Math.max(low, high)];
      for (const filling of fillingsOf(last - first - 1, total, size)) {
        const outside = allDigits & ~(filling | lowest | highest);
        const roleOf = (at: number): DigitSet =>
          at === low ? lowest : at === high ? highest : at > first && at < last ? filling : outside;
        const fits = open.map((digits, at) => digits & roleOf(at));
        if (!fits.includes(0) && unionOf(fits) === allDigits) fits.forEach((digits, at) => (used[at] |= digits));
      }
    }
  }
  return candidatesBut(board, cells, (at) => used[at]);
}

// Which candidates a sandwich leaves.
import { type Candidate, type Cell, digitBit, type DigitSet, fillingsOf } from '@deduce/core/sudoku';
import { candidatesBut, type View } from './support.ts';

/** The candidates of a line that fit no places for the crusts with a filling of `total` between them. */
export function sandwichMisfits(board: View, cells: readonly Cell[], total: number): Candidate[] {
  const { size, allDigits } = board.geometry;
  const open = cells.map((cell) => board.candidates[cell] | digitBit(board.grid[cell]));
  const [lowest, highest] = [digitBit(1), digitBit(size)];
  const placesOf = (crust: DigitSet): number[] => [...cells.keys()].filter((at) => (open[at] & crust) !== 0);
  const [used, fits] = [cells.map(() => 0), cells.map(() => 0)];
  const fillings: DigitSet[][] = [];
  const highs = placesOf(highest);
  for (const low of placesOf(lowest)) {
    for (const high of highs) {
      if (high === low) continue;
      const first = Math.min(low, high);
      const last = Math.max(low, high);
      for (const filling of (fillings[last - first - 1] ??= fillingsOf(last - first - 1, total, size))) {
        const outside = allDigits & ~(filling | lowest | highest);
        let at = 0;
        let held = 0;
        for (; at < size; at++) {
          const role = at === low ? lowest : at === high ? highest : at > first && at < last ? filling : outside;
          if ((fits[at] = open[at] & role) === 0) break;
          held |= fits[at];
        }
        if (at === size && held === allDigits) for (at = 0; at < size; at++) used[at] |= fits[at];
      }
    }
  }
  return candidatesBut(board, cells, (at) => used[at]);
}

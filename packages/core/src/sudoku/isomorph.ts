import type { Random } from '../random.ts';
import { BLANK } from './digit.ts';
import { CLASSIC_GEOMETRY } from './geometry.ts';
import type { Grid } from './grid.ts';

/** An order of the nine rows (or columns) that keeps each band of three together. */
function shuffledLines(random: Random): number[] {
  return random.shuffle([0, 3, 6]).flatMap((first) => random.shuffle([first, first + 1, first + 2]));
}

/** The same puzzle in disguise: digits relabelled, lines and bands shuffled, and perhaps transposed. */
export function randomIsomorph(grid: Grid, random: Random): Grid {
  const { cellAt, cells, columnOf, digits, rowOf } = CLASSIC_GEOMETRY;
  const labels = [BLANK, ...random.shuffle([...digits])];
  const rows = shuffledLines(random);
  const columns = shuffledLines(random);
  const transposed = random.below(2) === 1;
  const isomorph = new Uint8Array(grid.length);
  for (const cell of cells) {
    const row = rows[rowOf(cell)];
    const column = columns[columnOf(cell)];
    isomorph[cell] = labels[grid[transposed ? cellAt(column, row) : cellAt(row, column)]];
  }
  return isomorph;
}

import { BLANK, type Candidate, type Grid } from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';

/** Clues that together leave a grid one solution, with none to spare. Undefined if a search reaches its limit. */
export async function decidingClues(
  givens: Grid,
  judge: (grid: Grid) => Promise<Finding>,
): Promise<Candidate[] | undefined> {
  const added: Candidate[] = [];
  let grid = givens;
  let verdict = await judge(grid);
  while (verdict.status === 'multiple') {
    const [one, other] = verdict.solutions;
    const cell = one.findIndex((digit, each) => digit !== other[each]);
    added.push({ cell, digit: one[cell] });
    grid = grid.with(cell, one[cell]);
    verdict = await judge(grid);
  }
  if (verdict.status !== 'unique') return undefined;
  for (const { cell } of added) {
    const without = grid.with(cell, BLANK);
    if ((await judge(without)).status === 'unique') grid = without;
  }
  return added.filter(({ cell }) => grid[cell] !== BLANK).toSorted((one, other) => one.cell - other.cell);
}

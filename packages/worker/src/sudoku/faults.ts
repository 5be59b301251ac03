import { BLANK, cellName, CELLS, type Grid, invalidCells, type Verdict } from '@deduce/core/sudoku';

/** Names the digits that clash, and their cells. */
export function describeConflict(grid: Grid): string {
  const cells = invalidCells(grid);
  const digits = [...new Set(cells.map((cell) => grid[cell]))];
  return digits
    .map(
      (digit) =>
        `${digit} clashes at ${cells
          .filter((cell) => grid[cell] === digit)
          .map(cellName)
          .join(', ')}`,
    )
    .join('; ');
}

/** Why a puzzle is not unique. */
export function describeVerdict(verdict: Verdict, grid: Grid): string | undefined {
  if (verdict.status === 'unique') return undefined;
  if (verdict.status === 'conflict') return describeConflict(grid);
  if (verdict.status === 'unsolvable') return 'no digits clash, but there is no solution';
  const [one, other] = verdict.solutions;
  const cell = one.findIndex((digit, each) => digit !== other[each]);
  const [low, high] = [one[cell], other[cell]].sort((a, b) => a - b);
  return `more than one solution: ${cellName(cell)} can be ${low} or ${high}`;
}

/** Why a full grid is not a solution of a puzzle, if it is not. `solution` is the real one, where there is only one. */
export function describeWrongSolution(stated: Grid, givens: Grid, solution?: Grid): string | undefined {
  const known = solution ?? givens;
  const cell = CELLS.find((each) => known[each] !== BLANK && known[each] !== stated[each]);
  if (cell !== undefined)
    return `the stated solution has ${stated[cell]} at ${cellName(cell)}, which must be ${known[cell]}`;
  return solution === undefined && invalidCells(stated).length > 0
    ? `in the stated solution, ${describeConflict(stated)}`
    : undefined;
}

import { type Cell, cellName, CELLS, type Verdict } from '@deduce/core/sudoku';

const MAX_NAMED = 6;

/** The first few cells by name. */
export function named(cells: Cell[]): string {
  const more = cells.length > MAX_NAMED ? ` and ${cells.length - MAX_NAMED} more` : '';
  return cells.slice(0, MAX_NAMED).map(cellName).join(', ') + more;
}

/** What is wrong with a puzzle that is not unique, and the cells that show it. */
export function faultOf(verdict: Verdict): { title: string; text: string; cells: Cell[] } | undefined {
  if (verdict.status === 'unique') return undefined;
  if (verdict.status === 'unsolvable')
    return { title: 'No solution', text: 'No givens clash, but they cannot be completed.', cells: [] };
  if (verdict.status === 'conflict')
    return { title: 'Givens clash', text: `There is no solution: see ${named(verdict.cells)}.`, cells: verdict.cells };
  const [one, other] = verdict.solutions;
  const cells = CELLS.filter((cell) => one[cell] !== other[cell]);
  return {
    title: 'Several solutions',
    text: `Two of them differ at ${named(cells)}. A clue may be missing there.`,
    cells,
  };
}

import type { Cell, Geometry, Square } from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';

const MAX_NAMED = 6;

export interface Fault {
  title: string;
  text: string;
  cells: Cell[];
}

/** The first few cells by name. */
export function named(cells: Cell[], { cellName }: Square): string {
  const more = cells.length > MAX_NAMED ? ` and ${cells.length - MAX_NAMED} more` : '';
  return cells.slice(0, MAX_NAMED).map(cellName).join(', ') + more;
}

/** What is wrong with a puzzle that is not known to be unique, and the cells that show it. */
export function faultOf(finding: Finding, geometry: Geometry): Fault | undefined {
  if (finding.status === 'unique') return undefined;
  if (finding.status === 'undecided') {
    const text = 'The search reached its limit, so Deduce cannot say whether there is exactly one solution.';
    return { title: 'Not decided', text, cells: [] };
  }
  const { prose, unread } = geometry.variant.about ?? {};
  if (prose ?? unread) {
    const where = unread ? `drawings (${unread}) that are not shown` : 'words';
    const text = `Its setter’s ${where} may state more rules. Invalid cells, AutoScan, hints and the win follow only those that Deduce can read.`;
    return { title: 'Rules that Deduce cannot read', text, cells: [] };
  }
  if (finding.status === 'unsolvable')
    return { title: 'No solution', text: 'No givens clash, but they cannot be completed.', cells: [] };
  if (finding.status === 'conflict') {
    const { cells } = finding;
    return { title: 'Givens clash', text: `There is no solution: see ${named(cells, geometry)}.`, cells };
  }
  const [one, other] = finding.solutions;
  const cells = geometry.cells.filter((cell) => one[cell] !== other[cell]);
  return {
    title: 'Several solutions',
    text: `Two of them differ at ${named(cells, geometry)}. A clue may be missing there.`,
    cells,
  };
}

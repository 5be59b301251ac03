// What is wrong with a puzzle, in words.
import {
  type About,
  BLANK,
  type Cell,
  clueName,
  type Digit,
  type Geometry,
  type Grid,
  type Puzzle,
  type Rule,
  ruleName,
  symbolOf,
  type Verdict,
} from '@deduce/core/sudoku';
import type { Suspect } from '@deduce/engine/sudoku';

/** Names the digits that clash and the rules that are broken, with their cells. */
export function describeConflict(geometry: Geometry, grid: Grid): string {
  const byCause = new Map<Rule | Digit, Cell[]>();
  for (const cell of geometry.invalidCells(grid)) {
    const cause = geometry.brokenAt(grid, cell)?.rule ?? grid[cell];
    byCause.set(cause, [...(byCause.get(cause) ?? []), cell]);
  }
  return Array.from(byCause, ([cause, cells]) => {
    const where = cells.map(geometry.cellName).join(', ');
    if (typeof cause === 'number') return `${symbolOf(cause)} clashes at ${where}`;
    return `the ${ruleName(cause, geometry)} is broken at ${where}`;
  }).join('; ');
}

/** Why a puzzle is not unique. */
export function describeVerdict(geometry: Geometry, verdict: Verdict, grid: Grid): string | undefined {
  if (verdict.status === 'unique') return undefined;
  if (verdict.status === 'conflict') return describeConflict(geometry, grid);
  if (verdict.status === 'unsolvable') return 'no digits clash, but there is no solution';
  const [one, other] = verdict.solutions;
  const cell = one.findIndex((digit, each) => digit !== other[each]);
  const [low, high] = [one[cell], other[cell]].sort((a, b) => a - b).map(symbolOf);
  return `more than one solution: ${geometry.cellName(cell)} can be ${low} or ${high}`;
}

/** Which clue of a puzzle with no solution may be wrong. */
export function describeSuspects(puzzle: Puzzle, suspects: readonly Suspect[]): string {
  if (suspects.length === 0) return 'no one clue is to blame';
  // Where all dots are given, to take one away says something too.
  const without = suspects.some(({ type }) => type === 'rule') ? 'ignoring' : 'without';
  const named = (leavesOne: boolean, what: string): string[] => {
    const names = suspects.filter((each) => each.leavesOne === leavesOne).map((each) => clueName(puzzle, each));
    return names.length === 0 ? [] : [`${without} ${names.join(' or ')} there ${what}`];
  };
  return [...named(true, 'is exactly one'), ...named(false, 'are several')].join(', and ');
}

/** Says that a setter's words or drawings may state more rules than were read, if there are any. */
export function describeUnread({ prose, unread, hidden }: About = {}): string | undefined {
  const where = [
    ...(prose ? ['its text'] : []),
    ...(unread ? [`its drawings (${unread})`] : []),
    ...(hidden ? ['its fog'] : []),
  ];
  return where.length === 0 ? undefined : `it has rules that Deduce cannot read, in ${where.join(' or ')}`;
}

/** Why a full grid is not a solution of a puzzle, if it is not. `solution` is the real one, where there is only one. */
export function describeWrongSolution(
  geometry: Geometry,
  stated: Grid,
  givens: Grid,
  solution?: Grid,
): string | undefined {
  const known = solution ?? givens;
  const cell = geometry.cells.find((each) => known[each] !== BLANK && known[each] !== stated[each]);
  if (cell !== undefined) {
    return `the stated solution has ${symbolOf(stated[cell])} at ${geometry.cellName(cell)}, which must be ${symbolOf(known[cell])}`;
  }
  const conflict = solution === undefined ? describeConflict(geometry, stated) : '';
  return conflict === '' ? undefined : `in the stated solution, ${conflict}`;
}

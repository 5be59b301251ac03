import type { Cell } from './cell.ts';
import type { Grid } from './grid.ts';

/** What solving a puzzle shows. */
export type Verdict =
  | { status: 'unique'; solution: Grid }
  | { status: 'multiple'; solutions: [Grid, Grid] }
  | { status: 'unsolvable' }
  | { status: 'conflict'; cells: Cell[] };

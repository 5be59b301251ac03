// Puzzles whose clues stand exactly where a pattern says. Nearly every filling of a sparse pattern has thousands of
// solutions, so the search walks from one filling to the next, a few clues at a time, towards fewer.
import type { Random } from '@deduce/core';
import { BLANK, type Cell, CLASSIC, CLASSIC_GEOMETRY, digitBit, digitsOf, type Grid } from '@deduce/core/sudoku';
import type { Dealt } from '../generate.ts';
import { Solver } from '../solver.ts';
import { ALL_DIGITS } from './houses.ts';
import { randomSolution } from './random-solution.ts';

/** No classic puzzle has fewer clues. */
export const FEWEST_CLUES = 17;
/** Solutions are counted no further than this, so fillings with more are all alike to the walk. */
const MOST_COUNTED = 20_000;
/** A step that multiplies the solutions by `r` is taken once in `r ** CAUTION` times, which is the way out of a pit. */
const CAUTION = 4;
const CHANCES = 1000;

/** Why no puzzle can have its clues in these cells, where that is plain. */
export function patternFault(pattern: readonly Cell[]): string | undefined {
  if (pattern.length < FEWEST_CLUES)
    return `the pattern has ${pattern.length} clues, and a puzzle needs ${FEWEST_CLUES}`;
  for (const [lines, lineOf] of Object.entries({ rows: CLASSIC_GEOMETRY.rowOf, columns: CLASSIC_GEOMETRY.columnOf })) {
    for (const first of [0, 3, 6]) {
      const empty = [first, first + 1, first + 2].filter((line) => !pattern.some((cell) => lineOf(cell) === line));
      if (empty.length < 2) continue;
      return `${lines} ${empty[0] + 1} and ${empty[1] + 1} of the pattern have no clue, so they could always change places`;
    }
  }
  return undefined;
}

/** The filling with one or two clues drawn again, each from the digits that clash with no other. */
function changed(filling: Grid, pattern: readonly Cell[], random: Random): Grid | undefined {
  const next = filling.slice();
  const cells = Array.from({ length: 1 + random.below(2) }, () => pattern[random.below(pattern.length)]);
  for (const cell of cells) next[cell] = BLANK;
  for (const cell of cells) {
    const free = digitsOf(
      CLASSIC_GEOMETRY.peersOf(cell).reduce(
        (set, peer) => set & ~digitBit(next[peer]),
        ALL_DIGITS & ~digitBit(filling[cell]),
      ),
    );
    if (free.length === 0) return undefined;
    next[cell] = free[random.below(free.length)];
  }
  return next;
}

/** The most solutions that the next filling may have. Only whole numbers are drawn, so every machine walks alike. */
function toleranceOf(count: number, random: Random): number {
  const chance = Math.max(...Array.from({ length: CAUTION }, () => 1 + random.below(CHANCES)));
  return Math.floor((count * CHANCES) / chance);
}

/** Walks for ever. Each step gives the filling that it has tried if that is a puzzle, and otherwise nothing. */
export function* walkPattern(random: Random, pattern: readonly Cell[]): Generator<Dealt | undefined, never, void> {
  const solver = new Solver(CLASSIC);
  const start = randomSolution(random);
  let filling: Grid = start.map((digit, cell) => (pattern.includes(cell) ? digit : BLANK));
  let count = MOST_COUNTED;
  for (let next: Grid | undefined = filling; ; next = changed(filling, pattern, random)) {
    const tolerance = toleranceOf(count, random);
    const found = next === undefined ? 0 : solver.count(next, Math.min(tolerance + 1, MOST_COUNTED));
    if (next !== undefined && found > 0 && found <= tolerance) [filling, count] = [next, found];
    const verdict = found === 1 ? solver.judge(filling) : undefined;
    yield verdict?.status === 'unique'
      ? { puzzle: { variant: CLASSIC, givens: filling }, solution: verdict.solution }
      : undefined;
  }
}

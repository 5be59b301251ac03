import type { Random } from '@deduce/core';
import { BLANK, CLASSIC, CLASSIC_GEOMETRY, type Grid } from '@deduce/core/sudoku';
import { generate, Solver } from '@deduce/engine/sudoku';
import { Board } from '../board/board.ts';
import { CELL_COUNT, CELLS, DIGITS } from '../board/classic.ts';
import { rankOf, type TechniqueInfo, TECHNIQUES, VARIANT_TECHNIQUES } from '../techniques/catalogue.ts';
import { climb } from '../techniques/ladder.ts';
import type { Step, TechniqueId } from '../techniques/step.ts';
import { type Lesson, lesson } from './lesson.ts';
import { teachingLadder } from './teaching.ts';
import { variantDrill } from './variant-drill.ts';

/** The techniques that can be the next step, and so have drills. A simpler step always comes before direct claiming. */
export const DRILLS: readonly TechniqueInfo[] = [...TECHNIQUES, ...VARIANT_TECHNIQUES].filter(
  ({ id }) => id !== 'direct-claiming',
);

/** How many new puzzles are tried; then how many changes to the technique's example, and how many kept are enough. */
const [NEW_PUZZLES, CHANGES, ENOUGH] = [60, 300, 8];

/** Where a puzzle's path first takes a technique, unless it takes a harder one than that, and than a single, on the way. */
function firstUse(puzzle: Grid, id: TechniqueId): Lesson | undefined {
  const board = new Board(CLASSIC_GEOMETRY).load(puzzle);
  let last: Step | undefined;
  climb(board, teachingLadder(board), (step) => {
    last = step;
    return step.technique !== id && rankOf(step.technique) <= Math.max(rankOf(id), rankOf('naked-single'));
  });
  return last?.technique === id ? { position: board.position(), step: last } : undefined;
}

function solved(puzzle: Grid): Grid | undefined {
  const verdict = new Solver(CLASSIC).judge(puzzle);
  return verdict.status === 'unique' ? verdict.solution : undefined;
}

/** Adds clues, where two solutions differ, until a puzzle has only one. */
function madeUnique(puzzle: Grid, random: Random): Grid | undefined {
  const verdict = new Solver(CLASSIC).judge(puzzle);
  if (verdict.status !== 'multiple') return verdict.status === 'unique' ? puzzle : undefined;
  const [one, other] = random.shuffle(verdict.solutions);
  const [cell] = random.shuffle(CELLS.filter((each) => one[each] !== other[each]));
  return madeUnique(puzzle.with(cell, one[cell]), random);
}

/**
 * A puzzle near to a lesson's: three digits trade some of their cells in the solution, and a clue may go. The digits of
 * the pattern are the last to be chosen, so it often survives.
 */
function neighbourOf({ position: { givens, grid }, step }: Lesson, random: Random): Grid | undefined {
  const used = new Set([...step.marks.map(({ digit }) => digit), ...step.cells.map((cell) => grid[cell])]);
  const traded = random.shuffle([...DIGITS]).sort((a, b) => Number(used.has(a)) - Number(used.has(b)));
  const before = solved(grid) ?? grid;
  const opened = before.map((digit) => (traded.indexOf(digit) < 3 ? BLANK : digit));
  const loose = madeUnique(opened, random);
  const after = (loose && solved(loose)) ?? before;
  const isRelabelled = new Set(CELLS.map((cell) => `${before[cell]}${after[cell]}`)).size === DIGITS.length;
  if (isRelabelled) return undefined;
  // The fuller grid keeps a pattern more often, but one with filled cells needs them not to be givens.
  const clues = step.cells.every((cell) => grid[cell] === BLANK) ? grid : givens;
  const dropped = random.below(CELL_COUNT);
  const puzzle = after.map((digit, cell) => (clues[cell] === BLANK || cell === dropped ? BLANK : digit));
  return madeUnique(puzzle, random);
}

/**
 * A position in which a technique is the next step, a different one for each `random`. It comes from a new puzzle if one
 * soon turns up. For a rare technique, the example drifts through other puzzles that still need it.
 * Throws a `RangeError` for a technique that is not in `DRILLS`.
 */
export function drill(id: TechniqueId, random: Random): Lesson {
  if (!DRILLS.some((each) => each.id === id)) throw new RangeError(`there is no drill for ${JSON.stringify(id)}`);
  if (VARIANT_TECHNIQUES.some((each) => each.id === id)) return variantDrill(id, random);
  for (let attempt = 0; attempt < NEW_PUZZLES; attempt++) {
    const found = firstUse(generate(random).puzzle.givens, id);
    if (found !== undefined) return found;
  }
  let found = lesson(id, random);
  for (let tried = 0, kept = 0; tried < CHANGES && kept < ENOUGH; tried++) {
    const puzzle = neighbourOf(found, random);
    const next = puzzle && firstUse(puzzle, id);
    if (next === undefined) continue;
    found = next;
    kept++;
  }
  return found;
}

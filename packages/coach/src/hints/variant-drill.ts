// Drills of the techniques of killers, jigsaws and other rules.
import type { Random } from '@deduce/core';
import { geometryOf, positionOf, type Puzzle, startPosition, type Variant } from '@deduce/core/sudoku';
import { ifDecided, Solver } from '@deduce/engine/sudoku';
import { boardOf } from '../board/board.ts';
import { dealVariant } from '../generate/order-variant.ts';
import { EXAMPLES } from '../techniques/examples.ts';
import { climb } from '../techniques/ladder.ts';
import type { TechniqueId } from '../techniques/step.ts';
import { disguised, type Lesson, lesson } from './lesson.ts';
import { teachingLadder } from './teaching.ts';

const [PUZZLES, FIRST_CLUES] = [100, 6];

/** A new puzzle under some rules. A killer's sums would bring back the same solution, so it gets new cages. */
function puzzleUnder(variant: Variant, random: Random): Puzzle | undefined {
  const { size, rules } = variant;
  if (rules.some(({ type }) => type === 'cage'))
    return dealVariant(random, { size, rules: ['killer'] }, 'hard')?.puzzle;
  const geometry = geometryOf(variant);
  const cells = random.shuffle([...geometry.cells]);
  const start = new Uint8Array(cells.length);
  for (const cell of cells.slice(0, FIRST_CLUES))
    [start[cell]] = random.shuffle([...geometry.validDigits(start, cell)]);
  const solver = new Solver(variant);
  const solution = solver.solve(start);
  const singly = cells.map((cell) => [cell]);
  return solution && { variant, givens: solver.carve(solution, singly) };
}

/** Wherever a puzzle's path takes a technique, before it needs a diabolical step. */
function usesIn(puzzle: Puzzle, id: TechniqueId): Lesson[] {
  const board = boardOf(startPosition(puzzle));
  const uses: Lesson[] = [];
  climb(board, teachingLadder(board, 'expert'), (step) => {
    if (step.technique === id) uses.push({ position: board.position(), step });
    return true;
  });
  return uses;
}

/** A position from a new puzzle with the rules of the technique's example. The first uses are alike, so any is taken. */
export function variantDrill(id: TechniqueId, random: Random): Lesson {
  const example = positionOf(EXAMPLES[id]);
  for (let attempt = 0; attempt < PUZZLES; attempt++) {
    const puzzle = ifDecided(() => puzzleUnder(disguised(example, random).variant, random));
    const uses = puzzle === undefined ? [] : usesIn(puzzle, id);
    if (uses.length > 0) return uses[random.below(uses.length)];
  }
  return lesson(id, random);
}

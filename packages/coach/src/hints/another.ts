import type { Random } from '@deduce/core';
import { geometryOf, isClassic, type Puzzle, startPosition, type Variant } from '@deduce/core/sudoku';
import { canon, generate, Solver } from '@deduce/engine/sudoku';
import { dealVariant } from '../generate/order-variant.ts';
import type { TechniqueId } from '../techniques/step.ts';
import { drill, DRILLS } from './drill.ts';
import { type Lesson, lesson, lessonIn } from './lesson.ts';

const [PUZZLES, DRIFTS, FIRST_CLUES] = [100, 10, 6];

/** What a classic puzzle's solution has in common with those of all its disguises. */
function solutionClassOf({ position: { variant, givens } }: Lesson): string {
  return JSON.stringify(canon({ variant, givens: new Solver(variant).solve(givens)! }));
}

/** A new puzzle under some rules. A killer's sums would bring back the same solution, so it gets new cages. */
function puzzleUnder(variant: Variant, random: Random): Puzzle | undefined {
  if (isClassic(variant)) return generate(random).puzzle;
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
  return (
    solution && {
      variant,
      givens: solver.carve(
        solution,
        cells.map((cell) => [cell]),
      ),
    }
  );
}

/** An example of any technique from a new puzzle, and not the lesson's own in disguise. */
export function anotherLesson(id: TechniqueId, random: Random): Lesson {
  const own = lesson(id, random);
  // A classic puzzle that is much harder than the technique would take long, and a killer's first step is seldom easy.
  const ceiling = own.step.rating + (isClassic(own.position.variant) ? 1 : 3);
  for (let attempt = 0; attempt < PUZZLES; attempt++) {
    const puzzle = puzzleUnder(own.position.variant, random);
    const found = puzzle && lessonIn(startPosition(puzzle), id, ceiling);
    if (found !== undefined) return found;
  }
  // A rare technique's drill drifts away from its example, but can drift back.
  for (let attempt = 0; attempt < DRIFTS && DRILLS.some((each) => each.id === id); attempt++) {
    const found = drill(id, random);
    if (solutionClassOf(found) !== solutionClassOf(own)) return found;
  }
  return own;
}

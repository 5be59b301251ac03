import type { Random } from '@deduce/core';
import { isClassic, startPosition } from '@deduce/core/sudoku';
import { canon, generate, Solver } from '@deduce/engine/sudoku';
import type { TechniqueId } from '../techniques/step.ts';
import { drill, DRILLS } from './drill.ts';
import { type Lesson, lesson, lessonIn } from './lesson.ts';

const [PUZZLES, DRIFTS] = [100, 10];

/** What a classic puzzle's solution has in common with those of all its disguises. */
function solutionClassOf({ position: { variant, givens } }: Lesson): string {
  return JSON.stringify(canon({ variant, givens: new Solver(variant).solve(givens)! }));
}

/** An example of any technique from a new puzzle, and not the lesson's own in disguise. */
export function anotherLesson(id: TechniqueId, random: Random): Lesson {
  const own = lesson(id, random);
  if (!isClassic(own.position.variant)) return drill(id, random);
  // A puzzle that is much harder than the technique would take long.
  const ceiling = own.step.rating + 1;
  for (let attempt = 0; attempt < PUZZLES; attempt++) {
    const found = lessonIn(startPosition(generate(random).puzzle), id, ceiling);
    if (found !== undefined) return found;
  }
  // A rare technique's drill drifts away from its example, but can drift back.
  for (let attempt = 0; attempt < DRIFTS && DRILLS.some((each) => each.id === id); attempt++) {
    const found = drill(id, random);
    if (solutionClassOf(found) !== solutionClassOf(own)) return found;
  }
  return own;
}

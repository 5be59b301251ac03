import type { Random } from '@deduce/core';
import { gridOf, type Position, randomIsomorph } from '@deduce/core/sudoku';
import { Board } from './board.ts';
import { techniqueOf } from './catalogue.ts';
import { EXAMPLES } from './examples.ts';
import { climb } from './ladder.ts';
import { TEACHING } from './teaching.ts';
import type { Step, TechniqueId } from './step.ts';
import { firstStep } from './technique.ts';

/** A position in which a technique applies. Its givens are a puzzle to practise it on. */
export interface Lesson {
  position: Position;
  step: Step;
}

const DISGUISES = 50;

/** An example of a technique, in a new disguise for each `random`. */
export function lesson(id: TechniqueId, random: Random): Lesson {
  const { find } = techniqueOf(id);
  const example = gridOf(EXAMPLES[id]);
  // A disguise can change which step comes first, and so lose the technique. The example itself has it.
  for (let attempt = 0; attempt <= DISGUISES; attempt++) {
    const puzzle = attempt < DISGUISES ? randomIsomorph(example, random) : example;
    const board = new Board().load(puzzle);
    let found: Step | undefined;
    climb(board, TEACHING, (step) => {
      // A hint never needs direct claiming, but it can be shown wherever it applies.
      if (id === 'direct-claiming') found = firstStep(find, board);
      else if (step.technique === id) found = step;
      return found === undefined;
    });
    if (found !== undefined) return { position: board.position(puzzle), step: found };
  }
  throw new Error(`the example of ${id} does not show it`);
}

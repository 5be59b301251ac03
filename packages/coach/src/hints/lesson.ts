import type { Random } from '@deduce/core';
import {
  type Cell,
  isClassic,
  type Position,
  positionOf,
  randomIsomorph,
  Square,
  startPosition,
} from '@deduce/core/sudoku';
import { boardOf } from '../board/board.ts';
import { techniqueOf } from '../techniques/catalogue.ts';
import { EXAMPLES } from '../techniques/examples.ts';
import { climb } from '../techniques/ladder.ts';
import type { Step, TechniqueId } from '../techniques/step.ts';
import { firstStep } from '../techniques/technique.ts';
import { teachingLadder } from './teaching.ts';

/** A position in which a technique applies. Its givens are a puzzle to practise it on. */
export interface Lesson {
  position: Position;
  step: Step;
}

const DISGUISES = 50;

/** A classic puzzle's isomorph. An example of a variant is turned or mirrored: its rules are cells, or both diagonals. */
export function disguised({ givens, variant }: Position, random: Random): Position {
  if (isClassic(variant)) return startPosition({ variant, givens: randomIsomorph(givens, random) });
  const { size, cells, cellAt, rowOf, columnOf } = new Square(variant.size);
  const [down, across, isTransposed] = [random.below(2), random.below(2), random.below(2)].map(Boolean);
  const images = cells.map((cell) => {
    const row = down ? size - 1 - rowOf(cell) : rowOf(cell);
    const column = across ? size - 1 - columnOf(cell) : columnOf(cell);
    return isTransposed ? cellAt(column, row) : cellAt(row, column);
  });
  const moved = cells.map((cell) => variant.regions[images.indexOf(cell)]);
  const inOrder = [...new Set(moved)];
  const regions = moved.map((region) => inOrder.indexOf(region));
  const imagesOf = (some: readonly Cell[]): Cell[] => some.map((cell) => images[cell]);
  const rules = variant.rules.map((rule) => {
    if (rule.type === 'arrow') return { ...rule, bulb: imagesOf(rule.bulb), line: imagesOf(rule.line) };
    return 'cells' in rule ? { ...rule, cells: imagesOf(rule.cells) } : rule;
  });
  return startPosition({
    variant: { size, regions, rules },
    givens: givens.map((_, cell) => givens[images.indexOf(cell)]),
  });
}

/** Where a puzzle's path first shows a technique, unless it takes a step above `ceiling` before that. */
export function lessonIn(puzzle: Position, id: TechniqueId, ceiling: number = Infinity): Lesson | undefined {
  const board = boardOf(puzzle);
  let found: Step | undefined;
  climb(board, teachingLadder(board), (step) => {
    // A hint never needs direct claiming, but it can be shown wherever it applies.
    if (id === 'direct-claiming') found = firstStep(techniqueOf(id).find, board);
    else if (step.technique === id) found = step;
    return found === undefined && step.rating <= ceiling;
  });
  return found && { position: board.position(), step: found };
}

/** An example of a technique, in a new disguise for each `random`. */
export function lesson(id: TechniqueId, random: Random): Lesson {
  const example = positionOf(EXAMPLES[techniqueOf(id).id]);
  // A disguise can change which step comes first, and so lose the technique. The example itself has it.
  for (let attempt = 0; attempt <= DISGUISES; attempt++) {
    const found = lessonIn(attempt < DISGUISES ? disguised(example, random) : example, id);
    if (found !== undefined) return found;
  }
  throw new Error(`the example of ${id} does not show it`);
}

import { centreOf, lineThrough, rimOf } from '../shape.ts';
import type { Thermometer } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { eachPair } from './pairs.ts';

export const thermometer: RuleKind<Thermometer> = {
  word: 'thermometer',
  fields: ['cells'],
  tool: {
    title: 'Thermometer',
    gesture: 'line',
    how: 'Drag from the bulb to the tip, or tap each cell.',
    isDirected: true,
  },
  name: ({ cells }, { cellName }) => `thermometer from ${cellName(cells[0])}`,
  says: () => 'Digits rise along a thermometer, from its bulb.',
  // Every two cells, so that a digit which leaves too little room for the blanks is wrong at once.
  conditions: ({ cells }) =>
    cells.slice(1).flatMap((_, skipped) =>
      eachPair(
        cells.slice(skipped + 1).map((cell, at) => [cells[at], cell]),
        (lower, higher) => higher - lower > skipped,
      ),
    ),
  draw: ({ cells }, square) => [
    lineThrough(square, cells, 0.26, 'grey'),
    { type: 'area', points: rimOf(0.38, centreOf(square, cells[0])), ink: 'grey' },
  ],
  fault: ({ cells }, { size }) => (cells.length > size ? `has more cells than there are digits` : undefined),
};

import type { Digit } from '../digit.ts';
import type { SlowThermometer } from '../rule.ts';
import { centreOf, rimOf, towards } from '../shape.ts';
import type { RuleKind } from './kind.ts';
import { lineFault, pairsAlong } from './line.ts';

const RADIUS = 0.34;

function neverFalls(earlier: Digit, later: Digit): boolean {
  return earlier <= later;
}

export const slowThermometer: RuleKind<SlowThermometer> = {
  word: 'slow-thermometer',
  fields: ['cells'],
  tool: {
    title: 'Slow thermometer',
    gesture: 'line',
    how: 'Drag from the bulb to the tip, or tap each cell.',
    isDirected: true,
  },
  name: ({ cells }, { cellName }) => `slow thermometer from ${cellName(cells[0])}`,
  says: () => 'Digits rise or stay the same along a slow thermometer, from its hollow bulb.',
  conditions: ({ cells }) => pairsAlong(cells, () => neverFalls),
  draw({ cells }, square) {
    const [bulb, ...rest] = cells.map((cell) => centreOf(square, cell));
    return [
      { type: 'line', points: [towards(bulb, rest[0], RADIUS + 0.05), ...rest], width: 0.2, ink: 'grey' },
      { type: 'line', points: rimOf(RADIUS, bulb), width: 0.12, ink: 'grey', isClosed: true },
    ];
  },
  fault: (rule) => lineFault(rule),
};

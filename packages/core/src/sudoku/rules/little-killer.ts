import type { Cell } from '../cell.ts';
import { weightedSum } from '../condition.ts';
import { SPELLINGS } from '../fields.ts';
import { arrowHead, centreOfPlace, towards } from '../shape.ts';
import type { Place, Square } from '../square.ts';
import type { LittleKiller } from '../rule.ts';
import type { RuleKind } from './kind.ts';

function cellsOf({ outside, step }: LittleKiller, square: Square): Cell[] {
  return step.every((each) => Math.abs(each) === 1) && !square.has(...outside) ? square.ray(outside, step) : [];
}

const STEPS = { 'down-right': 'Down right', 'down-left': 'Down left', 'up-right': 'Up right', 'up-left': 'Up left' };

/** The steps that lead into the grid from a place. */
function stepsFrom(square: Square, outside?: Place): Record<string, string> {
  const leadsIn = (step: string): boolean =>
    outside !== undefined && square.ray(outside, SPELLINGS.step.parse(step, square)!).length > 0;
  return Object.fromEntries(Object.entries(STEPS).filter(([step]) => leadsIn(step)));
}

export const littleKiller: RuleKind<LittleKiller> = {
  word: 'little-killer',
  fields: ['outside', 'step', 'sum'],
  tool: {
    title: 'Little killer',
    gesture: 'outside',
    typed: { field: 'sum', most: (size) => size * size },
    chosen: { field: 'step', choices: stepsFrom },
    takesCorners: true,
  },
  name: ({ sum }) => `little killer of ${sum}`,
  says: () => 'A number with an arrow outside the grid is the sum of that diagonal, where digits may repeat.',
  conditions: (rule, square) => [
    weightedSum(
      cellsOf(rule, square).map((cell) => [cell, 1]),
      rule.sum,
    ),
  ],
  draw({ outside: [row, column], step: [down, right], sum }) {
    const [at, first] = [centreOfPlace([row, column]), centreOfPlace([row + down, column + right])];
    const [tail, tip] = [towards(at, first, 0.36), towards(at, first, 0.62)];
    return [
      { type: 'label', at, text: String(sum), height: 0.42, ink: 'ink' },
      { type: 'line', points: [tail, tip], width: 0.035, ink: 'ink' },
      { type: 'line', points: arrowHead(tail, tip, 0.11), width: 0.035, ink: 'ink' },
    ];
  },
  fault: (rule, square) => (cellsOf(rule, square).length > 0 ? undefined : 'must point into the grid, from outside it'),
};

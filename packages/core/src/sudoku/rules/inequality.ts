// Rules that say which of two neighbours is the greater. Each is drawn as a sign that points at the lesser.
import { capitalised } from '../../words.ts';
import type { Cell } from '../cell.ts';
import type { Digit } from '../digit.ts';
import type { GreaterThan, Maximum, Minimum } from '../rule.ts';
import { arrowHead, centreOf, filledCell, type Shape, towards } from '../shape.ts';
import type { Square } from '../square.ts';
import type { Variant } from '../variant.ts';
import type { RuleKind } from './kind.ts';
import { eachPair } from './pairs.ts';

function exceeds(one: Digit, other: Digit): boolean {
  return one > other;
}

/** A sign whose tip lies `reach` from the centre of the greater cell. */
function signOf(square: Square, pair: readonly Cell[], reach: number, length: number): Shape {
  const [greater, lesser] = pair.map((cell) => centreOf(square, cell));
  const points = arrowHead(greater, towards(greater, lesser, reach), length);
  return { type: 'line', points, width: 0.035, ink: 'ink', isOver: true };
}

export const greaterThan: RuleKind<GreaterThan> = {
  word: 'greater-than',
  fields: ['cells'],
  tool: {
    title: 'Greater than',
    gesture: 'edge',
    how: 'Tap the greater cell near the edge, or drag from it to the lesser.',
    isDirected: true,
  },
  name: ({ cells }, { cellName }) => `sign that ${cells.map(cellName).join(' is greater than ')}`,
  says: () => 'A sign between two cells points at the smaller digit.',
  conditions: ({ cells }) => eachPair([cells], exceeds),
  draw: ({ cells }, square) => [signOf(square, cells, 0.59, 0.18)],
  fault: ({ cells }, square) =>
    cells.length === 2 && square.beside(cells[0]).includes(cells[1])
      ? undefined
      : 'must lie between two cells that share a side',
};

/** A marked cell with each neighbour that is not marked alike, the greater first. */
function pairsOf({ type, cell }: Maximum | Minimum, square: Square, { rules }: Variant): Cell[][] {
  return square
    .beside(cell)
    .filter((other) => !rules.some((rule) => rule.type === type && rule.cell === other))
    .map((other) => (type === 'maximum' ? [cell, other] : [other, cell]));
}

function extreme(word: string, says: string, reach: number): RuleKind<Maximum | Minimum> {
  return {
    word,
    fields: ['cell'],
    tool: { title: capitalised(word), gesture: 'cell' },
    name: ({ cell }, { cellName }) => `${word} at ${cellName(cell)}`,
    says: () => says,
    conditions: (rule, square, variant) => eachPair(pairsOf(rule, square, variant), exceeds),
    draw: (rule, square, variant) => [
      filledCell(square, rule.cell, 'shade'),
      ...pairsOf(rule, square, variant).map((pair) => signOf(square, pair, reach, 0.09)),
    ],
  };
}

export const maximum = /* @__PURE__ */ extreme(
  'maximum',
  'A shaded cell whose signs point outwards is greater than each neighbour that they point at.',
  0.45,
);

export const minimum = /* @__PURE__ */ extreme(
  'minimum',
  'A shaded cell whose signs point inwards is less than each neighbour that they point from.',
  0.65,
);

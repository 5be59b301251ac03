import { outlinesOf, type Shape } from '../shape.ts';
import type { ExtraRegion } from '../rule.ts';
import type { RuleKind } from './kind.ts';

export const extraRegion: RuleKind<ExtraRegion> = {
  word: 'extra-region',
  fields: ['cells'],
  tool: { title: 'Extra region', gesture: 'cells', isScattered: true },
  name: () => 'extra region',
  says: () => 'No digit repeats in a shaded region.',
  conditions: ({ cells }, square) => [
    { type: 'distinct', cells, name: `the extra region at ${square.cellName(Math.min(...cells))}` },
  ],
  // Cell by cell, since a region may have a hole; the outline tells two that touch apart.
  draw: ({ cells }, square) => [
    ...cells.map((cell): Shape => ({ type: 'area', points: outlinesOf(square, [cell])[0], ink: 'shade' })),
    ...outlinesOf(square, cells, 0.05).map((points): Shape => ({
      type: 'line',
      points,
      width: 0.03,
      ink: 'grey',
      isClosed: true,
    })),
  ],
};

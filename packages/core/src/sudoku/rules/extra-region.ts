import { shadedShape } from '../shape.ts';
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
  draw: ({ cells }, square) => shadedShape(square, cells, 'grey'),
};

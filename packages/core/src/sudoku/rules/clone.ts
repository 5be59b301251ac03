import type { Clone } from '../rule.ts';
import { centreOf, shadedShape, type Shape } from '../shape.ts';
import type { Variant } from '../variant.ts';
import type { RuleKind } from './kind.ts';
import { equalPairs } from './pairs.ts';

/** Far from the letters of digits, and of other rules. */
const LETTERS = 'hjkmnqstuwyz';

function numberOf(rule: Clone, { rules }: Variant): number {
  return rules.filter(({ type }) => type === 'clone').indexOf(rule);
}

/** The letter that marks both shapes of a clone. */
export function cloneLetter(rule: Clone, variant: Variant): string {
  return LETTERS[numberOf(rule, variant) % LETTERS.length];
}

export const clone: RuleKind<Clone> = {
  word: 'clone',
  fields: ['cells', 'copy'],
  tool: {
    title: 'Clone',
    gesture: 'cells',
    how: 'Draw a shape, then its copy in the same order, and press Finish.',
    isScattered: true,
    fieldsOf: ({ cells }) => ({
      cells: cells.slice(0, (cells.length + 1) >> 1),
      copy: cells.slice((cells.length + 1) >> 1),
    }),
    traceOf: ({ cells, copy }) => ({ cells: [...cells, ...copy] }),
  },
  name: ({ cells }, { cellName }) => `clone from ${cellName(cells[0])}`,
  says: () => 'Two shaded shapes with the same small letter hold the same digits in the same places.',
  conditions: ({ cells, copy }) => equalPairs(cells.map((cell, at) => [cell, copy[at]])),
  draw(rule, square, variant) {
    const [number, text] = [numberOf(rule, variant), cloneLetter(rule, variant)];
    // A shape may be part of several clones, so each has its letter in another of the cells.
    return [rule.cells, rule.copy].flatMap((cells): Shape[] => {
      const [x, y] = centreOf(square, cells[number % cells.length]);
      return [
        ...shadedShape(square, cells, 'teal'),
        { type: 'label', at: [x + 0.34, y - 0.32], text, height: 0.22, ink: 'ink' },
      ];
    });
  },
  fault: ({ cells, copy }) => (cells.length === copy.length ? undefined : 'needs two shapes of as many cells'),
};

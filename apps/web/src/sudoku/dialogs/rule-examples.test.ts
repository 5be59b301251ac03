import { explain } from '@deduce/coach';
import { boxedVariant, faultOf, positionOf } from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { RULE_EXAMPLES } from './rule-examples.ts';

test.each(RULE_EXAMPLES)('$name is unique only by its rules, and hints solve it', ({ setup }) => {
  const puzzle = positionOf(setup);
  const { givens, variant } = puzzle;
  expect(faultOf(variant)).toBeUndefined();
  expect(judge({ variant, givens }).status).toBe('unique');
  expect(judge({ variant: boxedVariant(variant.size), givens }).status).toBe('multiple');
  expect(new Set(explain(puzzle).map(({ kind }) => kind))).toEqual(new Set(['step']));
});

import { explain } from '@deduce/coach';
import { boxedVariant, faultOf, geometryOf, positionOf } from '@deduce/core/sudoku';
import { judgeIn } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { RULE_EXAMPLES } from './rule-examples.ts';

test.each(RULE_EXAMPLES)('$name is unique only by its rules, and hints solve it', ({ setup }) => {
  const puzzle = positionOf(setup);
  const { givens, variant } = puzzle;
  expect(faultOf(variant)).toBeUndefined();
  expect(judgeIn(geometryOf(variant), givens).status).toBe('unique');
  expect(judgeIn(geometryOf(boxedVariant(variant.size)), givens).status).toBe('multiple');
  expect(new Set(explain(puzzle).map(({ kind }) => kind))).toEqual(new Set(['step']));
});

import { expect, test } from 'vitest';
import { valueOf } from '../result.ts';
import type { Drawing } from './drawing.ts';
import { withExtras } from './extras.ts';
import { drawnOn } from './spoken.ts';
import { boxedVariant } from './variant.ts';

// prettier-ignore
test.each<[Drawing, object]>([
  [{ type: 'line', points: [[0.5, 0.5], [2.5, 2.5]], width: 0.2, colour: '#33cc33' }, { 0: 'green line', 5: 'green line', 10: 'green line' }],
  [{ type: 'circle', at: [1, 0.5], width: 0.3, height: 0.3, fill: '#ffffff' }, { 0: 'white circle at the right', 1: 'white circle at the left' }],
  [{ type: 'text', at: [1.5, -0.5], height: 0.5, text: '12' }, { 1: 'text “12” outside at the top' }],
  [{ type: 'cage', cells: [2, 3], text: 'A' }, { 2: 'drawn cage “A”', 3: 'drawn cage “A”' }],
  [{ type: 'shade', cells: [15], fill: '#dddddd' }, { 15: 'grey shading' }],
])('a drawing is said in the cells that it is on: %#', (drawing, expected) => {
  const names = drawnOn({ ...boxedVariant(4), about: valueOf(withExtras({}, { drawings: [drawing] }, 4)) });
  expect(Object.fromEntries(names.flatMap((each, cell) => each.map((name) => [cell, name])))).toEqual(expected);
});

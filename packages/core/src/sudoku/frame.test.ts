import { expect, test } from 'vitest';
import { linesOf, marginsOf } from './frame.ts';
import { drawRules } from './presentation.ts';
import { rimOf } from './shape.ts';
import { boxedVariant } from './variant.ts';

test('borders run between regions, and the other lines within them', () => {
  const variant = { ...boxedVariant(4), regions: [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3] };
  const across = (areBorders) => linesOf(variant, areBorders).filter(([[, y], [, toY]]) => y === 1 && toY === 1);
  expect([true, false].map((areBorders) => across(areBorders).map(([[from], [to]]) => `${from}-${to}`))).toEqual([
    ['0-1', '2-3'],
    ['1-2', '3-4'],
  ]);
  expect(linesOf(boxedVariant(9), true).map(String)).toEqual(['0,3,9,3', '0,6,9,6', '3,0,3,9', '6,0,6,9']);
});

test('a clue at one side widens the square, and the grid stays centred the other way', () => {
  const shapes = drawRules(boxedVariant(9, [{ type: 'sandwich', outside: [3, -1], sum: 12 }]));
  expect(marginsOf(shapes, 9, 1)).toEqual({ ring: 1, left: 1, top: 0.5 });
});

test('a dot on the rim has room for its outer half', () => {
  const dot = { type: 'area', points: rimOf(0.18, [0.5, 0]), ink: 'ink' };
  expect(marginsOf([dot], 9, 1).top).toBeGreaterThan(0.18);
});

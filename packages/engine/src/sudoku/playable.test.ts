import { geometryOf, gridOf, puzzleOf, shapesOf } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { playableOf } from './playable.ts';

const SOLUTION = '1234341221434321';
const playable = (parts: string, givens = '1000-0000-0000-0000') =>
  playableOf(puzzleOf(`sudoku4/${parts}/givens:${givens}`));

test('a sort of rule that the stated solution breaks is only drawn', () => {
  const rules = 'cage:r1c1r1c2:3/thermometer:r1c4r1c3/thermometer:r2c1r2c2';
  const { variant } = playable(`prose:Thermometers%20may%20fall/solution:${SOLUTION}/${rules}`)!;
  expect(variant.rules.map(({ type }) => type)).toEqual(['cage']);
  expect(variant.about?.lacks).toBe('its own thermometer rule');
  expect(shapesOf(variant)).toHaveLength(
    shapesOf(puzzleOf(`sudoku4/${rules}/givens:0000-0000-0000-0000`).variant).length,
  );
  expect(geometryOf(variant).isWon(gridOf(SOLUTION))).toBe(true);
  expect(geometryOf(variant).isWon(gridOf('1234341223414123'))).toBe(false);
});

test('with no solution stated, the marks that may be why there is none are only drawn', () => {
  const rules = 'odd:r4c4/thermometer:r1c2r1c1';
  expect(playable(`prose:Other/${rules}`)?.variant.rules).toEqual([{ type: 'odd', cell: 15 }]);
  expect(playable(rules)).toBeUndefined();
});

test('rules that fit are kept, and a stale solution gives way to the only one', () => {
  expect(playable(`prose:Usual/solution:${SOLUTION}/cage:r1c1r1c2:3`)).toBeUndefined();
  expect(playable(`prose:Usual/solution:${SOLUTION}`, '1234-3412-2341-0000')?.variant.about).toEqual({
    prose: 'Usual',
  });
});

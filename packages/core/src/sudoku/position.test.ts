import { expect, test } from 'vitest';
import { positionOf, puzzleOf } from './position.ts';
import { score } from './score.ts';

const TEXT = '12..34..........';
const position = positionOf(TEXT);

test('a text, a puzzle, a position and bare cells mean the same', () => {
  const { variant, givens } = position;
  for (const same of [TEXT, { variant, givens }, position, givens]) expect(positionOf(same)).toEqual(position);
  expect(positionOf(position)).toBe(position);
});

test.each([
  ['nothing', undefined],
  ['null', null],
  ['a number', 5],
  ['a list of characters', TEXT.split('')],
  ['what `generate` returns', { puzzle: position, solution: position.grid }],
  ['a position that has been through JSON', JSON.parse(JSON.stringify(position))],
  ['a position whose grid is text', { ...position, grid: TEXT }],
  ['givens with no variant', { givens: position.givens }],
])('%s is refused, and never scored', (_, value) => {
  for (const call of [puzzleOf, positionOf, score]) expect(() => call(value)).toThrow('this is not a puzzle');
});

test('cells that do not fill the grid are refused', () => {
  expect(() => score(new Uint8Array(80))).toThrow('80 cells, need 81');
  expect(() => score({ ...position, grid: new Uint8Array(81) })).toThrow('81 cells, need 16');
});

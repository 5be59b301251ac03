import { digitSet, gridOf, startPosition } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { makeLink, parseLink } from './link.ts';

const position = startPosition(gridOf(`1${'.'.repeat(80)}`));

test('a link carries notes, and says nothing of them when there are none', () => {
  const none = new Uint16Array(81);
  const noted = { ...position, notes: none.with(1, digitSet([2, 9])).with(80, digitSet([5])) };
  expect(makeLink(noted)).toBe(`${makeLink(position)}&notes=1229-995`);
  expect(parseLink(makeLink(noted)).value).toEqual(noted);
  expect(parseLink(makeLink({ ...position, notes: none })).value).toStrictEqual(position);
});

test('damaged notes are named', () => {
  expect(parseLink(`${makeLink(position)}&notes=12`).error).toContain('notes are damaged');
});

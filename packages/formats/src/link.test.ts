import { digitSet, gridOf, positionOf, startPosition } from '@deduce/core/sudoku';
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

test.each([
  `sudoku9/title:50%25%20%2F%20%26%20%C3%A9/anti-king/givens:1${'00000000-0'.repeat(8)}00000000`,
  `sudoku16/cage:r16c15r16c16:31/givens:G${`${'0'.repeat(15)}-0`.repeat(15)}${'0'.repeat(15)}`,
])('a link carries any puzzle with its progress, and never as "p=": %#', (setup) => {
  const start = positionOf(setup);
  const highest = start.variant.size;
  const played = {
    ...start,
    grid: start.grid.with(1, highest),
    struck: start.struck.with(-1, digitSet([1, highest])),
    notes: start.struck.with(2, digitSet([2])),
  };
  expect(makeLink(start)).toBe(`#/sudoku?v=${setup}`);
  expect(parseLink(makeLink(played)).value).toEqual(played);
  expect(parseLink(`#/sudoku?v=${encodeURIComponent(setup)}`).value).toEqual(start);
});

test('a link to a puzzle with a faulty structure is refused', () => {
  expect(parseLink('#/sudoku?v=sudoku4/cage:r1c1r1c2:9/givens:0000-0000-0000-0000').error).toContain('r1c1 r1c2');
});

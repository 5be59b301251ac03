// The pictures in `testing/pictures/` have been looked at. After a change, run with `-u` and look at them again.
import { valueOf } from '@deduce/core';
import {
  boxedVariant,
  type Drawing,
  type Extras,
  geometryOf,
  type Rule,
  rulesOn,
  withExtras,
} from '@deduce/core/sudoku';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { makeBook } from './book/book.ts';
import { makePng } from './paint/png.ts';
import { makeSvg } from './paint/svg.ts';
import { pictureOf } from './picture.ts';
import { EVERY_RULE, puzzleOf, RULES, textsOf, TYPEFACE } from './testing/samples.ts';
import { unseenRulesOf } from './words.ts';

// prettier-ignore
const DRAWINGS: Drawing[] = [
  { type: 'shade', cells: [0, 1, 6], fill: '#ffe060' },
  { type: 'line', points: [[0.5, 2.5], [2.5, 2.5], [4.5, 4.5]], width: 0.2, colour: '#33aa55' },
  { type: 'arrow', points: [[5.5, 0.5], [5.5, 2.5]], width: 0.05, colour: '#000000' },
  { type: 'circle', at: [3.5, 0.5], width: 0.8, height: 0.8, fill: '#ffffff', colour: '#000000' },
  { type: 'circle', at: [2, 1.5], width: 0.3, height: 0.3, fill: '#000000' },
  { type: 'box', at: [0.5, 5.5], width: 0.6, height: 0.6, angle: 45, fill: '#88ccff', colour: '#000000' },
  { type: 'cage', cells: [25, 26, 32], text: 'A' },
  { type: 'text', at: [-0.5, 1.5], height: 0.5, text: '<b>', angle: -90, colour: '#000000' },
];
const MARKS: Rule[] = [
  { type: 'cage', cells: [14, 15, 16], sum: 9 },
  { type: 'thermometer', cells: [28, 29, 35] },
];

function drawn(extras: Extras, rules: Rule[] = MARKS) {
  return puzzleOf({ ...boxedVariant(6, rules), about: valueOf(withExtras({ prose: 'Own rules.' }, extras, 6)) });
}

const fog = { lit: [0, 1, 2, 6, 7, 8, 12, 13, 14, 19, 20] };

test.each([
  ['drawings', drawn({ drawings: DRAWINGS })],
  ['fog', drawn({ drawings: DRAWINGS, fog })],
  ['rules', EVERY_RULE],
])('the picture of %s is as it was', async (name, puzzle) => {
  const picture = pictureOf(puzzle, TYPEFACE);
  // The words below the grid are tested as text.
  const marks = picture.marks.filter((mark) => mark.type !== 'text' || mark.at[1] < picture.width);
  const svg = makeSvg({ ...picture, height: picture.width, marks });
  expect(svg).not.toContain('<b>');
  await expect(svg).toMatchFileSnapshot(`testing/pictures/${name}.svg`);
});

test('a PNG has a setter’s colours', () => {
  const { width, channels, data } = decode(
    makePng(pictureOf(drawn({ drawings: DRAWINGS.slice(0, 1) }), TYPEFACE), 120),
  );
  const at = channels * (8 * width + 8);
  expect([...data.subarray(at, at + 3)]).toEqual([255, 227, 115]);
});

test('a book’s page has the setter’s words, and nothing that is under fog', () => {
  const first = (puzzle) => {
    const options = { paper: { width: 432, height: 648 } };
    return valueOf(makeBook([{ puzzles: [puzzle] }], options, TYPEFACE)).page(1);
  };
  const puzzle = drawn({ drawings: DRAWINGS, fog });
  const twin = drawn({ drawings: DRAWINGS.toSpliced(2, 2), fog }, [MARKS[0], { type: 'odd', cell: 35 }]);
  const page = first(puzzle);
  expect(textsOf(page).join(' ')).toContain('Own rules.');
  expect(makeSvg(first({ ...twin, givens: twin.givens.with(34, 1) }))).toBe(makeSvg(page));
});

test.each(Object.values(RULES))('$type is either named in a cell, for a screen reader, or stated in words', (rule) => {
  const geometry = geometryOf(boxedVariant(9, [rule]));
  const isNamed = geometry.cells.some((cell) => rulesOn(geometry, cell).includes(rule));
  expect(unseenRulesOf(geometry.variant)).toHaveLength(isNamed ? 0 : 1);
});

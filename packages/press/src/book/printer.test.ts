// The figures here are KDP's, and are written out so that a change to ours is noticed.
import { boxedVariant, CLASSIC, puzzleOf as parsePuzzle, ruleReference } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { marginsOf, reachOf } from '../testing/measure.ts';
import { puzzleOf, RULES, textsOf, TYPEFACE } from '../testing/samples.ts';
import { makeBook } from './book.ts';
import { glossaryOf } from './glossary.ts';
import { parsePaper } from './paper.ts';
import { STOCKS } from './printer.ts';
import { workedExampleOf } from './worked.ts';

const JIGSAW = { ...boxedVariant(4), regions: [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3] };
const KILLER = boxedVariant(9, [RULES.cage]);
const KINDS = [
  ...Object.values(RULES).map((rule) => boxedVariant(9, [rule])),
  ...[4, 5, 6, 9, 12, 16].map((size) => boxedVariant(size)),
  boxedVariant(9, [{ type: 'candidates', cell: 0, digits: [1, 2, 3, 4, 5, 6, 7, 8, 9] }]),
  boxedVariant(9, [RULES.quadruple, RULES.sandwich]),
  boxedVariant(16, [{ type: 'cage', cells: [0, 1], sum: 20 }]),
  JIGSAW,
];

function bookOf(variants, options) {
  const puzzles = variants.map((variant) => ({ ...puzzleOf(variant), level: 'diabolical' }));
  return makeBook([{ name: 'All', puzzles }], { paper: parsePaper('6x9').value, title: 'Title', ...options }, TYPEFACE)
    .value;
}
const pagesOf = (book) => Array.from({ length: book.pageCount }, (_, index) => book.page(index + 1));
const times = (count, variant = CLASSIC) => Array(count).fill(variant);
const typeOf = (marks) => Math.min(...marks.filter(({ glyphs }) => glyphs?.length > 0).map(({ size }) => size));

test('every mark of a book of every kind is within a printer’s limits', () => {
  const book = bookOf(KINDS, { solutions: true, imprint: 'One\n\nTwo', introduction: 'Hello' });
  expect(book.warnings).toEqual([]);
  for (const [index, page] of pagesOf(book).entries()) {
    const margins = marginsOf(page);
    const faults = {
      type: typeOf(page.marks) < 7,
      line: page.marks.some(({ width }) => width < 0.75),
      tint: page.marks.some(({ grey }) => grey > 0.9 && grey < 1),
      margin: Math.min(...margins) < 36,
      gutter: margins[index % 2 === 0 ? 0 : 2] < 54,
    };
    expect(
      Object.keys(faults).filter((name) => faults[name]),
      `page ${index + 1}`,
    ).toEqual([]);
  }
});

test.each([
  [480, 0.75],
  [498, 0.875],
  [720, 1],
])('a book of %i puzzles, one to a page, has an inside margin of %f inch', (count, inches) => {
  const book = bookOf(times(count), { perPage: 1 });
  expect([book.warnings, marginsOf(book.page(7))[0], marginsOf(book.page(8))[2]]).toEqual([
    [],
    72 * inches,
    72 * inches,
  ]);
});

test('each limit that a book breaks is named, with the figure that its pages have', () => {
  expect(bookOf(times(2), {}).warnings).toEqual(['the book has 6 pages, and Amazon KDP prints no fewer than 24']);
  expect(bookOf(times(830), { perPage: 1, gutter: 0 }).warnings).toEqual([
    'the book has 836 pages, and Amazon KDP prints no more than 828',
    'the inside margin is 0.5 inch, and Amazon KDP asks for 0.875 at 836 pages; widen the gutter',
  ]);
  const crowded = bookOf(times(80, KILLER), { perPage: 4 });
  const smallest = Math.floor(10 * typeOf(crowded.page(crowded.firstPuzzlePage).marks)) / 10;
  expect(crowded.warnings).toEqual([expect.stringContaining(`type of ${smallest} points, and Amazon KDP asks for 7`)]);
  expect(bookOf(times(2), { title: undefined }).warnings).toEqual([]);
});

test.each([
  ['a4', undefined],
  ['letter', undefined],
  ['4x6', undefined],
  ['a6', '4.13 by 5.82'],
  ['legal', '8.5 by 14'],
  ['9x9', '9 by 9'],
])('a book on %s paper is named only if KDP has no such size', (name, size) => {
  expect(bookOf(times(24), { paper: parsePaper(name).value, perPage: 1 }).warnings).toEqual(
    size ? [`the paper is ${size} inches, and Amazon KDP prints 4 to 8.5 by 6 to 11.69`] : [],
  );
});

test('in a book, the lines between regions stand out from the others, which cannot be thinner', () => {
  const book = bookOf(times(2), {});
  const [thin, thick] = book.page(book.firstPuzzlePage).marks.filter(({ isRuled }) => isRuled);
  expect(thick.width / thin.width).toBeGreaterThan(3.5);
});

test.each([
  [72, 0.5, false],
  [84, undefined, false],
  [194, undefined, true],
])('the cover of %i puzzles has bleed, a clear barcode, and spine text only where it may', (count, inches, hasText) => {
  const book = bookOf(times(count), { perPage: 1, title: 'Égjy '.repeat(30), subtitle: 'More', author: 'Me' });
  const spine = 72 * (inches ?? book.pageCount * 0.002252);
  const { drawing, hasSpineText } = book.cover(inches ? spine : book.pageCount * STOCKS.white);
  expect([drawing.width, drawing.height, hasSpineText]).toEqual([expect.closeTo(882 + spine), 666, hasText]);
  const [ground, ...marks] = drawing.marks;
  expect(marginsOf({ ...drawing, marks: [ground] })).toEqual([0, 0, 0, 0]);
  expect(Math.min(...marginsOf({ ...drawing, marks }))).toBeGreaterThan(9 + 18);
  expect(typeOf(marks)).toBeGreaterThanOrEqual(7);
  const points = marks.flatMap(reachOf);
  const fromMiddle = points.map(([x]) => Math.abs(x - drawing.width / 2));
  expect(fromMiddle.filter((distance) => Math.abs(distance - spine / 2) < 4.5)).toEqual([]);
  expect(fromMiddle.some((distance) => distance < spine / 2)).toBe(hasText);
  expect(points.filter(([x, y]) => x < 441 && y > 657 - 72 * 1.45)).toEqual([]);
});

test('every sort of rule has a worked example', () => {
  const variants = ruleReference().map(({ example }) => parsePuzzle(`sudoku9/${example}`).variant);
  const lacking = [...glossaryOf([...variants, JIGSAW])].filter(
    ([, { samples }]) => workedExampleOf(samples) === undefined,
  );
  expect(lacking.map(([name]) => name)).toEqual([]);
});

test('an outside clue’s example leaves out few digits, and names a long list by what it lacks', () => {
  const [outside, cage] = ['x-sum:r0c2:27', 'cage:r1c1r1c2:9'].map((rule) =>
    workedExampleOf([parsePuzzle(`sudoku9/${rule}`).variant]),
  );
  expect(outside.figure.grid.filter(Boolean)).toHaveLength(6);
  expect(cage.sentence).toMatch(/could hold any digit but \d\. /);
});

test('a cage’s example asks for the digit that makes its sum', () => {
  const { figure, sentence } = workedExampleOf([KILLER]);
  const shown = RULES.cage.cells.map((cell) => figure.grid[cell]).filter(Boolean);
  expect(sentence).toContain(`the cell must hold ${15 - shown[0] - shown[1]}.`);
  expect(
    pagesOf(bookOf([KILLER], {}))
      .flatMap(textsOf)
      .join(' '),
  ).toContain(sentence);
});

import { boxedVariant, CLASSIC, ruleSentences } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { marginsOf } from '../testing/measure.ts';
import { EVERY_RULE, puzzleOf, RULES, textsOf, TYPEFACE } from '../testing/samples.ts';
import { makeBook } from './book.ts';
import { parseLength, parsePaper } from './paper.ts';
import { paragraphsOf } from './paragraphs.ts';

const some = (count, variant = CLASSIC) => Array.from({ length: count }, () => puzzleOf(variant));
function pagesOf(sections, { paper, ...options }) {
  const book = makeBook(sections, { paper: parsePaper(paper).value, ...options }, TYPEFACE).value;
  return Array.from({ length: book.pageCount }, (_, index) => book.page(index + 1));
}

const SECTIONS = [
  { name: 'Easy', puzzles: [...some(4), { ...puzzleOf(CLASSIC), solution: undefined }] },
  { name: 'Killer', puzzles: some(2, boxedVariant(9, [RULES.cage])) },
  { name: 'Mixed', puzzles: [4, 5, 6, 16].map((size) => puzzleOf(boxedVariant(size))) },
];

test('a puzzle keeps its number, and its caption comes from what is known of it', () => {
  const puzzles = [
    { number: 25, level: 'easy', rating: { value: 1.5 } },
    { number: 27, status: 'multiple', solution: undefined },
    { level: 'diabolical', rating: { value: 9.4, isOver: true } },
  ].map((known) => ({ ...puzzleOf(CLASSIC), ...known }));
  const texts = pagesOf([{ puzzles }], { paper: 'a4', title: 'Title', solutions: true }).flatMap(textsOf);
  expect(texts.filter((text) => /^(Puzzles?|Solution) \d|^easy|^several|^diabolical/.test(text)).join('|')).toBe(
    'Puzzles 25 to 28|Puzzle 25|easy, 1.5|Puzzle 27|several solutions|Puzzle 28|diabolical, over 9.4|Solution 25|Solution 28',
  );
});

test('a book’s contents and its references both ways name the right pages', () => {
  const pages = pagesOf(SECTIONS, { paper: '6x9', title: 'Title', solutions: true }).map(textsOf);
  const pageOf = (text) => pages.findIndex((texts, at) => at > 2 && texts.includes(text)) + 1;
  const after = (text, pattern) => {
    const texts = pages[pageOf(text) - 1];
    const own = texts.slice(texts.indexOf(text) + 1);
    const end = own.findIndex((each) => /^(Puzzle|Solution) \d/.test(each));
    return Number(
      own
        .slice(0, end < 0 ? undefined : end)
        .join('|')
        .match(pattern)?.[1],
    );
  };
  for (const number of [1, 2, 3, 4, 6, 7, 8, 9, 10, 11]) {
    expect(after(`Puzzle ${number}`, /Solution on page (\d+)/)).toBe(pageOf(`Solution ${number}`));
    expect(after(`Solution ${number}`, /page (\d+)/)).toBe(pageOf(`Puzzle ${number}`));
  }
  expect([after('Puzzle 5', /page (\d+)/), pageOf('Solution 5')]).toEqual([NaN, 0]);
  const opening = (name) =>
    pages.findIndex((texts, at) => at > 2 && texts[0] === name && (name === 'How to play' || texts.length < 9)) + 1;
  const starts = ['Easy', 'Killer', 'Mixed', 'Solutions'].map(opening);
  expect(pages[2].filter((text) => /^\d+$/.test(text)).map(Number)).toEqual([opening('How to play'), ...starts]);
  expect([...starts, pages.length + 1].map((page) => page % 2)).toEqual([1, 1, 1, 1, 1]);
});

test('sections within a part are in the contents and the running heads, after the author’s introduction', () => {
  const sections = ['Easy', 'Hard'].map((name) => ({ name, puzzles: some(3) }));
  const introduction = `<b>Dear</b> *reader* (\\),\r\n\r\n${'Word after word. '.repeat(300)}\r\nThe end`;
  const pages = pagesOf([{ name: 'Classic', sections }], { paper: '6x9', introduction }).map(textsOf);
  const pageOf = (text) => pages.findIndex((texts, at) => at > 2 && texts.includes(text)) + 1;
  expect(pages[2].join('|')).toBe(
    `Contents|Introduction|4|How to play|7|Classic|9|Easy · Puzzles 1 to 3|10|Hard · Puzzles 4 to 6|12`,
  );
  expect(['The end', 'How to play', 'Classic', 'Classic · Easy', 'Classic · Hard'].map(pageOf)).toEqual([
    6, 7, 9, 10, 12,
  ]);
  expect(pages[3][1]).toBe('<b>Dear</b> *reader* (\\),');
  expect(pages.flat().join(' ').match(/Word/g)).toHaveLength(300);
});

test('an introduction’s wrapped lines are joined, and its other lines kept', () => {
  const wrapped = 'These puzzles were made on long winter evenings\nby the fire, and are best solved in the same way:';
  expect(paragraphsOf(`\n${wrapped}\n- slowly\n\n\nYours,\nMe\n`)).toEqual([
    [wrapped.replace('\n', ' '), '- slowly'],
    ['Yours,', 'Me'],
  ]);
});

test.each([4, 6, 9])('large print of size %i at six to an A5 page has fewer, with whole words', (size) => {
  const puzzles = some(6, boxedVariant(size)).map((puzzle) => ({ ...puzzle, level: 'medium' }));
  const options = { paper: parsePaper('a5').value, largePrint: true, perPage: 6 };
  const book = makeBook([{ puzzles }], options, TYPEFACE).value;
  expect(book.warnings).toEqual(['6 puzzles on a page would be too small for large print, so pages have fewer']);
  const page = book.page(1);
  expect(page.marks.filter(({ glyphs, size: points }) => glyphs?.length > 0 && points < 16)).toEqual([]);
  expect(textsOf(page).slice(0, 2)).toEqual(['Puzzle 1', expect.stringMatching(/medium$/)]);
});

test('where no layout gives large print, the book says so', () => {
  const options = { paper: parsePaper('a6').value, largePrint: true };
  expect(makeBook([{ puzzles: some(1, boxedVariant(16)) }], options, TYPEFACE).value.warnings).toEqual([
    'even one to a page, some puzzles are too small for large print; choose larger paper',
  ]);
});

test('every page of solutions has as many as the largest grid allows', () => {
  const puzzles = [...some(17), puzzleOf(boxedVariant(16))];
  const counts = pagesOf([{ puzzles }], { paper: 'a4', solutions: true })
    .map((page) => textsOf(page).filter((text) => /^Solution \d/.test(text)).length)
    .filter(Boolean);
  expect(counts).toEqual([6, 6, 6]);
});

test.each([{ paper: '6x9' }, { paper: 'a5', perPage: 6, solutionsPerPage: 9 }, { paper: '11x8.5', largePrint: true }])(
  'long words stay within the mirrored margins of %o',
  (options) => {
    const long = 'Wonderfully long words '.repeat(9) + 'W'.repeat(70);
    const sections = [...SECTIONS, { name: long, puzzles: [{ ...puzzleOf(CLASSIC), label: long, caption: long }] }];
    const words = { title: long, subtitle: long, author: long, imprint: `${long}\n`.repeat(12) };
    const pages = pagesOf(sections, { ...options, ...words, solutions: true, gutter: 20 });
    for (const [index, page] of pages.entries()) {
      const least = index % 2 === 0 ? [56, 36, 36, 36] : [36, 36, 56, 36];
      expect(
        marginsOf(page).map((margin, side) => Math.min(margin, least[side])),
        `page ${index + 1}`,
      ).toEqual(least);
    }
  },
);

test('large print has no type below 16 points, and no digit below 18', () => {
  for (const paper of ['a4', 'letter', '6x9']) {
    const pages = pagesOf([{ puzzles: some(5) }], { paper, title: 'Large', largePrint: true, solutions: true });
    const texts = pages.flatMap(({ marks }) => marks.filter(({ glyphs }) => glyphs?.length > 0));
    expect(Math.min(...texts.map(({ size }) => size))).toBe(16);
    const answers = pages.findLast((page) => textsOf(page).includes('Solution 5'));
    expect(answers.marks.filter(({ glyphs, size }) => glyphs?.length === 1 && size >= 18).length).toBeGreaterThan(80);
  }
});

test('plain sheets have four puzzles or twelve solutions, and nothing else but the page’s number', () => {
  const puzzles = some(13).map((puzzle) => ({ ...puzzle, caption: 'easy, 1.2' }));
  const pages = pagesOf([{ puzzles }], { paper: 'a4', solutions: true }).map(textsOf);
  const words = pages.map((texts) => texts.filter((text) => text.length > 1));
  expect(words.map(({ length }) => length)).toEqual([8, 8, 8, 2, 12, 1]);
  expect([words[3], pages[3].at(-1)]).toEqual([['Puzzle 13', 'easy, 1.2'], '4']);
});

test('a sheet states every rule of its puzzle, and names no colour', () => {
  const colours = /\b(?:purple|green|blue|red|orange|yellow|teal|pink)\b/;
  const text = textsOf(pagesOf([{ puzzles: [EVERY_RULE] }], { paper: 'a4' })[0]).join(' ');
  const [coloured, others] = [true, false].map((is) =>
    ruleSentences(EVERY_RULE.variant).filter((sentence) => colours.test(sentence) === is),
  );
  expect(others.filter((sentence) => !text.includes(sentence))).toEqual([]);
  expect(text).not.toMatch(colours);
  expect(text.match(/hollow line|dark line|grey line marked/g)).toHaveLength(coloured.length);
});

test('a book of one kind says that not every dot is given', () => {
  const puzzles = some(1, boxedVariant(9, [RULES['white-dot']]));
  expect(pagesOf([{ puzzles }], { paper: '6x9', title: 'Title' }).flatMap(textsOf)).toContain(
    'Not all dots are necessarily given.',
  );
});

test('sizes are in inches, or end in mm', () => {
  const sides = (text) => Object.values(parsePaper(text).value ?? {}).map(Math.round);
  expect(
    ['6x9', '6inX9in', 'A5', '148x210mm', '148mm×8', '148x210', '6', '6x9x2', 'x', 'constructor'].map(sides),
  ).toEqual([[432, 648], [432, 648], [420, 595], [420, 595], [420, 576], [], [], [], [], []]);
  expect(['.5', '25.4mm', '-1', '1cm'].map((text) => parseLength(text).value)).toEqual([36, 72, undefined, undefined]);
});

test('the contents of a book without sections name its puzzles once', () => {
  const contents = textsOf(pagesOf([{ puzzles: some(3) }], { paper: '6x9', title: 'Title' })[2]);
  expect(contents.filter((text) => text.startsWith('Puzzles'))).toEqual(['Puzzles 1 to 3']);
});

test('a cage without a sum is not said to have one, and given candidates make a sukaku', () => {
  const variant = boxedVariant(9, [
    { type: 'cage', cells: [0, 1] },
    { type: 'candidates', cell: 2, digits: [1, 2] },
  ]);
  const text = textsOf(pagesOf([{ puzzles: some(1, variant) }], { paper: 'a4' })[0]).join(' ');
  expect(text).toMatch(/killer, sukaku.*even one with no sum/);
  expect(text).not.toContain('add up');
});

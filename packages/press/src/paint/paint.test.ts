import { inflateSync } from 'node:zlib';
import { boxedVariant, CLASSIC } from '@deduce/core/sudoku';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { makeBook } from '../book/book.ts';
import { pictureOf } from '../picture.ts';
import { EVERY_RULE, fontFile, FONTS, puzzleOf, RULES, textsOf, TYPEFACE } from '../testing/samples.ts';
import { Face } from '../type/face.ts';
import { typefaceOf } from '../type/typeface.ts';
import { Bitmap } from './bitmap.ts';
import { makePdf } from './pdf.ts';
import { makePng } from './png.ts';
import { makeSvg } from './svg.ts';

test('a pixel is as dark as the share of it that is covered, and a loop turned the other way is a hole', () => {
  const bitmap = new Bitmap(4, 1);
  const box = (left, right) => [
    [left, -1],
    [right, -1],
    [right, 2],
    [left, 2],
  ];
  bitmap.fill([box(0.5, 9), box(1, 2), box(3, 2)], 0);
  expect([...bitmap.pixels]).toEqual([128, 0, 255, 0]);
});

test.each([4, 5, 9, 16])('a PNG of size %i has ink in just the cells that are given', (size) => {
  const puzzle = puzzleOf(boxedVariant(size));
  const { width, height, data } = decode(makePng(pictureOf(puzzle, TYPEFACE), 400));
  const inked = [...puzzle.givens].map((_, cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)].map((at) => Math.round(6 + ((at + 0.5) * 388) / size));
    const reach = Math.floor(100 / size);
    const rows = Array.from({ length: 2 * reach }, (_, row) => (y - reach + row) * width + x);
    return rows.some((centre) => data.subarray(centre - reach, centre + reach).some((level) => level < 128));
  });
  expect([width, height, inked]).toEqual([400, 400, [...puzzle.givens].map(Boolean)]);
});

test('every rule shows in a picture, as a mark or in words, and an SVG needs no font', () => {
  const svgs = [[], ...Object.values(RULES).map((rule) => [rule])].map((rules) =>
    makeSvg(pictureOf(puzzleOf(boxedVariant(9, rules)), TYPEFACE)),
  );
  expect(new Set(svgs).size).toBe(svgs.length);
  expect(svgs.join()).not.toMatch(/<text|font|NaN|undefined/);
  expect(textsOf(pictureOf(EVERY_RULE, TYPEFACE)).join(' ')).toContain('a knight’s move');
});

test('shading hides no line', () => {
  const { marks } = pictureOf(puzzleOf(boxedVariant(9, [RULES.diagonal, RULES.windoku])), TYPEFACE);
  expect(marks.slice(0, 5).map(({ type }) => type)).toEqual(['area', 'area', 'area', 'area', 'lines']);
});

test('a font says what it lacks, and one that cannot be embedded is refused', () => {
  expect(TYPEFACE.regular.lacks('Łódź\nΕλλάδα Ёж e\u0301\u200D 数独数')).toEqual(['数', '独']);
  const files = [fontFile('WOFF2/TTF/SourceSans3-Black.ttf.woff2'), FONTS[0].subarray(0, 9000), Uint8Array.of(1)];
  expect(files.map((bytes) => Face.open(bytes).ok)).toEqual([false, false, false]);
});

test('a PDF’s text reads back through its own subsets, in a preferred font too', async () => {
  const typeface = typefaceOf(...FONTS, Face.open(fontFile('OTF/SourceSans3-Black.otf')).value);
  const options = { paper: { width: 432, height: 648 }, title: 'Łódź Ёж Ωfi' };
  const pieces = [];
  for await (const piece of makePdf(makeBook([{ puzzles: [puzzleOf(CLASSIC)] }], options, typeface).value))
    pieces.push(piece);
  const pdf = Buffer.concat(pieces).toString('latin1');
  expect(pdf.match(/(?<=FontName \/[A-Z]{6}\+)\S+|FontFile\d/g)).toEqual([
    'SourceSans3-Black',
    'FontFile3',
    'SourceSans3-Semibold',
    'FontFile2',
  ]);
  expect(pdf.length).toBeLessThan(30_000);
  const streams = pdf
    .match(/(?<=\nstream\n)x[^]+?(?=\nendstream)/g)
    .map((each) => String(inflateSync(Buffer.from(each, 'latin1'))));
  const map = streams.find((stream) => stream.includes('beginbfchar'));
  const codes = [...streams[0].matchAll(/<(\w+)>Tj/g)].flatMap(([, string]) => string.match(/..../g));
  const units = codes.flatMap((code) => map.match(`\n<${code}> <(\\w+)>`)[1].match(/..../g));
  expect(String.fromCharCode(...units.map((unit) => parseInt(unit, 16)))).toBe(options.title);
});

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { boxedVariant, boxHeightOf, type Rule, type Variant } from '@deduce/core/sudoku';
import type { Drawing } from '../drawing.ts';
import type { Puzzle } from '../puzzle.ts';
import { typefaceOf } from '../type/typeface.ts';

export function fontFile(path: string): Uint8Array {
  return readFileSync(createRequire(import.meta.url).resolve(`source-sans/${path}`));
}

export const FONTS = [
  fontFile('WOFF/TTF/SourceSans3-Regular.ttf.woff'),
  fontFile('WOFF/TTF/SourceSans3-Semibold.ttf.woff'),
] as const;

export const TYPEFACE = typefaceOf(...FONTS);

/** A puzzle to look at, with about a third of its cells given. Its digits obey only the rules of a plain grid. */
export function puzzleOf(variant: Variant): Puzzle {
  const { size } = variant;
  const height = boxHeightOf(size);
  const solution = Uint8Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    return (((row % height) * (size / height) + Math.floor(row / height) + cell) % size) + 1;
  });
  return { variant, solution, givens: solution.map((digit, cell) => ((cell * cell) % 7 === 1 ? digit : 0)) };
}

/** One of every type of rule, on a grid of nine. */
export const RULES: { [Type in Rule['type']]: Extract<Rule, { type: Type }> } = {
  diagonal: { type: 'diagonal', slope: 'falling' },
  windoku: { type: 'windoku' },
  'extra-region': { type: 'extra-region', cells: [57, 58, 66, 67, 75] },
  'anti-knight': { type: 'anti-knight' },
  'anti-king': { type: 'anti-king' },
  'non-consecutive': { type: 'non-consecutive' },
  odd: { type: 'odd', cell: 8 },
  even: { type: 'even', cell: 6 },
  renban: { type: 'renban', cells: [27, 28, 29, 39] },
  palindrome: { type: 'palindrome', cells: [36, 37, 47, 48] },
  thermometer: { type: 'thermometer', cells: [13, 22, 23, 24] },
  whispers: { type: 'whispers', cells: [34, 43, 42, 41], gap: 5 },
  arrow: { type: 'arrow', bulb: [62], line: [62, 71, 79] },
  cage: { type: 'cage', cells: [0, 1, 9], sum: 15 },
  'white-dot': { type: 'white-dot', cells: [63, 64], gap: 1 },
  'black-dot': { type: 'black-dot', cells: [72, 73], factor: 3 },
  'negative-ratio': { type: 'negative-ratio' },
  xv: { type: 'xv', cells: [2, 3], mark: 'X' },
  'negative-xv': { type: 'negative-xv' },
  'little-killer': { type: 'little-killer', outside: [-1, 4], step: [1, 1], sum: 23 },
  sandwich: { type: 'sandwich', outside: [3, -1], sum: 12 },
  candidates: { type: 'candidates', cell: 54, digits: [2, 5, 7] },
  'disjoint-groups': { type: 'disjoint-groups' },
  'global-entropy': { type: 'global-entropy' },
  indexer: { type: 'indexer', cell: 18, index: 'column' },
  clone: { type: 'clone', cells: [4], copy: [80] },
  maximum: { type: 'maximum', cell: 16 },
  minimum: { type: 'minimum', cell: 70 },
  'slow-thermometer': { type: 'slow-thermometer', cells: [19, 20, 21] },
  'region-sum': { type: 'region-sum', cells: [11, 12] },
  entropic: { type: 'entropic', cells: [17, 26, 35] },
  modular: { type: 'modular', cells: [31, 32, 33], modulus: 3 },
  zipper: { type: 'zipper', cells: [49, 50, 51] },
  nabner: { type: 'nabner', cells: [44, 53] },
  between: { type: 'between', cells: [59, 60, 61] },
  lockout: { type: 'lockout', cells: [76, 77, 78], gap: 4 },
  'double-arrow': { type: 'double-arrow', cells: [45, 55, 56] },
  'greater-than': { type: 'greater-than', cells: [68, 69] },
  quadruple: { type: 'quadruple', cells: [5, 6, 14, 15], digits: [1, 2, 2] },
  'x-sum': { type: 'x-sum', outside: [-1, 1], sum: 20 },
  skyscraper: { type: 'skyscraper', outside: [5, -1], count: 3 },
  'numbered-room': { type: 'numbered-room', outside: [7, -1], digit: 4 },
};

export const EVERY_RULE = puzzleOf(boxedVariant(9, Object.values(RULES)));

/** Each piece of text in a drawing, in the order that it is painted. */
export function textsOf({ marks }: Drawing): string[] {
  return marks
    .flatMap((mark) => (mark.type === 'text' ? [mark.glyphs.flatMap(({ glyph }) => glyph.codePoints)] : []))
    .map((codes) => String.fromCodePoint(...codes))
    .filter(Boolean);
}

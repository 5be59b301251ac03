import { boxRegions, extrasOf, makeGrid, makeSetup } from '@deduce/core/sudoku';
import LZString from 'lz-string';
import { expect, test } from 'vitest';
import { readPuzzles } from '../read/reader.ts';
import { makerFile, makerLink } from '../testing/setters.ts';

const FULL = '1234341221434321';
const file = (blocks, fields) => makerFile('1'.padEnd(16, '0'), blocks, fields);

function entryOf(text) {
  const { value } = readPuzzles(text);
  expect(value).toHaveLength(1);
  return value[0];
}

const variantOf = (blocks, fields) => entryOf(file(blocks, fields)).position.variant;
const lines = (type, fields) => ({ type, lines: [[0, 1, 2]], ...fields });
const clue = (type, outerCell, fields) => ({ type, clues: [{ outerCell, value: 3, ...fields }, { outerCell: 2 }] });
const dots = (type, value, fields) => ({ type, clues: [{ edge: 1, value }], ...fields });

test.each([
  [{ type: 10 }, 'diagonal:falling'],
  [{ type: 11 }, 'diagonal:rising'],
  [{ type: 12 }, 'anti-king'],
  [{ type: 13 }, 'anti-knight'],
  [{ type: 14 }, 'disjoint-groups'],
  [{ type: 15 }, 'non-consecutive'],
  [{ type: 16, groups: [0b11000, 0b100] }, 'global-entropy:2-34'],
  [{ type: 100, cells: [5] }, 'even:r2c2'],
  [{ type: 101, cells: [5] }, 'odd:r2c2'],
  [{ type: 102, cells: [5] }, 'maximum:r2c2'],
  [{ type: 103, cells: [5] }, 'minimum:r2c2'],
  [dots(200, 2, { negative: [1] }), 'white-dot:r1c1r1c2:2/non-consecutive'],
  [{ type: 201, clues: [{ edge: 13, value: 3 }], negative: [3] }, 'black-dot:r2c2r3c2:3/negative-ratio'],
  [dots(202, 5, { negative: [10, 5] }), 'xv:r1c1r1c2:V/negative-xv'],
  [{ type: 300, thermometers: [[0, 1], [7]] }, 'thermometer:r1c1r1c2'],
  [{ type: 300, thermometers: [[0, 1]], slow: true }, 'slow-thermometer:r1c1r1c2'],
  [
    {
      type: 301,
      cages: [
        { cells: [0, 1], value: 3 },
        { cells: [2, 3], value: 0 },
      ],
    },
    'cage:r1c1r1c2:3/cage:r1c3r1c4',
  ],
  [
    {
      type: 302,
      groups: [
        [0, 10],
        [1, 11],
      ],
    },
    'clone:r1c1r1c2:r3c3r3c4',
  ],
  [{ type: 303, clues: [{ corner: 7, digits: [2, 3] }] }, 'quadruple:r1c2r1c3r2c2r2c3:23'],
  [{ type: 305, cells: [0, 15] }, 'extra-region:r1c1r4c4'],
  [lines(400), 'renban:r1c1r1c2r1c3'],
  [lines(401, { minDifference: 2 }), 'whispers:r1c1r1c2r1c3:2'],
  [lines(402), 'palindrome:r1c1r1c2r1c3'],
  [lines(403), 'between:r1c1r1c2r1c3'],
  [lines(404, { singleRegionTotals: true }), 'region-sum:r1c1r1c2r1c3'],
  [lines(406, { groups: [0b10100, 0b1010] }), 'modular:r1c1r1c2r1c3:2'],
  [lines(406, { groups: [0b110, 0b11000] }), 'entropic:r1c1r1c2r1c3:12-34'],
  [lines(407), 'lockout:r1c1r1c2r1c3:2'],
  [{ type: 408, bulbsWithArrows: [{ bulbCells: [5], arrows: [[5, 6, 7]] }] }, 'arrow:r2c2:r2c2r2c3r2c4'],
  [lines(409), 'double-arrow:r1c1r1c2r1c3'],
  [clue(500, 3, { diagonal: 1 }), 'little-killer:r0c3:down-left:3'],
  [clue(500, 33, { diagonal: -1 }), 'little-killer:r5c3:up-left:3'],
  [clue(501, 1), 'sandwich:r0c1:3'],
  [clue(502, 6), 'x-sum:r1c0:3'],
  [clue(503, 11), 'skyscraper:r1c5:3'],
  [clue(504, 31), 'numbered-room:r5c1:3'],
  [{ type: 600, cells: [1] }, 'indexer:r1c2:row'],
  [{ type: 601, cells: [1] }, 'indexer:r1c2:column'],
])('reads %j', (block, rules) => {
  const text = file([block, { type: 1000, disabled: true }]);
  expect(makeSetup(entryOf(text).position)).toBe(`sudoku4/${rules}/givens:1000-0000-0000-0000`);
});

test('reads a link, its packed string and an indented file alike', () => {
  const text = file([{ type: 13 }], { name: 'Knights', author: 'Zoë', comment: 'No knight’s move.' });
  const link = makerLink(text);
  const { position } = entryOf(text);
  expect(position.variant.about).toEqual({ title: 'Knights', author: 'Zoë', prose: 'No knight’s move.' });
  const forms = [link, link.slice(8), decodeURIComponent(link), link.split('=')[1], `See <${link}>.`];
  for (const form of [...forms, JSON.stringify(JSON.parse(text), null, 2)])
    expect(entryOf(form).position, form).toEqual(position);
});

test('takes a full grid for the solution, and only given digits for clues', () => {
  const cells = Array.from(FULL, (digit, cell) => ({ value: Number(digit), given: cell === 1 }));
  const { position, solution } = entryOf(file([], { cells }));
  expect([makeGrid(solution), position.givens.join('')]).toEqual([FULL, '0200000000000000']);
  expect(entryOf(file([], { cells: cells.with(5, {}) })).solution).toBeUndefined();
  expect(entryOf(file([], { cells, export: { sudokuPad: { solution: { type: 'none' } } } })).solution).toBeUndefined();
  const stated = (solution) => makeGrid(entryOf(file([], { cells, export: { sudokuPad: { solution } } })).solution);
  const other = '3214143221434321';
  expect(['string', 'grid'].map((type) => stated({ type, value: other }))).toEqual([other, FULL]);
  expect(stated({ type: 'string', value: 'Well done' })).toBe(FULL);
});

test('has no boxes without a block of regions', () => {
  expect(variantOf([]).regions).toEqual(boxRegions(4));
  expect(new Set(variantOf([], { constraints: [] }).regions)).toEqual(new Set([-1]));
});

test.each([
  [[lines(405)], 'sequence lines', 'lines'],
  [[{ type: 304, cages: [{ cells: [0, 1], value: '21' }] }], 'look-and-say cages', 'cages'],
  [[lines(402, { solverIgnored: true })], 'its own rule for palindromes', 'lines'],
  [
    [
      {
        type: 400,
        lines: [
          [0, 1],
          [1, 5],
        ],
      },
    ],
    'renban lines that touch',
    'lines',
  ],
  [
    [{ type: 404, lines: [[1, 2, 5]], singleRegionTotals: true }],
    'region sum lines with one total for each region',
    'lines',
  ],
  [[dots(202, 5, { negative: [5] })], 'a ban on unmarked neighbours with a sum of 5', undefined],
  [[dots(201, 3, { negative: [2] })], 'a ban on unmarked neighbours with a ratio of 2', undefined],
  [
    [dots(201, 2, { overrideNegativeDifferences: false }), { type: 15 }],
    'dots whose digits must not fit the other colour too',
    undefined,
  ],
])('names a rule that it lacks, and draws it: %#', (blocks, lacks, unread) => {
  const { about } = variantOf(blocks);
  expect([about.lacks, about.unread]).toEqual([lacks, unread]);
});

test('keeps drawings as data, and counts them as unread', () => {
  const variant = variantOf([
    {
      type: 2000,
      lines: [
        [
          { x: 0.5, y: 1.5 },
          { x: 2, y: 1.5 },
        ],
      ],
      style: { color: '#ff0000ff', thickness: 0.2 },
    },
    {
      type: 2002,
      params: [
        { type: 'ellipse', rx: 0.1, ry: 0.2, fill: '#fff' },
        { type: 'text', text: '<b>', size: 0.5, fill: '#000' },
      ],
      symbols: [
        [1, 0.5],
        [2.5, 3.5, 1],
      ],
    },
  ]);
  expect(variant.about.unread).toBe('lines, circles, texts');
  expect(extrasOf(variant).value.drawings).toMatchObject([
    {
      type: 'line',
      points: [
        [0.5, 1.5],
        [2, 1.5],
      ],
      width: 0.2,
      colour: '#ff0000',
    },
    { type: 'circle', at: [1, 0.5], width: 0.2, height: 0.4, isOver: true },
    { type: 'text', at: [2.5, 3.5], text: '<b>' },
  ]);
});

test('reads fog, with its patterns and triggers', () => {
  const fogOf = (blocks) => extrasOf(variantOf(blocks)).value.fog;
  expect(fogOf([{ type: 4000, cells: [3] }])).toEqual({ lit: [3] });
  expect(fogOf([{ type: 2001, cages: [{ cells: [3], value: 'foglight' }] }])).toEqual({ lit: [3] });
  const labelled = { triggers: [{ label: 'A', cells: [0, 1] }], effects: [{ label: 'A', cells: [9] }] };
  const { triggers } = fogOf([{ type: 4000 }, { type: 4001, patterns: [3], overrides: [1], ...labelled }]);
  expect([triggers.length, triggers[0], triggers[15]]).toEqual([
    16,
    { cells: [0], lights: [6, 9] },
    { cells: [0, 1], lights: [9] },
  ]);
  expect(fogOf([{ type: 4000, triggers: { 2: [7] } }]).triggers).toEqual([{ cells: [2], lights: [7] }]);
});

test.each([
  [
    file([{ type: 1000, definition: { name: 'Odd sums', backend: { code: 'throw 1' } } }]),
    'unsupported: its rule "Odd sums" is a JavaScript program',
  ],
  [file([{ type: 777, name: 'Waves' }]), 'unsupported: the puzzle has a new sort of rule "Waves"'],
  [file([lines(402, { twice: true })]), 'unsupported: constraint 3 (palindromes) has "twice"'],
  [file([], { type: 'custom', width: 6, height: 4 }), 'unsupported: a grid of 4 rows and 6 columns'],
  [file([], { type: 'custom', width: 4, height: 4 }), 'unsupported: a 4x4 grid with the digits 1 to 9'],
  [file([], { type: 'custom', width: 4, height: 4, maxDigit: 4 }), 'unsupported: a grid whose rows and columns may'],
  [file([]).replace('1.5.0', '2.0.0'), 'unsupported: a Sudoku Maker puzzle of version "2.0.0"'],
  [file([{ type: 100, cells: [16] }]), 'malformed: Sudoku Maker: constraint 3 (even cells) has 16 for a cell'],
  [file([], { cells: [{}] }), 'malformed: Sudoku Maker: the puzzle has 1 cells, need 16'],
  [makerLink(file([])).slice(0, -20), 'malformed: the Sudoku Maker link is damaged or cut short'],
  [
    `https://sudokumaker.app/?puzzle=${LZString.compressToEncodedURIComponent('a'.repeat(1_000_001))}`,
    'malformed: the Sudoku Maker link unpacks to more than the limit of 1 MB',
  ],
])('names what it cannot read: %#', (text, problem) => {
  const { status, message } = entryOf(text);
  expect(`${status}: ${message}`).toContain(problem);
});

test('the colours of cells are drawn, unless they stand among the setter’s own solving', () => {
  const cells = (value) => Array.from(FULL, (_, cell) => (cell === 0 ? { colors: 8, value } : {}));
  const unread = [undefined, 1].map((value) => variantOf([], { cells: cells(value) }).about?.unread);
  expect(unread).toEqual(['shaded cells', undefined]);
});

test('a line keeps the colour that the setter’s words may name', () => {
  const blocks = [lines(400, { style: { color: '#5aa0ffff' } })];
  expect(variantOf(blocks, { comment: 'Blue lines are renbans.' }).about.tints).toBe('renban.5aa0ff');
});

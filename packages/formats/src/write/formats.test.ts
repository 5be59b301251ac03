import { Random } from '@deduce/core';
import {
  drawRules,
  extrasOf,
  makeGrid,
  ruleSentences,
  withExtras,
  boxedVariant,
  faultOf,
  makeSetup,
  positionOf,
  startPosition,
  Square,
} from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { readPuzzles } from '../read/reader.ts';
import { unpack } from '../setters/packing.ts';
import { fullGrid, soundPuzzle } from '../testing/variants.ts';
import { FORMATS, losses, refusalOf, writePuzzles } from './formats.ts';

const DIAGONALS = ['falling', 'rising'].map((slope) => ({ type: 'diagonal', slope }));

/** One of every rule, on cells that any size has. */
function everyRule(size) {
  const cells = [size + 1, size + 2];
  return [
    ...DIAGONALS,
    ...['anti-knight', 'anti-king', 'non-consecutive', 'negative-ratio', 'negative-xv'].map((type) => ({ type })),
    ...(size === 9 ? [{ type: 'windoku' }] : []),
    ...['extra-region', 'cage', 'thermometer', 'palindrome', 'renban'].map((type) => ({ type, cells })),
    ...['odd', 'even'].map((type) => ({ type, cell: size * size - 1 })),
    { type: 'cage', cells: [0, 1], sum: 3 },
    { type: 'arrow', bulb: size > 9 ? [0] : [0, 1], line: [0, size, 2 * size] },
    ...[1, 2].map((gap) => ({ type: 'white-dot', cells, gap })),
    ...[2, 3].map((factor) => ({ type: 'black-dot', cells, factor })),
    { type: 'xv', cells, mark: 'V' },
    { type: 'whispers', cells, gap: 3 },
    { type: 'little-killer', outside: [size, 2], step: [-1, -1], sum: 5 },
    { type: 'sandwich', outside: [-1, size - 1], sum: 0 },
    ...['between', 'zipper', 'nabner', 'entropic', 'slow-thermometer'].map((type) => ({ type, cells })),
    ...['maximum', 'minimum'].map((type) => ({ type, cell: size })),
    ...['row', 'column'].map((index) => ({ type: 'indexer', cell: 1, index })),
    ...(size % 2 === 0 ? [{ type: 'disjoint-groups' }, { type: 'region-sum', cells }] : []),
    ...[1, size >> 1].map((gap) => ({ type: 'lockout', cells, gap })),
    { type: 'modular', cells, modulus: 3 },
    { type: 'double-arrow', cells: [0, 1, 2] },
    { type: 'quadruple', cells: [0, 1, size, size + 1], digits: [1, 1, size] },
    { type: 'clone', cells, copy: [2, 3] },
    { type: 'x-sum', outside: [1, size], sum: 3 },
    { type: 'skyscraper', outside: [size, 0], count: 2 },
    { type: 'candidates', cell: 2, digits: [1, size] },
  ];
}

/** Cages of two cells along each row, and one of three where the size is odd. */
function cages(size, random) {
  const full = fullGrid(size, random);
  const starts = new Square(size).cells.filter((cell) => (cell % size) % 2 === 0 && cell % size < size - 1);
  return starts.map((start) => {
    const cells = start % size === size - 3 ? [start, start + 1, start + 2] : [start, start + 1];
    return { type: 'cage', cells, sum: cells.reduce((sum, cell) => sum + full[cell], 0) };
  });
}

/** Rows for regions, of which the first two trade a cell at each end. */
function jigsaw(size) {
  const rows = new Square(size).cells.map((cell) => Math.floor(cell / size));
  return rows.with(size - 1, 1).with(size, 0);
}

function anyPuzzle(random) {
  const size = [4, 5, 6, 6, 8, 9, 9, 9, 12, 16][random.below(10)];
  const { givens, variant } = soundPuzzle(size, random, 0.5, size === 6 && random.below(2) === 0 ? 3 : undefined);
  const some = everyRule(size).filter(() => random.below(5) === 0);
  const rules = [[], DIAGONALS, cages(size, random), some, some][random.below(5)];
  const regions = random.below(4) === 0 ? jigsaw(size) : variant.regions;
  const about = random.below(3) === 0 ? { about: { title: 'Killer "X", 100%', author: 'Zoë', prose: 'a\nb' } } : {};
  return startPosition({ givens, variant: { size, regions, rules, ...about } });
}

/** A puzzle's setup, whatever the order of its rules. */
const shown = (position) => makeSetup(position).split('/').sort().join('/');

// ISS's notation keeps what rules mean, but not always how they are drawn, so it has tests of its own.
const EXACT = Object.keys(FORMATS).filter((name) => name !== 'iss');

test.each(EXACT)('%s holds a puzzle of any size and rules, or refuses it with the reason', (name) => {
  const random = new Random('any');
  let held = 0;
  for (let round = 0; round < 60; round++) {
    const position = anyPuzzle(random);
    expect(faultOf(position.variant)).toBeUndefined();
    const refusal = refusalOf(position, name);
    if (refusal !== undefined) {
      expect(refusal).toMatch(new RegExp(`^the format ${name} (holds|has|needs) `));
      expect(() => writePuzzles([position], name)).toThrow(refusal);
      continue;
    }
    held++;
    const { about: _, ...bare } = position.variant;
    const expected = shown(losses(position, name).includes('the title') ? { ...position, variant: bare } : position);
    const entries = readPuzzles(writePuzzles([position, position], name)).value;
    expect(entries.map((entry) => entry.message ?? shown(entry.position))).toEqual([expected, expected]);
  }
  expect(held).toBeGreaterThanOrEqual(
    { line: 60, csv: 60, link: 60, sudokupad: 60, fpuzzles: 50, solo: 15, grid: 5 }[name] ?? 1,
  );
});

test.each(['global-entropy', 'greater-than:r1c1r1c2', 'modular:r1c1r1c2:2', 'entropic:r1c1r1c2:14-23'])(
  'f-puzzles has no key for %s',
  (rule) => {
    const position = positionOf(`sudoku4/${rule}/givens:0000-0000-0000-0000`);
    expect(refusalOf(position, 'fpuzzles')).toContain('has no key for the');
  },
);

const dataOf = (link) => JSON.parse(unpack(link.trim().split(/load=|\/scl/)[1]).value);
const entryOf = (text) => readPuzzles(text).value[0];
const KEYLESS = [
  { type: 'global-entropy' },
  { type: 'greater-than', cells: [0, 1] },
  { type: 'modular', cells: [0, 1], modulus: 2 },
  { type: 'numbered-room', outside: [-1, 0], digit: 2 },
];

test.each(['fpuzzles', 'sudokupad'])(
  'a link for %s shows each rule, states it in words and carries the solution',
  (name) => {
    const random = new Random(name);
    for (const rule of [...everyRule(9), ...(name === 'sudokupad' ? KEYLESS : [])]) {
      const solution = fullGrid(9, random);
      const position = startPosition({ givens: new Uint8Array(81), variant: boxedVariant(9, [rule]) });
      const link = writePuzzles([position], name, { solve: () => solution });
      expect(entryOf(link)).toMatchObject({ position, solution });
      expect(entryOf(link).position.variant.about).toBeUndefined();
      const data = dataOf(link);
      expect(data.ruleset ?? data.metadata.rules).toContain(ruleSentences(position.variant)[0]);
      if (name === 'fpuzzles') continue;
      // This is all that SudokuPad has to go by.
      const { variant } = entryOf(
        JSON.stringify({ ...data, metadata: { ...data.metadata, deduce: undefined } }),
      ).position;
      const isShown = variant.rules.length > 0 || variant.about?.drawings !== undefined;
      expect(isShown || drawRules(position.variant).length === 0, rule.type).toBe(true);
    }
  },
);

test('a sukaku does not open in f-puzzles as an empty grid', () => {
  const link = writePuzzles(['sudoku4/candidates:r1c2:13/givens:0000-0000-0000-0000'], 'fpuzzles');
  expect(dataOf(link).grid[0][1]).toEqual({ givenPencilMarks: [1, 3], centerPencilMarks: [1, 3] });
});

function setterPuzzle(words, extras) {
  const about = withExtras(words, { solution: fullGrid(4, new Random('setter')), ...extras }, 4).value;
  return startPosition({ givens: new Uint8Array(16), variant: { ...boxedVariant(4, DIAGONALS), about } });
}

test.each([{ lit: [] }, { lit: [0, 5], triggers: [] }, { lit: [3], triggers: [{ cells: [3, 4], lights: [7, 8] }] }])(
  'both links keep the fog %j, and the stated solution',
  (fog) => {
    const position = setterPuzzle({}, { fog });
    for (const name of ['fpuzzles', 'sudokupad']) {
      const entry = entryOf(writePuzzles([position], name));
      expect([shown(entry.position), makeGrid(entry.solution)]).toEqual([
        shown(position),
        position.variant.about.solution,
      ]);
      expect(losses(position, name)).toEqual([]);
    }
  },
);

test('SudokuPad holds a setter’s drawings and a rule that Deduce lacks, and formats that cannot refuse them', () => {
  const drawings = [
    { type: 'circle', at: [1, 0.5], width: 0.3, height: 0.3, fill: '#ffffff', colour: '#000000', rim: 0.05 },
    {
      type: 'line',
      points: [
        [0.5, 0.5],
        [2.5, 1.5],
      ],
      width: 0.25,
      colour: '#ff0000',
    },
    { type: 'text', at: [-0.5, 0.5], text: '<7', height: 0.5, colour: '#000000', isOver: true },
    { type: 'cage', cells: [0, 1], text: '3' },
  ];
  const position = setterPuzzle({ lacks: 'sequence lines' }, { drawings });
  const { variant } = entryOf(writePuzzles([position], 'sudokupad')).position;
  expect(variant.about).toEqual(position.variant.about);
  expect(extrasOf(variant).value.drawings).toEqual(drawings);
  expect(refusalOf(position, 'fpuzzles')).toContain('use sudokupad');
  expect(refusalOf(position, 'iss')).toBe('the format iss has no way to state sequence lines');
  expect(refusalOf(setterPuzzle({ prose: 'a'.repeat(1e6) }), 'sudokupad')).toContain('no more than 1 MB');
});

test('a link claims no solution of our own for a puzzle whose drawings were not read', () => {
  const position = setterPuzzle({}, { solution: undefined, drawings: [{ type: 'cage', cells: [0] }] });
  const link = writePuzzles([position], 'sudokupad', { solve: () => fullGrid(4, new Random('ours')) });
  expect(entryOf(link)).toMatchObject({ status: 'read', position });
  expect(entryOf(link).solution).toBeUndefined();
});

test.each(['fpuzzles', 'sudokupad'])('%s draws a line in the colour that its setter names', (name) => {
  const setup = 'sudoku4/prose:Orange%20lines/tints:renban.ff8800/renban:r1c1r1c2/givens:0000-0000-0000-0000';
  const link = writePuzzles([setup], name);
  expect(JSON.stringify(dataOf(link))).toContain('"#ff8800"');
  expect(shown(entryOf(link).position)).toBe(shown(positionOf(setup)));
});

test('Solo refuses what it would not load', () => {
  const refusal = (rules) =>
    refusalOf(startPosition({ givens: new Uint8Array(16), variant: boxedVariant(4, rules) }), 'solo');
  expect(refusal([DIAGONALS[0]])).toContain('both diagonals or neither');
  expect(refusal([{ type: 'anti-king' }])).toContain('has no anti-king rule');
  expect(refusal(cages(4, new Random('solo')).slice(1))).toContain('cages that fill the grid');
});

test('draws the candidates of a puzzle by its own rules', () => {
  const lines = FORMATS.pencilmarks
    .record(positionOf('sudoku4/diagonal:falling/givens:1000-0000-0000-0000'))
    .split('\n');
  expect(lines.slice(3, 6)).toEqual([
    '+-----------+------------+',
    '| 234  1234 | 234   1234 |',
    '| 234  1234 | 1234  234  |',
  ]);
});

test.each(['nope', 'toString', undefined])('names the formats to one who asks for %s', (name) => {
  expect(() => writePuzzles([], name)).toThrow(/^the format must be one of line, grid, .*, not /);
});

import { Random } from '@deduce/core';
import { makeSetup, makeGrid } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { A, B, matrix, nine, read, rows, SOLVED_A, zeros } from '../testing/puzzles.ts';
import { fullGrid, soundPuzzle } from '../testing/variants.ts';
import { writePuzzles } from '../write/formats.ts';
import { createReader } from './reader.ts';

const SIZES = [4, 5, 6, 7, 8, 10, 11, 12, 14, 16];
const inRows = ({ givens, variant: { size } }) =>
  Array.from({ length: size }, (_, row) => [...givens.subarray(row * size, (row + 1) * size)]);
const drawn = (draw) => (puzzle) => `${inRows(puzzle).map(draw).join('\n')}\n`;
const notesOf = (text) =>
  createReader()
    .end(Buffer.from(text))
    .notes.map(({ message }) => message);

const LAYOUTS = Object.entries({
  lines: ({ givens }) => makeGrid(givens),
  'lines with zeros': ({ givens }) => zeros(makeGrid(givens)).toLowerCase(),
  'named lines': ({ givens }) => `Monday: ${makeGrid(givens)}`,
  'cells apart': ({ givens }) => givens.join(' '),
  rows: drawn((row) => makeGrid(row)),
  'rows of numbers': drawn((row) => row.map((digit) => digit || '.').join(' ')),
  'a spreadsheet': drawn((row) => row.map((digit) => digit || '').join()),
  frames: (puzzle) => writePuzzles([puzzle], 'grid'),
  'JSON strings': ({ givens }) => JSON.stringify({ puzzle: makeGrid(givens) }),
  'JSON rows': (puzzle) => JSON.stringify({ grid: inRows(puzzle) }),
  'flat lists': ({ givens }) => `board = [${givens.join(', ')}]`,
  'lists of rows': (puzzle) => `board = [\n${drawn((row) => `  [${row.join(', ')}],`)(puzzle)}]`,
});

test.each(LAYOUTS)('reads every size from %s', (name, write) => {
  const random = new Random(name);
  for (const size of SIZES) {
    const puzzles = [soundPuzzle(size, random, 0.6), soundPuzzle(size, random, 0.6)];
    const text = puzzles.map(write).join('\n');
    expect(read(text), text).toEqual(puzzles.map(makeSetup));
  }
});

test.each(LAYOUTS)('a clash, or a cell that is lost, is never passed over in %s', (name, write) => {
  const random = new Random(name);
  for (const size of [4, 6, 8, 12, 16]) {
    const [good, bad] = [soundPuzzle(size, random, 0.6), soundPuzzle(size, random, 0.6)];
    bad.givens.fill(1, 0, 2);
    for (const faulty of [write(bad), write(bad).replace(/1(?:[ ,]+)?1/, '1')]) {
      for (const text of [`${write(good)}\n${faulty}`, `${faulty}\n${write(good)}`]) {
        const others = read(text).filter((entry) => entry !== makeSetup(good));
        expect(others.join(), text).toMatch(/malformed|givens:11/);
      }
    }
  }
});

test('reads the alphabets of large grids, and says which it has taken', () => {
  const puzzle = soundPuzzle(16, new Random('alphabets'));
  const spelt = (symbols) => Array.from(puzzle.givens, (digit) => symbols[digit]).join('');
  const pairs = Array.from({ length: 17 }, (_, digit) => `${digit}`.padStart(2, '0'));
  for (const [symbols, note] of [
    ['.123456789ABCDEFG', undefined],
    ['-0123456789ABCDEF', 'the digits 0 to F are read as 1 to G, and written so'],
    ['.ABCDEFGHIJKLMNOP', 'the digits A to P are read as 1 to G, and written so'],
    ['_bcdefghijklmnopq', 'the digits B to Q are read as 1 to G, and written so'],
    [pairs, undefined],
  ])
    expect([read(spelt(symbols)), notesOf(spelt(symbols))[0]]).toEqual([[makeSetup(puzzle)], note]);
  expect(notesOf(spelt('.123456789ABCDEF.'))).toEqual([expect.stringContaining('could be 1 to G or 0 to F')]);
});

test('takes the shape of boxes from a frame, or else from the digits, with a note', () => {
  const tall = soundPuzzle(6, new Random('tall'), 0.8, 3);
  const [line, frame] = [makeGrid(tall.givens), writePuzzles([tall], 'grid')];
  expect([read(line), notesOf(line)]).toEqual([[makeSetup(tall)], [expect.stringContaining('3 rows by 2')]]);
  expect([read(frame), notesOf(frame)]).toEqual([[makeSetup(tall)], []]);
});

test('joins a solution of any size to its puzzle', () => {
  for (const size of [4, 6, 16]) {
    const solution = makeGrid(fullGrid(size, new Random('solved')));
    const puzzle = solution.replace(/(.)./g, (pair, first, at) => (at % 3 === 0 ? `${first}.` : `.${pair[1]}`));
    for (const text of [`${puzzle}\n${solution}`, `${puzzle} ${solution}`, `puzzle,solution\n${puzzle},${solution}`])
      expect(read(text), text).toEqual([expect.stringMatching(new RegExp(`^sudoku${size}/.*=${solution}$`))]);
  }
});

test('a damaged 9x9 is never taken for a smaller puzzle', () => {
  const random = new Random('cut');
  for (let round = 0; round < 150; round++) {
    // Low digits alone, so that only its shape and its company can tell it.
    const size = 4 + (round % 5);
    const whole = makeGrid(soundPuzzle(9, random, 0.7).givens.map((digit) => (digit > size ? 0 : digit)));
    const length = size * size;
    const pieces = [whole.slice(0, length), whole.slice(-length)];
    const written = pieces.flatMap((piece) => [
      piece,
      zeros(piece),
      `puzzle = "${piece}"`,
      `[${[...zeros(piece)].join()}]`,
    ]);
    for (const piece of written)
      for (const text of [`${A}\n${piece}\n${B}`, `${piece}\n\n${A}`])
        expect(read(text).join(), text).not.toContain('sudoku');
  }
});

test('a piece that is alone is malformed unless it is a sound puzzle, or its title gives its size', () => {
  const piece = '1...2...........';
  expect(read(piece)).toEqual([expect.stringContaining('malformed: 16 cells, need 81; if it is a 4x4 puzzle')]);
  for (const text of [`4x4\n${piece}`, `{"size":4,"puzzle":"${piece}"}`])
    expect(read(text)).toEqual(['sudoku4/givens:1000-2000-0000-0000']);
});

test('prose and code that hold 16 or 36 digits are no puzzle', () => {
  const random = new Random('prose');
  for (let round = 0; round < 200; round++) {
    const [size, base] = [round % 2 === 0 ? 4 : 6, [2, 3, 10, 10, 7][round % 5]];
    const digits = Array.from({ length: size * size }, () => random.below(base));
    const groups = digits.join('').match(new RegExp(`.{${size}}`, 'g'));
    for (const text of [
      `Your order ${digits.join('')} has been sent.`,
      `Card ${groups.join(' ')} has expired`,
      `const seed = "${digits.join('')}";`,
      `weights = [${digits.join(', ')}]`,
      `kernel = ${JSON.stringify(groups.map((group) => [...group].map(Number)))}`,
    ])
      expect(read(`${text}\n${A}`), text).toEqual([A]);
  }
});

const MAP = [
  '111222333',
  '111222333',
  '114222333',
  '144555666',
  '444555666',
  '444555666',
  '777888999',
  '777888999',
  '777888999',
].join('');
const LETTERS = MAP.replace(/./g, (label) => 'ABCDEFGHI'[label - 1]);
const JIGSAW = expect.stringMatching(
  new RegExp(`^sudoku9/regions:${rows(MAP).join('-')}/givens:${rows(zeros(A)).join('-')}`),
);

test.each([
  ['on its line', `${A} ${MAP}`],
  ['in letters, with a solution', `${A},${LETTERS},${SOLVED_A}`],
  ['in the same word', A + MAP],
  ['on the next line', `Jigsaw Sudoku\n${A}\n${LETTERS.toLowerCase()}`],
  ['on the line before', `${MAP}\n${A}`],
  ['drawn', `Jigsaw Sudoku 1\n${nine(A)}Regions:\n${nine(MAP)}`],
  ['drawn in letters', `${nine(A)}\n${nine(LETTERS)}`],
  ['in a column', `puzzle,regions\n${A},${MAP}`],
  ['in JSON', JSON.stringify({ type: 'jigsaw', regions: matrix(MAP), puzzle: A })],
  ['under any key', JSON.stringify({ puzzle: A, form: LETTERS })],
  [
    'as lists of cells',
    JSON.stringify({
      puzzle: A,
      regions: [...'123456789'].map((label) => [...MAP].flatMap((each, cell) => (each === label ? [cell] : []))),
    }),
  ],
])('reads a jigsaw whose map is %s', (_name, text) => {
  expect(read(`${text}\n\n${text}`)).toEqual([JIGSAW, JIGSAW]);
});

test('names a region of the wrong size, and a map with no puzzle', () => {
  expect(read(`${A} ${MAP.replace('4', '1')}`)).toEqual([expect.stringContaining('r3c3 r4c1 has 10 cells, need 9')]);
  expect(read(MAP)).toEqual([expect.stringContaining('a map of regions with no puzzle')]);
});

test('cages that overlap are named with their cells, in a line and in a link', () => {
  const setup = 'sudoku4/cage:r1c1r1c2:3/cage:r1c2r1c3:5/givens:0000-0000-0000-0000';
  for (const text of [setup, `https://example.org/#/sudoku?v=${setup}`])
    expect(notesOf(text)).toEqual(['the cages of r1c1 r1c2 and of r1c2 r1c3 overlap at r1c2']);
});

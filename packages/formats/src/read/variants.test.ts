import { makeSetup, makeGrid, ruleWords } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { A, B, read, rows, SOLVED_A, SOLVED_B, zeros } from '../testing/puzzles.ts';
import { createReader } from './reader.ts';

const pattern = (size, height) =>
  makeGrid(
    Uint8Array.from({ length: size * size }, (_, cell) => {
      const row = Math.floor(cell / size);
      return (((row % height) * (size / height) + Math.floor(row / height) + cell) % size) + 1;
    }),
  );
const blanks = (size) => Array(size).fill('0'.repeat(size)).join('-');
const KING = `sudoku9/title:Killer%20Sudoku/anti-king/givens:${rows(zeros(A)).join('-')}`;
const SETUPS = [
  [KING, SOLVED_A],
  ...[
    [4, 2],
    [5, 1],
    [6, 2],
    [8, 2],
    [12, 3],
    [16, 4],
  ].map(([size, height]) => [`sudoku${size}/cage:r1c1r1c2:3/givens:${blanks(size)}`, pattern(size, height)]),
];

test.each([
  ['a line', (setup, solution) => `${setup} ${solution}`],
  ['CSV', (setup, solution) => `id,puzzle,solution\n7,${setup},${solution}`],
  ['CSV with no header', (setup, solution) => `${setup},${solution}`],
  ['JSON', (puzzle, solution) => JSON.stringify({ puzzle, size: 9, rules: ['killer'], solution })],
])('reads a setup with its solution from %s', (_name, write) => {
  for (const [setup, solution] of SETUPS) expect(read(write(setup, solution))).toEqual([`${setup}=${solution}`]);
});

test('a setup with one character lost or changed never passes for a classic puzzle', () => {
  const setup = KING.replace('title:Killer%20Sudoku/', '');
  for (let at = 0; at < setup.length; at++) {
    for (const put of ['', ' ', ',', 'x', '\n']) {
      const entries = read(setup.slice(0, at) + put + setup.slice(at + 1));
      expect(entries.join(), `${at} ${put}`).toMatch(/malformed/);
    }
  }
});

test('applies the rules that are asked for to text that states none, and says where it does not', () => {
  const batch = createReader({ rules: ['diagonal', 'anti-knight'] }).end(Buffer.from(`${`${B}\n`.repeat(9)}${KING}\n`));
  expect([...batch.variants.values()].map(({ position }) => ruleWords(position.variant).join())).toEqual([
    ...Array(9).fill('diagonal,anti-knight'),
    'anti-king',
  ]);
  expect(batch.notes).toEqual([{ line: 10, message: expect.stringContaining('states its own rules') }]);
});

test.each([
  ['Diagonal Sudoku', 'diagonal:falling/diagonal:rising'],
  ['Hyper-Sudoku 12', 'windoku'],
  ['Anti-Knight Sudoku X', 'anti-knight/diagonal:falling/diagonal:rising'],
  ['Non-Consecutive Sudoku', 'non-consecutive'],
])('the title %s applies its rules, with a note', (title, rules) => {
  const batch = createReader().end(Buffer.from(`${title}\n${A}\n`));
  expect(makeSetup(batch.variants.get(0).position)).toContain(`sudoku9/${rules}/givens`);
  expect(batch.notes[0].message).toContain('rule is applied');
});

test.each(['Killer Sudoku X', 'Diagonal Jigsaw Sudoku', 'Anti-Diagonal Sudoku', 'Consecutive Sudoku'])(
  'the title %s names a rule that a bare grid does not hold',
  (title) => expect(read(`${title}\n${A}`)).toEqual([expect.stringContaining('unsupported')]),
);

test.each(['Not a Diagonal Sudoku', 'No Killer Sudoku here'])('the title %s names no rule', (title) => {
  expect(read(`${title}\n${A}`)).toEqual([A]);
});

test('a key for one diagonal does not apply both', () => {
  expect(read(JSON.stringify({ puzzle: A, 'diagonal+': true }))).toEqual([expect.stringContaining('unsupported')]);
});

test('of two stated solutions the wrong one is kept, in either order', () => {
  for (const [solution, answer] of [
    [SOLVED_A, SOLVED_B],
    [SOLVED_B, SOLVED_A],
  ])
    expect(read(JSON.stringify({ puzzle: A, solution, answer }))).toEqual([`${A}=${SOLVED_B}`]);
});

test('a setup with rules may leave out its givens, but is never read in part', () => {
  const [short, solution] = ['sudoku4/anti-king/cage:r1c1r1c2:3', pattern(4, 2)];
  const whole = `${short}/givens:${blanks(4)}`;
  for (const text of [short, `${short}  # mine`, `"${short}"`, `puzzle,id\n${short},7`, JSON.stringify([short])])
    expect(read(text), text).toEqual([whole]);
  for (const gap of [' ', ',', '\t']) expect(read(short + gap + solution)).toEqual([`${whole}=${solution}`]);
  expect(read(`sudoku4/anti-king/givens:${blanks(4)}/cage:r1c1r1c2:3`)).toEqual([whole]);
  for (const slip of [',', ' ', ';', ', '])
    expect(read(short.replace('r1c2', `${slip}r1c2`)), slip).toEqual([expect.stringContaining('malformed')]);
  for (const text of [`${short}/`, 'sudoku4/title:Mine', `https://example.com/#/sudoku?v=${short}`])
    expect(read(text), text).toEqual([expect.stringContaining('stops before its givens')]);
});

test.each([
  ['thermo:r1c1r1c2', 'thermometer'],
  ['antiknight', 'anti-knight'],
  ['killer:r1c1:3', 'cage'],
  ['german-whispers:r1c1r1c2', 'whispers'],
  ['given:0000', 'givens'],
])('%s gets a suggestion', (part, meant) => {
  expect(read(`sudoku9/${part}`)).toEqual([expect.stringContaining(`Did you mean "${meant}"?`)]);
});

test('a file of our lines that is cut anywhere in its last one fails', () => {
  const line = `sudoku4/anti-king/cage:r1c1r1c2:12/givens:${blanks(4)}`;
  for (let length = 'sudoku4/'.length; length < line.length; length++) {
    for (const [head, number] of [
      ['', ''],
      ['id,puzzle\n', '1,'],
    ]) {
      const text = `${head}${number}${KING}\n${number}${line.slice(0, length)}`;
      expect(read(text), text).toEqual([KING, expect.stringContaining('malformed')]);
    }
  }
  expect(read(`${KING}\nsudoku4/anti-king\n`)[1]).toContain('anti-king/givens');
});

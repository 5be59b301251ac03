import { expect, test } from 'vitest';
import { LAYOUTS } from '../testing/layouts.ts';
import { A, B, cells, matrix, nine, read, SOLVED_A, SOLVED_B, zeros } from '../testing/puzzles.ts';
import { readPuzzles } from './reader.ts';

const CASES = Object.entries(LAYOUTS);

test.each(CASES)('reads %s', (_name, layout) => {
  expect(read(layout([A, B]))).toEqual([A, B]);
  expect(read(`\uFEFF${layout([B, A, B]).replaceAll('\n', '\r\n')}`)).toEqual([B, A, B]);
});

const WRONG = `${A}=${SOLVED_B}`;
const PAIRS = [`${A}=${SOLVED_A}`, `${B}=${SOLVED_B}`];
const list = (text) => JSON.stringify(matrix(text));

test.each([
  ['any column', `target;start\n${SOLVED_B};${A}`, [WRONG]],
  ['any key', JSON.stringify({ ziel: matrix(SOLVED_B), anfang: A }), [WRONG]],
  ['any element', `<puzzles><p><q>${A}</q><a>${SOLVED_B}</a></p></puzzles>`, [WRONG]],
  ['any attribute', `<puzzles><p q="${A}" a="${SOLVED_B}"/></puzzles>`, [WRONG]],
  ['a pair', `cases = [("${A}", "${SOLVED_B}")]`, [WRONG]],
  ['a row of an HTML table', `<table><tr><td>${A}</td><td>${SOLVED_B}</td></tr></table>`, [WRONG]],
  ['a link', `https://example.org/?p=${A}&s=${SOLVED_B}`, [WRONG]],
  ['a list of several', JSON.stringify({ input: A, all: [SOLVED_A, SOLVED_B, SOLVED_A] }), [WRONG]],
  ['a list in the wrong order', JSON.stringify({ q: [A, B], a: [SOLVED_B, SOLVED_A] }), [WRONG, `${B}=${SOLVED_A}`]],
  ['a variable', `board = ${list(A)}\nother = ${list(B)}\nx = ${list(SOLVED_B)}\ny = ${list(SOLVED_A)}`, PAIRS],
  ['a variable that says so', `board = ${list(A)}\nexpected = ${list(SOLVED_B)}`, [WRONG]],
  [
    'the back of a book',
    `No. 1\n${nine(A)}No. 2\n${nine(B)}Answer 1\n${nine(SOLVED_A)}Answer 2\n${nine(SOLVED_B)}`,
    PAIRS,
  ],
  ['the same rows', nine(A, (row, at) => `${cells(row, ' ')}   ${cells(SOLVED_A.substr(9 * at, 9), ' ')}`), [PAIRS[0]]],
  ['an assertion', `assert solve("${A}") == "${SOLVED_B}"`, [WRONG]],
  ['the arguments of a call', `assertEquals("${SOLVED_B}",\n  solve("${A}"));`, [WRONG]],
  ['the same word', zeros(A) + SOLVED_B, [WRONG]],
  ['a title in German', `Rätsel\n${nine(A)}Lösung\n${nine(SOLVED_B)}`, [WRONG]],
  ['a spoiler', `${A}\n<details><summary>Solution</summary>\n\n${SOLVED_B}\n</details>`, [WRONG]],
  ['the rows after an arrow', nine(A, (row, at) => `${row}  =>  ${SOLVED_B.substr(9 * at, 9)}`), [WRONG]],
  ['no place, when it is one of a kind', JSON.stringify({ p1: A, p2: SOLVED_B }), [A, SOLVED_B]],
])('finds the solution in %s', (_name, input, expected) => {
  expect(read(input)).toEqual(expected);
});

test.each([
  ['a heading', `Diagonal Sudoku\n${A}\n${B}\nClassic\n${A}`, ['diagonal', 'diagonal', A]],
  [
    'a heading over numbered grids',
    `# Sudoku X\nGrid 1\n${nine(A)}Grid 2\n${nine(B)}\nOthers\n${A}`,
    ['diagonal', 'diagonal', A],
  ],
  ['a column', `puzzle,type\n${A},killer\n${B},classic`, ['killer', B]],
  ['a field with no header', `${A},jigsaw\n${B},hard`, ['jigsaw', B]],
  ['a remark', `${A} # Sudoku X\n${B} # X-Wing`, ['diagonal', B]],
  ['a key', JSON.stringify({ windoku: [A, A], plain: [B] }), ['windoku', 'windoku', B]],
  ['a title in a record', JSON.stringify([{ puzzle: A, title: 'Killer Sudoku 2' }, { puzzle: B }]), ['killer', B]],
  ['an element', `<puzzles><set variant="diagonal"><p>${A}</p></set><p>${B}</p></puzzles>`, ['diagonal', B]],
  ['no technique', `Sudoku X-Wing\n${A}\nSudoku X Cycles\n${B}`, [A, B]],
  ['no symmetry', `puzzle,symmetry\n${A},diagonal\n${B} diagonal symmetry`, [A, B]],
  ['no mention', `This one is a good deal easier than a killer sudoku\n${A}`, [A]],
])('takes a variant from %s', (_name, input, expected) => {
  expect(read(input).map((entry) => /(?:unsupported: |sudoku9\/)(\w+)/.exec(entry)?.[1] ?? entry)).toEqual(expected);
});

test.each([
  ['titles', `== Monday ==\n${nine(A)}\n${nine(B)}`, ['Monday', undefined]],
  ['no title of a whole list', `Best of 2024\n${A}\n${B}`, [undefined, undefined]],
  ['words beside a line', `${A} #Easy\nab12 ${B} 3.4\n${A} ED=1.2/1.2/1.2`, ['Easy', 'ab12', undefined]],
  ['a column', `id,puzzle,name\n1,${A},"Big, bad"\n2,${B.slice(1)},`, ['Big, bad', '2']],
  ['keys and fields', JSON.stringify([{ hard: A }, { puzzle: B, id: 7, title: '“Ｘ”\u001B' }]), ['hard', '“Ｘ”U+001B']],
  ['an index', JSON.stringify({ 4: { puzzle: A }, 5: { puzzle: B }, 6: { puzzle: A, id: 'x' } }), ['4', '5', 'x']],
  ['emoji', `name,puzzle\n👩\u200D🎨,${A}`, ['👩\u200D🎨']],
  ['variables', `const easy: Grid = ${list(A)};\nString hard = "${B}";`, ['easy', 'hard']],
  ['elements', `<puzzles><p id="4">${A}</p><p><name>＆</name><q>${B}</q></p></puzzles>`, ['4', '＆']],
])('takes labels from %s', (_name, input, expected) => {
  expect(readPuzzles(input).value.map(({ label }) => label)).toEqual(expected);
});

test.each([
  ['an ampersand in XML', `<opensudoku>\n<game data="${zeros(A)}"/>\n<name>A & B</name>\n</opensudoku>`],
  ['an empty key', `[{"board":null},{"board":"${A}"}]`],
  ['an empty field', `1,${B}\n2,\n3,${A}`],
  ['a line that is cut short', `${B}\n19..8.\n${A}`],
  ['a file that is cut short', `${zeros(A)}\n1900`],
  ['a part of a list', `x = ${JSON.stringify(matrix(B).slice(0, 4))}\ny = ${list(A)}`],
])('reports %s, and reads the puzzle beside it', (_name, input) => {
  expect(
    read(input)
      .filter((entry) => entry !== B)
      .map((entry) => /malformed/.exec(entry)?.[0] ?? entry)
      .sort(),
  ).toEqual([A, 'malformed']);
});

test.each([
  'const PI = 3.14159265358979323846264338327950288419716939937510;',
  `const MAX = ${2n ** 192n}n;`,
  'Chapter 1.......................................................12',
  `digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]\n123456789\n${'1234567890'.repeat(4)}`,
  'assert row == [5, 3, 0, 0, 7, 0, 0, 0, 0]',
  'identity = [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]',
  'extra = [0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13]',
  `mask = ${list(A.replace(/\d/g, '1'))}`,
  '{"board": "uno", "grid": null, "input": "", "type": "arrow"}',
  '["10.0.0.1", "127.0.0.1", "192.168.0.1", "10.20.30.4"]',
  '<Grid item>\n  {cells}\n</Board>',
  `print("- - - - - - - - - - - -")\n${'.'.repeat(72)} [100%]\n2024-05-01\n555 010 0199`,
])('finds no puzzle in %s', (input) => {
  expect(read(input)).toEqual(['no puzzle found']);
});

test.each([
  ['JSON', (all) => JSON.stringify({ puzzles: all.map((puzzle) => ({ name: 'é', puzzle })) })],
  ['lists', (all) => JSON.stringify(all.map(matrix))],
  ['OpenSudoku', (all) => `<opensudoku>${all.map((puzzle) => `<game data="${puzzle}"/>`).join('')}</opensudoku>`],
  ['words', (all) => all.join(' ')],
])('reads a line of %s that is longer than a piece', (_name, write) => {
  const all = Array.from({ length: 1600 }, (_, index) => (index % 3 === 0 ? A : B));
  expect(read(write(all))).toEqual(all);
});

test.each(['"abc"', '12', 'true'])('reports %s under the key "puzzle", though there is no grid', (value) => {
  expect(read(`{"puzzle":${value}}`)).toEqual([expect.stringContaining('1 malformed')]);
});

test('a list starts at its bracket', () => {
  const text = `${LAYOUTS.C([A])}${JSON.stringify(matrix(B), null, 1)}`;
  expect(readPuzzles(text).value.map(({ line }) => line)).toEqual([1, 12]);
});

test('reads the letters A to I as digits', () => {
  const lettered = A.replace(/\d/g, (digit) => 'ABCDEFGHI'[digit - 1]);
  expect(read(`${nine(lettered, (row) => cells(row, ' '))}\n${nine(lettered)}`)).toEqual([A, A]);
});

test('keeps the givens of a game that OpenSudoku has saved as version 4', () => {
  const saved = Array.from(A, (given, cell) => `${SOLVED_A[cell]}|0|3|${given === '.' ? 1 : 0}|`).join('');
  expect(read(`<opensudoku><game data="version: 4&#10;${saved}"/></opensudoku>`)).toEqual([A]);
});

test('reads a line that is not UTF-8 as Windows-1252', () => {
  expect(read(Buffer.from(`${A.replace('...', '\x85')}\n${nine(B, (row) => cells(row, '\xA0'))}`, 'latin1'))).toEqual([
    A,
    B,
  ]);
});

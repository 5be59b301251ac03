import { CLASSIC_GEOMETRY, makeSetup } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { A, B, read, rows, SOLVED_A, zeros } from '../../testing/puzzles.ts';
import { readPuzzles } from '../reader.ts';

// In each band, three columns have upright cages of three cells, and the rest lie flat.
const firstOf = (cell) => (cell % 9 < 3 ? cell - 9 * (Math.floor(cell / 9) % 3) : cell - (cell % 3));
const FIRSTS = [...new Set(CLASSIC_GEOMETRY.cells.map(firstOf))];
const cellsOf = (first) => CLASSIC_GEOMETRY.cells.filter((cell) => firstOf(cell) === first);
const sumOf = (cell) => cellsOf(firstOf(cell)).reduce((sum, each) => sum + Number(SOLVED_A[each]), 0);
const colourOf = (cell) =>
  cell % 9 < 3
    ? 1 + (((cell % 9) + Math.floor(cell / 27)) % 2)
    : 3 + ((Math.floor((cell % 9) / 3) + Math.floor(cell / 9)) % 2);
const ownSum = (cell) => (firstOf(cell) === cell ? sumOf(cell) : 0);
const each = (write, separator = '') => CLASSIC_GEOMETRY.cells.map(write).join(separator);

const rules = FIRSTS.map((first) => ({ type: 'cage', cells: cellsOf(first), sum: sumOf(first) }));
const regions = CLASSIC_GEOMETRY.cells.map((cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3));
const KILLER = makeSetup({ givens: new Uint8Array(81), variant: { size: 9, regions, rules } });
const NUMBERED = `3x3::k:${each((cell) => sumOf(cell) * 256 + firstOf(cell), ':')}:`;
const POINTED = each((cell) => (ownSum(cell) > 0 ? sumOf(cell).toString(36).toUpperCase() : cell % 9 < 3 ? '^' : '<'));
const COLOURED = `${each(colourOf)},${each((cell) => `${ownSum(cell)}`.padStart(2, '0'))}`;
const PACKED = each((cell) => (ownSum(cell) * 8 + colourOf(cell) - 1).toString(32).padStart(2, '0'));
const WIKI = 'https://www.sudokuwiki.org';

test.each([
  NUMBERED,
  POINTED,
  COLOURED,
  `${WIKI}/killersudoku.aspx?bd=${COLOURED}`,
  `${WIKI}/killersudoku.htm?bd=${PACKED},${'vu'.repeat(81)}`,
])('reads a killer, alone, under a title and in JSON: %#', (text) => {
  const input = `${text}\nKiller Sudoku 2\n${text}\n${JSON.stringify({ type: 'killer', puzzle: text })}\n${A}`;
  expect(read(input)).toEqual([KILLER, KILLER, KILLER, A]);
});

test.each([
  [NUMBERED.replace(/\d+:$/, ''), 'the killer has 80 cells, need 81'],
  [NUMBERED.replace(/k:\d+/, 'k:256'), `the cage of r1c1 r2c1 r3c1 has the sums 1 and ${sumOf(0)}`],
  [`^${POINTED.slice(1)}`, '"^" at r1c1 of the killer points out of the grid'],
  [`Z${POINTED.slice(1)}`, 'the cage of 35 (r1c1 r2c1 r3c1) has an impossible sum'],
  [COLOURED.replace(/,../, ',00'), 'the cage of r1c1 r2c1 r3c1 has no sum'],
  ['2x2:a1d2b3d3', 'Solo ID: the givens fill 15 cells, need 16'],
  ['2x2:a5d2b3d3a', 'Solo ID: 5 at r1c2 is not a digit from 1 to 4'],
  ['4j:p,aaaaaaaaaaaa_', 'the region of'],
  ['2x2k:p', 'Solo ID: it has 1 part between commas, need 3'],
])('names the fault of %s', (text, fault) => {
  expect(read(`${text}\n${A}`)).toEqual([expect.stringContaining(`malformed: ${fault}`), A]);
});

test("reads SudokuWiki's links to diagonal puzzles and jigsaws", () => {
  const map = each((cell) => regions[cell === 20 ? 27 : cell === 27 ? 20 : cell] + 1);
  const givens = `givens:${rows(zeros(B)).join('-')}`;
  const links = ['sudokux.aspx?', `jigsaw.aspx?shape=33&jigmap=${map}&`, 'jigsaw.aspx?shape=4&'];
  expect(read(links.map((page) => `${WIKI}/${page}bd=${zeros(B)}`).join('\n'))).toEqual([
    `sudoku9/diagonal:falling/diagonal:rising/${givens}`,
    `sudoku9/regions:${rows(map).join('-')}/${givens}`,
    expect.stringContaining('unsupported: a SudokuWiki jigsaw link that names its shape'),
  ]);
});

test('finds a Solo ID among words, and none in a time or a size', () => {
  expect(read('At 12:30 a 3x3:4x4 match.\nMonday, 2x2du:a1d2b3d3a (easy)')).toEqual([
    'sudoku4/givens:0100-0020-0300-0030',
  ]);
});

test('marks a grid of candidates as one that may be a sukaku, and reads one of 729 characters', () => {
  const lists = Array.from(SOLVED_A, (digit) => [...'123456789'].filter((each) => each === digit || each > 7).join(''));
  const drawn = rows(A).map((_, row) => lists.slice(9 * row, 9 * row + 9).join(' '));
  expect(
    readPuzzles(`${drawn.join('\n')}\n#/sudoku?p=${A}&struck=133`).value.map((entry) => entry.isPencilmarks),
  ).toEqual([true, undefined]);
  const line = lists.map((list) => '123456789'.replace(/./g, (digit) => (list.includes(digit) ? digit : '.'))).join('');
  expect(read(line)).toEqual([expect.stringContaining('sudoku9/candidates:r1c1:189/candidates:r1c2:89/')]);
});

test('the "d" of a numbered killer adds both diagonals', () => {
  expect(read(NUMBERED.replace('::k', ':d:k'))).toEqual([
    KILLER.replace('/givens', '/diagonal:falling/diagonal:rising/givens'),
  ]);
});

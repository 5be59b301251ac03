import { digitSet, makeGrid } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { A, B, bands, cells, matrix, nine, read, rows, SOLVED_A, SOLVED_B, thirds, zeros } from '../testing/puzzles.ts';
import { readPuzzles } from './reader.ts';

const BOTH = [A, B];
const PAIRS = [`${A}=${SOLVED_A}`, `${B}=${SOLVED_B}`];

const boxed = (text) =>
  `┏━━━┯━━━┓\n${bands(text, '┠───┼───┨', (row) => `┃ ${thirds(row, '│').replace(/./g, '$& ')}┃`)}┗━━━┷━━━┛\n`;
const starred = (text) =>
  `*-----------*\n${bands(text, '|---+---+---|', (row) => `|${thirds(row, '|')}|`)}*-----------*\n\n`;
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ...['0', 'x', 'X', '*', '_', '-', ' '].map((blank) => [
    `lines with "${blank}"`,
    `${A}\n${B}`.replaceAll('.', blank),
    BOTH,
  ]),
  ...['0', 'x', '*', '_', '-'].map((blank) => [
    `grids with "${blank}"`,
    `${nine(A)}\n${nine(B)}`.replaceAll('.', blank),
    BOTH,
  ]),
  ['a blank row of dashes', nine(`.........${A.slice(9)}`).replaceAll('.', '-'), [`.........${A.slice(9)}`]],
  [
    'text around',
    `Best of 2024\n2024-05-01\n2\n# ${B}\n1. ${A} ED=3.4/1.2/1.2\n${'12'.repeat(19)}ab ${B} #1 Medium (716)`,
    BOTH,
  ],
  ['numbered with #', `#1 ${A}\n#2,${B}`, BOTH],
  [
    'named columns in reverse',
    `Title${','.repeat(80)}\n${Array.from(A, (_, index) => `c${80 - index}`).join()}\n${[...A].reverse().join()}`,
    [A],
  ],
  ['labels in brackets', `[1] ${A}\n[2] "${B}"`, BOTH],
  ['cells apart', `${cells(A, ' ')}\n${rows(B).join('/')}`, BOTH],
  ['CR, a byte order mark and no last newline', `\uFEFF${A}\r${B}`, BOTH],
  ['UTF-16', utf16(`\uFEFF${A}\r\n${B}\r\n`), BOTH],
  ['UTF-16, big-endian with no mark', utf16(`${A}\n${B}`).swap16(), BOTH],
  ['JSON with a record on each line', `[\n{"puzzle":"${A}"},\n{"puzzle":"${B}"}\n]`, BOTH],
  ['comments in a table', `id,puzzle\n1,${A}\n# removed, too easy\n#draft\n2,${B}`, BOTH],
  ['a drawing of dots', `${'. . . . . . . . .\n'.repeat(2)}\n${nine(A)}`, [A]],
  ['a stray NUL between puzzles', `${A}\n# a\0b\n${B}\n`, BOTH],
  [
    'full-width digits',
    nine(A, (row) => cells(row, '\u00A0').replace(/\d/g, (d) => String.fromCharCode(0xff10 + +d))),
    [A],
  ],
  ['Project Euler', `Grid 01\n${nine(zeros(A))}Grid 02\n${nine(zeros(B))}`, BOTH],
  ['grids back to back', nine(A) + nine(B), BOTH],
  [
    'banded grids back to back',
    bands(A, '---+---+---', (row) => thirds(row, '|')) + bands(B, '---+---+---', (row) => thirds(row, '|')),
    BOTH,
  ],
  [
    'blank lines between bands',
    `${bands(A, '', (row) => thirds(row, ' '))}\n${bands(B, '', (row) => thirds(row, ' '))}`,
    BOTH,
  ],
  ['double spacing', `${nine(A, (row) => `${row}\n`)}\n${nine(B, (row) => `${row}\n`)}`, BOTH],
  ['box drawing', boxed(A) + boxed(B), BOTH],
  [
    'spaces for blanks',
    nine(
      A,
      (row) =>
        `| ${row
          .match(/.{3}/g)
          .map((part) => cells(part, ' ', ' '))
          .join(' | ')} |`,
    ),
    [A],
  ],
  [
    'labelled rows and columns',
    `   1 2 3 4 5 6 7 8 9\n  +---+\n${bands(A, '  +---+', (row) => `A | ${thirds(row, ' | ')} |`)}`,
    [A],
  ],
  ['a Markdown table', `|---|---|\n${nine(A, (row) => `| ${cells(row, ' | ', ' ')} |`)}`, [A]],
  ['a spreadsheet block', nine(A, (row) => cells(row, '\t', '')), [A]],
  [
    'blocks with an empty row between',
    `Title,,,,,,,,\n${nine(A, (row) => cells(row, ',', ''))},,,,,,,,\n${nine(B, (row) => cells(row, ',', ''))}`,
    BOTH,
  ],
  [
    'a block with an empty row of its own',
    nine(`${A.slice(0, 72)}.........`, (row) => cells(row, ';', '')),
    [`${A.slice(0, 72)}.........`],
  ],
  ['a block with margins', nine(A, (row) => `,,${cells(row, ',', '')},`), [A]],
  [
    'a block with gaps between its stacks',
    nine(A, (row) =>
      row
        .match(/.{3}/g)
        .map((part) => cells(part, ',', ''))
        .join(',,'),
    ),
    [A],
  ],
  ['162 columns', `${cells(A + SOLVED_A, ',', '0')}\n${cells(B + SOLVED_B, ',', '0')}`, PAIRS],
  ['JSON under a name of its own', JSON.stringify({ monday: A, solution: SOLVED_A, message: B }), [PAIRS[0]]],
  ['CSV', `quizzes,solutions\n${zeros(A)},${SOLVED_A}\n${zeros(B)},${SOLVED_B}\n`, PAIRS],
  ['CSV with no header', `1;"${A}";"${SOLVED_A}"\n2;"${B}";"${SOLVED_B}"`, PAIRS],
  [
    'CSV with the solution first',
    `Solution\tNote\tPuzzle\n${SOLVED_A}\t"two\nlines"\t${A}\n\t\t\n${SOLVED_B}\t\t${B}`,
    PAIRS,
  ],
  ['81 columns', `${cells(A, ',', '')}\nsecond,${cells(B, ',', '0')}`, BOTH],
  [
    '81 named columns',
    `id,${Array.from(A, (_, index) => `c${index}`).join()}\n1,${cells(A, ',', '')}\n2,${cells(B, ',', '0.0')}`,
    BOTH,
  ],
  ['solutions after their puzzles', [A, SOLVED_A, B, SOLVED_B].join('\n'), PAIRS],
  ['solved grids after their puzzles', [A, SOLVED_A, B, SOLVED_B].map((text) => nine(text)).join('\n'), PAIRS],
  ['a solved grid in a list', [B, A, SOLVED_A].join('\n'), [B, A, SOLVED_A]],
  ['a solution under a heading', `Puzzle\n${nine(A)}Solution:\n${nine(SOLVED_A)}`, [PAIRS[0]]],
  ['JSON values', `${JSON.stringify(matrix(A).flat())}\n${JSON.stringify(matrix(B)).replaceAll('0', 'null')}`, BOTH],
  ['indented JSON', JSON.stringify([matrix(A), rows(B)], null, 2), BOTH],
  ['JSON strings', JSON.stringify({ puzzles: BOTH, solutions: [SOLVED_A] }), [PAIRS[0], B]],
  [
    'JSON records',
    JSON.stringify([
      { solution: matrix(SOLVED_A), board: matrix(A) },
      { puzzle: B, solution: SOLVED_B },
    ]),
    PAIRS,
  ],
  ['an 81-digit JSON number', `{"puzzle":${zeros(A)}}`, [A]],
  ['a list in source code', `board = [\n${nine(zeros(A), (row) => `  [${cells(row, ', ')}],`)}]`, [A]],
  [
    'XML',
    `<?xml version="1.0"?>\n<opensudoku><game data="${zeros(A)}"/>\n<game\ndata='${zeros(B)}'/></opensudoku>`,
    BOTH,
  ],
  ['links', `See https://example.org/about\nhttps://example.org/play/?s=${zeros(A)}&d=2\n#/sudoku?p=${B}`, BOTH],
  [
    'a Solo ID',
    `3x3:${A.replace(/\d(?=\d)/g, '$&_').replace(/\.+/g, (run) => String.fromCharCode(96 + run.length))}`,
    [A],
  ],
])('reads %s', (_name, input, expected) => {
  expect(read(input)).toEqual(expected);
});

test.each([
  ['80 cells', `${A.slice(1)}\n`, '1 malformed: 80 cells, need 81'],
  ['82 cells', `title\n${A}. # hard\n`, '2 malformed: 82 cells, need 81'],
  ['a line cut short', `${A.slice(0, 20)}\n`, '1 malformed: 20 cells, need 81'],
  ['a stray letter', `${A.slice(0, 10)}o${A.slice(11)}\n`, '1 malformed: "o" at r2c2 is neither'],
  ['an escape code', `${A.slice(0, 10)}\u001B${A.slice(11)}\n`, '1 malformed: "U+001B" at r2c2'],
  ['eight rows', `${nine(A.slice(9))}\n`, '1 malformed: 8 rows, need 9'],
  ['ten rows', `${nine(A + B.slice(0, 9))}\n`, '1 malformed: 10 rows, need 9'],
  ['a short band', `${bands(A, '', (row) => row).replace(/\n.{9}\n/, '\n')}\n`, '1 malformed: 8 rows, need 9'],
  ['a missing band', `${bands(A.slice(27), '-----------', (row) => row)}\n`, '1 malformed: 6 rows, need 9'],
  [
    'a short row',
    `${nine(A, (row, index) => (index === 4 ? row.slice(4) : row))}\n`,
    '1 malformed: row 5 (line 5) has 5 cells',
  ],
  ['a letter in a grid', `${nine(`${A.slice(0, 80)}q`)}\n`, '1 malformed: "q" at r9c9'],
  ['a rounded column with no header', `4,3E+77;${SOLVED_A}\n`, '3E+77" is a grid that a spreadsheet'],
  [
    'lost zeros',
    `1${zeros(A).slice(3)},${SOLVED_A}\n`,
    '1 malformed: 79 cells, need 81; a spreadsheet may have dropped',
  ],
  ['an error in the first cell', `#DIV/0!,${cells(A.slice(1), ',')}\n`, '" at r1c1 is neither'],
  [
    'NaN in a block',
    `${nine(A, (row) => cells(row, ',', '')).replace(',3,', ',NaN,')}\n`,
    '1 malformed: "NaN" at r2c4',
  ],
  ['two unusual blanks', `${A.replace('.', '!').replaceAll('.', '?')}\n`, '1 malformed: "!" at r1c3'],
  ['a zero among letters', `${nine(A).replace('.', '0').replaceAll('.', 'o')}\n`, '1 malformed: "0" at r1c3'],
  ['a short JSON list', `${JSON.stringify(matrix(A).flat().slice(1))}\n`, '1 malformed: 80 cells'],
  [
    'a short JSON row',
    `${JSON.stringify(matrix(A).with(0, matrix(A)[0].slice(1)))}\n`,
    '1 malformed: row 1 has 8 cells',
  ],
  ['a number in a JSON list', `${JSON.stringify(matrix(A).flat().with(0, 10))}\n`, '1 malformed: "10" at r1c1'],
  ['eight JSON rows', `${JSON.stringify(matrix(A).slice(1))}\n`, '1 malformed: 8 rows'],
  ['a short link', `https://example.org/?bd=${zeros(A).slice(1)}\n`, '1 malformed: 80 cells'],
  ['a killer by its title', `Killer Sudoku 4\n${nine(A)}\n`, '2 unsupported: killer Sudoku'],
  ['a killer by its cages', `${nine(A)}cage: 15 r1c1 r1c2\ncage: 3 r2c1 r2c2\n`, '1 unsupported: killer Sudoku'],
  ['a packed link', 'https://sudokupad.app/abcdef1234\n', '1 unsupported: a SudokuPad link'],
])('names %s, and reads on', (_name, input, problem) => {
  for (const next of [B, nine(B), bands(B, '-----------', (row) => row)]) {
    expect(read(input + next)).toEqual([expect.stringContaining(problem), B]);
  }
});

test('a line of JSON that is cut short does not swallow the next', () => {
  expect(read(`{"puzzle":"${A.slice(0, 30)}\n{"puzzle":"${B}"}`)).toEqual([
    expect.stringContaining('1 malformed: the JSON ends early'),
    B,
  ]);
});

test.each([
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10), 'binary file: a picture'],
  ['binary data', `Book\0\0\0\0\n${A}`, 'binary file'],
  ['an endless word', `"${'a'.repeat(2 ** 25 + 2 ** 17)}`, 'longer than the limit'],
  ['deep XML', `<opensudoku>${'<a>'.repeat(2000)}`, 'elements nested deeper'],
  ['a PDF', '%PDF-1.7', 'a PDF; copy its puzzles'],
  ['prose', 'Dear all,\nthe 9x9 puzzles of 2024 follow.\n', 'no puzzle found'],
])('refuses %s', (_name, input, reason) => {
  expect(read(input)).toEqual([expect.stringContaining(reason)]);
});

test.each([B, nine(B), nine(B, (row) => cells(row, ' ')), cells(B, ',')])(
  'refuses a file that joins UTF-16 and ASCII, in either order: %#',
  (text) => {
    const [wide, narrow] = [utf16(`\uFEFF${A}\r\n`), Buffer.from(`${text}\n`)];
    for (const parts of [
      [wide, narrow],
      [narrow, wide],
    ])
      expect(read(Buffer.concat(parts)).at(-1)).toContain('mixes encodings');
  },
);

const BLANK = A.indexOf('.');
const STATE = A.replace('.', SOLVED_A[BLANK]);

test.each([
  [
    'a SudokuWiki link',
    `https://www.sudokuwiki.org/sudoku.htm?bd=${Array.from(STATE, (digit, cell) => (digit === '.' ? 1022 : 2 ** digit + (A[cell] === '.' ? 0 : 1)).toString(32).padStart(2, '0')).join('')}`,
  ],
  ['a HoDoKu line', `:0000:x:${A.replace('.', `+${SOLVED_A[BLANK]}`)}:::`],
  ['SadMan sections', `#AMe\n[Puzzle]\n${nine(A)}[State]\n${nine(STATE)}[Colours]\n${nine(B)}`],
  ["Simple Sudoku's clipboard", starred(A) + starred(STATE)],
  [
    'a saved OpenSudoku game',
    `<opensudoku><game data="version: 2\n${Array.from(zeros(STATE), (digit, cell) => `${digit}|0|${+(A[cell] === '.')}|`).join('')}"/></opensudoku>`,
  ],
])('keeps placed digits apart from givens in %s', (_name, input) => {
  const { value } = readPuzzles(input);
  expect(value.map(({ position }) => [makeGrid(position.givens), makeGrid(position.grid)])).toEqual([[A, STATE]]);
});

test("keeps a HoDoKu line's deleted candidates", () => {
  expect(readPuzzles(`:0000:x:${A}:312 512:::`).value[0].position.struck[1]).toBe(0b10100);
});

test('SudokuWiki’s packed link keeps a cell’s candidates, and a placed digit', () => {
  const code = Array.from(A, (digit, cell) =>
    digit === '.' ? 18 + (cell === BLANK ? digitSet([2, 3]) : 511) : Number(digit),
  );
  code[27 + 5] = 9 + 9;
  const link = `https://www.sudokuwiki.org/sudoku.htm?bd=S9B${code.map((each) => each.toString(36).padStart(2, '0')).join('')}`;
  const [{ position }] = readPuzzles(link).value;
  expect([makeGrid(position.givens), position.struck[BLANK], position.grid[27 + 5]]).toEqual([A, digitSet([5, 6]), 9]);
});

test('one placed digit tells an .sdx file, whose other single digits are all givens', () => {
  const groups = Array.from(A, (digit, cell) =>
    cell === BLANK ? `u${SOLVED_A[cell]}` : digit.replace('.', '123456789'),
  );
  const [{ position }] = readPuzzles(
    rows(A)
      .map((_, row) => groups.slice(9 * row, 9 * row + 9).join(' '))
      .join('\n'),
  ).value;
  expect([position.givens, position.grid].map(makeGrid)).toEqual([A, STATE]);
});

test('a title outranks the key below it as a label', () => {
  expect(readPuzzles(`title: Easy one\ncells:\n${nine(A)}`).value[0].label).toBe('Easy one');
  expect(readPuzzles(`Morning\nEvening\n${nine(A)}`).value[0].label).toBe('Evening');
});

test('words between two of ISS’s items part them into two puzzles', () => {
  expect(read('.Cage~3~R1C1~R1C2\nSome words here!\n.Cage~4~R2C1~R2C2')).toHaveLength(2);
});

test('a list of candidates with a digit twice is named', () => {
  const groups = Array.from(A, (digit, cell) => digit.replace('.', cell === BLANK ? '2335' : '123456789'));
  expect(read(groups.join(' '))).toEqual(['1 malformed: "2335" at r1c3 is not a list of candidates']);
});

test('ipuz takes numbers, strings and objects for cells, and a styled or missing cell is not passed over', () => {
  const ipuz = (puzzle) => read(JSON.stringify({ kind: ['http://ipuz.org/sudoku#1'], puzzle }));
  const withFirst = (cell) => matrix(A).with(0, matrix(A)[0].with(0, cell));
  expect([1, '1', { given: 1 }].flatMap((cell) => ipuz(withFirst(cell)))).toEqual([A, A, A]);
  for (const cell of [null, { given: 1, style: { shapebg: 'circle' } }])
    expect(ipuz(withFirst(cell))).toEqual([expect.stringContaining('unsupported')]);
});

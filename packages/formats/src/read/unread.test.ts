import { expect, test } from 'vitest';
import { A, B, cells, matrix, nine, read, SOLVED_A, SOLVED_B, zeros } from '../testing/puzzles.ts';
import { readPuzzles } from './reader.ts';

const json = JSON.stringify;
const statuses = (input) => readPuzzles(input).value.map(({ status }) => status);

test.each([
  ['an empty key in YAML', `- id: 1\n  puzzle: ${A}\n- id: 2\n  puzzle:\n- id: 3\n  puzzle: ${B}`],
  ['words under a key in YAML', `- puzzle: "${A}"\n- puzzle: TODO\n- puzzle: "${B}"`],
  ['a numbered line', `Puzzle 1: ${A}\nPuzzle 2:\nPuzzle 3: ${B}`],
  ['a numbered title', `Grid 01\n${nine(A)}Grid 02\nGrid 03\n${nine(B)}`],
  ['a map with a null', json({ monday: A, tuesday: null, wednesday: B })],
  ['a map with words', json({ easy: A, medium: 'TODO', hard: B })],
  ['a map of records', json({ a: { grid: A }, b: { grid: '' }, c: { grid: B } })],
  ["a spreadsheet's error", `puzzle\n${A}\n#VALUE!\n${B}`],
  ["a program's NaN", `${A}\nNaN\n${B}`],
  ["a database's rows", `1|${A}|easy\n2||easy\n3|${B}|hard`],
  ['a list of seven rows', `a = "${A}"\nb = ${json(matrix(A.replace('9', '.')).slice(0, 7))}\nc = "${B}"`],
  ["a database's NULL", `${A}\n\\N\n${B}`],
  ["pandas' empty row", `puzzle\n${A}\n""\n${B}`],
  ['numbered lines', `1 ${A} easy\n2 NULL hard\n3 ${B} easy`],
  ['a log', `id=1 puzzle=${A}\nid=2 puzzle=None\nid=3 puzzle=${B}`],
  ['letters for 0 and 1', `${A}\n${zeros(B).replaceAll('00', '0O').replaceAll('1', 'l')}\n${B}`],
])('a puzzle that is missing between two others fails, in %s', (_name, input) => {
  expect(statuses(input)).toEqual(['read', 'malformed', 'read']);
});

test('a first or a last caption needs its grid too, and one that refers back does not', () => {
  expect(statuses(`Grid 1\nGrid 2\n${nine(A)}Grid 3`)).toEqual(['malformed', 'read', 'malformed']);
  expect(read(`Puzzle 1\n${nine(A)}Puzzle 2\n${nine(B)}Hints\nPuzzle 1: look left\nPuzzle 2: look up`)).toEqual([A, B]);
});

test.each([`Tuesday: https://tinyurl.com/abc`, `- [Next](https://bit.ly/abc)`, 'tinyurl.com/abc'])(
  'the shortened link in %s may be a puzzle',
  (line) => expect(statuses(`${A}\n${line}`)).toEqual(['read', 'unsupported']),
);

test.each([
  ['a sentence above', `Digits along a thermometer must increase from the bulb.\n\n${nine(A)}`],
  ['a sentence below', `${nine(A)}\nHave fun.\n\nCells a king's move apart cannot hold the same digit.`],
  ['a sentence in a field', json({ grid: A, description: 'Digits in a cage sum to its total.' })],
  ['a wrapped sentence', `Digits along a thermometer\nmust increase from the bulb.\n\n${nine(A)}`],
  ['a call', `s = KillerSudoku("${A}")`],
  ['the rest of its line', `${A} cages=r1c1r1c2:10`],
  ['a flag', json({ puzzle: A, knights_move: true })],
  ['a map that is cut short', `puzzle,regions\n${A},AAABBBCCC`],
  [
    'another cell of a notebook',
    json({ nbformat: 4, cells: [{ source: `g = "${A}"` }, { source: 'cages = [(3, 0, 1), (7, 2, 3)]' }] }),
  ],
  ['a comment', `# rules: no two alike may touch\n${A}`],
  ['a title with its author', `Killer by Jo\n${nine(A)}`],
  ...[';10:0,1', ',10:0,1;15:2,3', ' 10:0,1 15:2,3', '|10=A1+A2', ' r1c1r1c2:10', ' 0<1 2>3', ',3,0,1'.repeat(4)].map(
    (list) => [`${list} after it`, A + list],
  ),
  ['a list before it', `10:0,1;15:2,3 ${A}`],
  ['a list under any name', `puzzle,more\n${A},"10:0,1"`],
  ['a list in its link', `https://example.org/?p=${A}&c=10:0,1;15:2,3`],
  ['a heading with subtitles', `# Killer Sudoku\n\n## Monday\n${A}\n\n## Tuesday\n${B}`],
  ['a kind that is unknown', json({ type: 'frame sudoku', grid: A })],
  ['a list of cells', json({ grid: A, white: ['A1-A2', 'B3-B4'] })],
  ['a map of sums', json({ grid: A, sums: { A: 10, B: 12, C: 7 } })],
  ['a column of sums', `puzzle,cage_sums\n${A},10 12 7`],
  ['a variable', `grid = ${json(matrix(A))}\ninequalities = [((0,0),(0,1)), ((2,3),(2,4))]`],
  ['elements', `<sudoku><grid>${A}</grid><line><c>0</c><c>1</c><c>2</c></line></sudoku>`],
  ['the root element', `<killerSudoku><grid>${A}</grid></killerSudoku>`],
])('no puzzle is judged without the rules in %s', (_name, input) => {
  expect([...new Set(statuses(input))]).toEqual(['unsupported']);
});

test('a sign between two cells is not taken for a space', () => {
  expect(statuses(nine(A, (row) => cells(row, ' ').replace(' ', '>')))).not.toContain('read');
});

test.each([
  ["a program's short names", `N = 9\ngrid = ${json(matrix(A))}\ni += 1\na[0] = 2;`],
  ["the classic game's rules", `Each row, column and box must contain the digits 1 to 9.\n${A}`],
  ['the same under the key "rules"', json({ rules: 'Place the digits 1-9 once in every row and box.', puzzle: A })],
  ["a program's numbers and docs", `def solve():\n  """\n  grid: a list\n  0.25\n  """\ngrid = ${json(matrix(A))}`],
  ["a book's pages", `Puzzle 1 ....... 3\nPage 1\n${nine(A)}\nPage 2\n© 2024`],
  ["a solver's steps", `${A}\n\nSkyscraper: 4 in two rows\n(4)r1c3 = r1c9 - (4=7)r2c8 => r2c1<>7`],
  ["a site's menu", `<html><nav><a>Killer Sudoku</a></nav><pre>${nine(A)}</pre>`],
  ['a size in a title', `Easy 9x9 Sudoku\n${A}`],
  ['a fence around a table', `\`\`\`csv\nname,puzzle\na,${A}\n\`\`\``],
  ['a symmetry', json({ puzzle: A, symmetry: { type: 'diagonal' }, symmetry_type: 'diagonal' })],
  ['a symmetry in a title', `Symmetric (diagonal)\n${A}`],
  ['an x for a blank', `Sudoku, x marks a blank\n${A}`],
  ["a function's comments", `import os\n# Fill the diagonal\ndef fill():\n  # Diagonal\n  pass\ngrid = "${A}"`],
  ...[',24,3,1', ' 12/05/24 12:30:45', ' 1:23, 4 hints', ' ED=11/1/1', ' 2024-05-01T12:30:45+02:00'].map((labels) => [
    `${labels} after it`,
    A + labels,
  ]),
  ['a time stamp', `2024-05-01T12:30:45.123+02:00\n${A}`],
  ['a list of hints', json({ hints: [3, 5, 70], puzzle: matrix(A).flat() })],
  ["a database's footer", ` id | puzzle\n----+---\n  1 | ${A}\n(1 row)`],
])('%s fails no puzzle', (_name, input) => {
  expect(read(input)).toEqual([A]);
});

test('a chat with a model is one record, whose last word is the solution', () => {
  const chat = (answer) =>
    json({
      messages: [
        { role: 'system', content: 'You solve Sudoku.' },
        { role: 'user', content: `Solve:\n${nine(A)}` },
        { role: 'assistant', content: answer },
      ],
    });
  const text = [SOLVED_A, SOLVED_B, 'I cannot.'].map(chat).join('\n');
  expect(read(text)).toEqual([`${A}=${SOLVED_A}`, `${A}=${SOLVED_B}`, A]);
  expect(readPuzzles(text).value[2].missingSolution).toContain('I cannot.');
});

test('an empty solution in YAML is missing', () => {
  const { value } = readPuzzles(`- puzzle: "${A}"\n  solution: "${SOLVED_A}"\n- puzzle: "${B}"\n  solution: ""`);
  expect(value.map(({ missingSolution }) => missingSolution !== undefined)).toEqual([false, true]);
});

test("a table has its header's delimiter, whatever its first row holds", () => {
  expect(read(`name,puzzle\na;b\tc,${A}\nd,${B}`)).toEqual([A, B]);
});

test("a program's list of solutions is matched with its list of puzzles", () => {
  const text = `puzzles = ${json([A, B])}\nsolutions = ${json([SOLVED_A, SOLVED_A])}`;
  expect(read(text)).toEqual([`${A}=${SOLVED_A}`, `${B}=${SOLVED_A}`]);
});

test.each([
  `puzzle: ${A}\nlines:\n  - [0, 1, 2, 3]\n  - [9, 10, 11, 12]`,
  `${nine(A)}\n[(0,0),(0,1)] 10\n[(1,0),(1,1)] 7`,
  `<sudoku><givens>${A}</givens><diagonal/></sudoku>`,
])('a grid beside a list or a switch that we cannot place is not judged: %#', (input) => {
  expect(statuses(input)).toEqual(['unsupported']);
});

test.each(['1,NULL', '1\t\\N', 'Ann,None', '1,TODO'])('the first row %s is no header', (row) => {
  const [delimiter] = /[,\t]/.exec(row);
  expect(statuses(`${row}\n2${delimiter}${A}`)).toEqual(['malformed', 'read']);
});

test("a dump's rows are records, and its other tables are not", () => {
  const dump = `BEGIN TRANSACTION;
CREATE TABLE users (id int, name text);
INSERT INTO users VALUES(1,'Ann');
INSERT INTO "games" ("name", "puzzle", "solution") VALUES
  ('Jo''s (1), too', '${A}', '${SOLVED_A}'),
  -- One more
  ('Bo\\'s', trim('${nine(B)}'), NULL) ON CONFLICT (id) DO NOTHING;
COMMIT;`;
  expect(read(dump)).toEqual([`${A}=${SOLVED_A}`, B]);
  expect(readPuzzles(dump).value).toMatchObject([
    { line: 5, label: "Jo's (1), too" },
    { label: "Bo's", missingSolution: expect.stringContaining('NULL') },
  ]);
  for (const last of [`('${B}`, `('${A}') ON CONFLICT DO UPDATE SET p = '${B}';`])
    expect(statuses(`INSERT INTO p VALUES ('${A}'), ${last}`).at(-1)).toBe('malformed');
});

const FRAME = [
  [null, SOLVED_A],
  [A, SOLVED_B],
  [B, null],
  [B, SOLVED_B],
];
const column = (at) => ({ ...FRAME.map((row) => row[at]) });
const records = FRAME.map(([x, y]) => ({ x, y }));

test.each([
  ['CSV', FRAME.map((row, at) => `${at},${row.join()}`).join('\n')],
  ['rows', json(FRAME)],
  ['records', json(records)],
  ["Python's NaN", records.map((record) => json(record).replace('null', 'NaN')).join('\n')],
  ['records by their index', json({ ...records })],
  ['columns', json({ x: column(0), y: column(1) })],
])('a first row with only a solution hides no wrong or missing one, in %s', (_name, input) => {
  expect(read(input)).toEqual([expect.stringContaining('malformed'), `${A}=${SOLVED_B}`, B, `${B}=${SOLVED_B}`]);
  expect(readPuzzles(input).value[2].missingSolution).toBeDefined();
});

test('a solution does not stand in for its puzzle', () => {
  for (const input of [json({ puzzle: null, solution: SOLVED_A }), `7 NaN ${SOLVED_A}`])
    expect(statuses(input)).toEqual(['malformed']);
  expect(statuses(`""\n${A}`)).toEqual(['malformed', 'read']);
  expect(statuses(json([{ x: SOLVED_A }, { x: null }]))).toEqual(['read', 'malformed']);
});

test('a field that is asked for may hold a list, or go by its number', () => {
  const [options, expected] = [{ puzzleField: 'x', solutionField: 'y' }, read(json(records))];
  expect(read(json({ x: column(0), y: column(1) }), options).slice(1)).toEqual(expected.slice(1));
  expect(read(`${A},${B}\n${B},${A}`, { puzzleField: '2' })).toEqual([B, A]);
  expect(read(`id,start\n1,${A}`, options)).toEqual(['2 malformed: the record has no field "x"; it has id, start']);
});

const FURTHER_ON = A.replace('.', SOLVED_A[A.indexOf('.')]);

test.each([
  ['a duplicate among days', json({ mon: A, tue: B, wed: A }), [A, B, A]],
  ['the same puzzle on two days', json({ mon: A, tue: A }), [A, A]],
  ['a puzzle with one more clue than another', json({ mon: A, tue: B, wed: FURTHER_ON }), [A, B, FURTHER_ON]],
  ['two columns that agree in one row', `left,right\n${A},${A}\n${B},${A}`, [A, A, B, A]],
])('a collection keeps %s', (_name, input, puzzles) => {
  expect(read(input)).toEqual(puzzles);
});

test.each([{ board: A }, { current: FURTHER_ON }, { asRows: matrix(A) }])(
  'a record that has its puzzle in a second form is one puzzle: %#',
  (second) => expect(read(json({ start: A, ...second }))).toEqual([A]),
);

test.each([
  [
    'rows of ipuz that only add up',
    json({
      kind: ['http://ipuz.org/sudoku#1'],
      puzzle: matrix(A).with(0, Array(8).fill(0)).with(1, Array(10).fill(0)),
    }),
    ['1 malformed: ipuz: the grid must have as many cells in each row as it has rows'],
  ],
  [
    'a slip in JSON that has a record on many lines',
    `[\n {\n "puzzle": "${A}",,\n "level": 1\n },\n {\n "puzzle": "${B}"\n }\n]`,
    ['3 malformed: JSON: unexpected ","; the rest is not read'],
  ],
  [
    'a record that has only a full grid, after one with a puzzle',
    `${json({ puzzle: A })}\n${json({ other: SOLVED_A })}`,
    [A, '2 malformed: the record has no field "puzzle"'],
  ],
])('the message names %s', (_name, input, entries) => {
  expect(read(input)).toEqual(entries);
});

test('a heading of up to three words that names a variant is not passed over', () => {
  expect(statuses(`Arrow and friends\n${A}`)).toEqual(['unsupported']);
});

test('a rule below the last of many bare lines is not taken for that of the next puzzle', () => {
  const entries = read(`${`${A}\n${B}\n`.repeat(60)}  diagonal: true\n${B}\n`);
  expect(entries.slice(-2)).toEqual([expect.stringContaining('below a puzzle'), B]);
});

test('a map of regions beside a puzzle is read, whatever its letters', () => {
  const boxes = Array.from(A, (_, cell) => 'RSTUVWXYZ'[3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3)]);
  const map = boxes.with(2, 'S').with(21, 'R').join('');
  expect(read(`${A} ${map}`)).toEqual([expect.stringContaining('/regions:')]);
});

test.each([1, 3000])('NaN within a string stays as it is, in a line of %i records', (count) => {
  const name = 'a "b, NaN, c';
  const record = `{"name":${json(name)},"puzzle":"${A}","rating":NaN}`;
  const { value } = readPuzzles(`[${new Array(count).fill(record).join()}]`);
  expect([value.length, new Set(value.map(({ label }) => label))]).toEqual([count, new Set([name])]);
});

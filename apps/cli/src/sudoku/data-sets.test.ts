import { expect, test } from 'vitest';
import { deduce, folderOf } from '../testing/deduce.ts';
import { A, B, recordsOf, SOLVED_A, SOLVED_B } from '../testing/puzzles.ts';

const sudoku = (args, input, cwd) => deduce(['sudoku', ...args], { input, cwd });
const lines = (records) => records.map((record) => JSON.stringify(record)).join('\n');
const problemsOf = (args, input) =>
  recordsOf(sudoku(['validate', '--json', ...args], input).stdout).map(({ problems }) => problems?.join());
const inRows = (grid) => grid.match(/.{9}/g).join('-');
const TURNED = [...A].reverse().join('');

test('an answer that is none fails, and a wrong one is named by its first wrong cell', () => {
  const answers = [
    undefined,
    SOLVED_A,
    '',
    null,
    'I cannot solve this.',
    A,
    SOLVED_A.slice(1),
    SOLVED_B,
    `It is ${SOLVED_A}.`,
  ];
  const { code, stdout, stderr } = sudoku(['validate'], lines(answers.map((answer) => ({ puzzle: A, answer }))));
  expect(stdout.match(/^-:\d: [\w-]+/gm)).toEqual([
    ...[1, 3, 4, 5, 6, 7].map((line) => `-:${line}: missing-solution`),
    '-:8: wrong-solution',
  ]);
  expect(stdout).toContain('has 5 at r1c1, which must be 1');
  expect([code, stderr]).toEqual([1, '9 puzzles: 2 ok, 7 failed (6 missing-solution, 1 wrong-solution)\n']);
});

test('--require solution and the named fields', () => {
  expect(problemsOf(['--require', 'solution'], `${A},${SOLVED_A}\n\n${B}`)).toEqual([undefined, 'missing-solution']);
  const named = ['--puzzle-field', 'q', '--solution-field', 'got'];
  const records = [
    { q: A, example: B, solution: SOLVED_A, got: SOLVED_B },
    { q: A, got: SOLVED_A },
    { q: A },
    { example: B },
  ];
  expect(problemsOf(named, lines(records))).toEqual(['wrong-solution', undefined, 'missing-solution', 'malformed']);
  expect(problemsOf(named, `example,q,got\n${B},oops,\n${B},${A},${SOLVED_A}`)).toEqual(['malformed', undefined]);
});

test('the totals say what was passed over, and --strict fails on it', () => {
  const cwd = folderOf({
    'a.txt': `# Mine\n${A}\nTo do\n${B}\n`,
    'b.csv': `id,puzzle\n1,${A}\n`,
    'README.md': 'Hello',
  });
  expect(sudoku(['validate', '.'], '', cwd)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('0 failed; passed over 1 line and 1 file\n'),
  });
  expect(sudoku(['validate', '--strict', 'a.txt'], '', cwd)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('a.txt:3: this line was passed over'),
  });
  expect(sudoku(['validate', '--strict', 'b.csv'], '', cwd).code).toBe(0);
});

test('a verdict says what was left unread', () => {
  const { stdout } = sudoku(['validate'], `Cells a horse's leap apart differ\n..${A.slice(2)}`);
  expect(stdout).toMatch(/^-:2: multiple: .*; line 1 was not read/);
});

test('convert writes a data set that survives a spreadsheet, and reads it back', () => {
  const input = lines([
    { id: '007', puzzle: A },
    { id: '=1+1, "x"', puzzle: B },
  ]);
  const { stdout } = sudoku(
    ['convert', '--format', 'csv', '--fields', 'label,puzzle,solution,clues,rating,level'],
    input,
  );
  expect(stdout.split('\n').slice(0, 2)).toEqual([
    'label,puzzle,solution,clues,rating,level',
    `'007,${A},${inRows(SOLVED_A)},25,7.3,diabolical`,
  ]);
  expect(
    recordsOf(
      sudoku(['convert', '--json', '--fields', 'label,solution', '--only-ok', '--require', 'solution'], stdout).stdout,
    ),
  ).toEqual([
    { label: '007', solution: SOLVED_A },
    { label: '=1+1, "x"', solution: SOLVED_B },
  ]);
  expect(sudoku(['convert', '--format', 'csv'], `id,puzzle\n7,${A}`).stdout).toBe(`puzzle,label\n${A},7\n`);
  expect(sudoku(['convert', '--format', 'sdk', '--fields', 'label', A]).code).toBe(2);
});

test('generate has the same fields, in any size', () => {
  const [{ canon, ...first }] = recordsOf(
    sudoku(['generate', '--seed', 'tests', '--json', '--fields', 'label,puzzle,rating,canon']).stdout,
  );
  expect([first, `${canon}\n`]).toEqual([{ label: 'tests-0', puzzle: A, rating: 7.3 }, sudoku(['canon', A]).stdout]);
  const small = sudoku([
    'generate',
    '--seed',
    's',
    '--size',
    '4',
    '--count',
    '2',
    '--format',
    'csv',
    '--fields',
    'puzzle,solution',
  ]).stdout;
  expect(small).toMatch(/^puzzle,solution\nsudoku4\S+,\d{4}-/);
  expect(problemsOf(['--require', 'solution'], small)).toEqual([undefined, undefined]);
});

test('a test set is kept apart from a training set, up to symmetry', () => {
  const cwd = folderOf({ train: A, test: [TURNED, B, B].join('\n'), cut: A.slice(1) });
  expect(sudoku(['validate', '--distinct-from', 'train', 'test'], '', cwd).stdout).toMatch(
    /^test:1: duplicate: the same as train:1.*\n$/,
  );
  const convert = (...args) => sudoku(['convert', 'test', '--only-ok', '--format', 'line', ...args], '', cwd);
  expect(convert('--distinct-from', 'train', '--require', 'distinct')).toMatchObject({ code: 0, stdout: `${B}\n` });
  expect(convert('--distinct-from', 'cut')).toMatchObject({ code: 2, stdout: '' });
});

test('a filter keeps the first sound copy of a puzzle', () => {
  const input = `id,puzzle,solution\n1,${A},${SOLVED_B}\n2,${A},${SOLVED_A}\n3,${TURNED},${[...SOLVED_A].reverse().join('')}`;
  const { stdout } = sudoku(['convert', '--only-ok', '--require', 'distinct', '--json', '--fields', 'label'], input);
  expect(recordsOf(stdout)).toEqual([{ label: '2' }]);
  expect(problemsOf(['--require', 'distinct'], input)).toEqual(['wrong-solution', 'duplicate', 'duplicate']);
});

test('a filter names the faulty puzzles, and only counts those that were not asked for', () => {
  const { stderr } = sudoku(['convert', '--only-ok', '--clues', '17', '--format', 'line'], `${A}\n${A.slice(1)}`);
  expect(stderr).toBe('-:2: malformed: 80 cells, need 81\n2 puzzles: 0 ok, 2 failed (1 wrong-clues, 1 malformed)\n');
});

import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { deduce, folderOf } from '../testing/deduce.ts';
import { A, B, recordsOf, SOLVED_A, SOLVED_B } from '../testing/puzzles.ts';

const sudoku = (args, input, options) => deduce(['sudoku', ...args], { input, ...options });
const MULTIPLE = `..${A.slice(2)}`;
const CONFLICT = `191${A.slice(3)}`;
const UNSOLVABLE = `192${A.slice(3)}`;
const MIXED = [A, MULTIPLE, CONFLICT, UNSOLVABLE, A.slice(1), 'https://sudokupad.app/abc', B].join('\n');
const WORDS = ['multiple', 'conflict', 'unsolvable', 'malformed', 'unsupported'];

test('validate names each failure with its line and cause, and gives totals', () => {
  const { code, stdout, stderr } = sudoku(['validate'], MIXED);
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^-:2: multiple: more than one solution: r\dc\d can be \d or \d$/),
    '-:3: conflict: 1 clashes at r1c1, r1c3',
    expect.stringMatching(/^-:4: unsolvable: no digits clash, but there is no solution; without r1c3/),
    '-:5: malformed: 80 cells, need 81',
    expect.stringMatching(/^-:6: unsupported: a SudokuPad link/),
    '',
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('7 puzzles: 2 ok, 5 failed')]);
  expect(sudoku(['validate', '--quiet'], MIXED)).toEqual({ code: 1, stdout: '', stderr: '' });
});

test('JSON has the fields of the contract', () => {
  const { code, stdout } = sudoku(['validate', '--json', A.replaceAll('.', '0'), A.slice(1)]);
  expect(recordsOf(stdout)).toEqual([
    {
      source: 'argument',
      line: 1,
      puzzle: A,
      status: 'unique',
      ok: true,
      clues: A.replaceAll('.', '').length,
      solution: SOLVED_A,
    },
    {
      source: 'argument',
      line: 1,
      status: 'malformed',
      ok: false,
      message: '80 cells, need 81',
      problems: ['malformed'],
    },
  ]);
  expect(code).toBe(1);
});

test('validate checks stated solutions, minimal and distinct', () => {
  const cwd = folderOf({
    'a.csv': `puzzle,solution\n${A},${SOLVED_A}\n${B},${SOLVED_A}\n`,
    'b.txt': [A.replace('.', '3'), [...B].reverse().join('')].join('\n'),
  });
  const records = recordsOf(
    sudoku(['validate', 'a.csv', 'b.txt', '--require', 'minimal,distinct', '--json'], '', { cwd }).stdout,
  );
  expect(records.map(({ problems }) => problems)).toEqual([
    undefined,
    ['wrong-solution'],
    ['not-minimal'],
    ['duplicate'],
  ]);
  expect(records[2].message).toMatch(/^the clue \d at r\dc\d could go/);
  expect(records[3].message).toContain('the same as a.csv:3');
});

test('an input that cannot be read is exit 2, and the others still run', () => {
  const packed = gzipSync(`${B}\n`);
  const cwd = folderOf({
    'b.gz': packed,
    'cut.gz': packed.subarray(0, 30),
    'empty.txt': 'hello',
    'a.png': Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10),
    'dir/x': '',
  });
  const { code, stdout, stderr } = sudoku(['solve', 'missing.txt', 'empty.txt', 'a.png', 'dir', 'cut.gz', 'b.gz'], '', {
    cwd,
  });
  expect([code, stdout]).toEqual([2, `${SOLVED_B}\n`]);
  expect(stderr).toMatch(
    /missing.txt: no such file.*\n.*empty.txt: no puzzle found\n.*a.png: this is a binary file.*\n.*dir.x: no puzzle found\n.*dir: .*directory.*\n.*cut.gz: damaged gzip/,
  );
});

test('line-for-line commands stay aligned with the input', () => {
  const lines = (...args) => sudoku(args, MIXED).stdout.trimEnd().split('\n');
  expect(lines('solve')).toEqual([SOLVED_A, ...WORDS, SOLVED_B]);
  expect(lines('count', '--limit', '2')).toEqual(['1', '2+', '0', '0', 'malformed', 'unsupported', '1']);
  expect(lines('rate').slice(1, -1)).toEqual(WORDS);
  expect(lines('canon').map((line) => line.length)).toEqual([81, 81, 81, 81, 9, 11, 81]);
});

test('scan and hint use the position, and convert warns of what it loses', () => {
  const position = `:0000:x:${A.replace('.', '+3')}:514:::`;
  const [scan] = recordsOf(sudoku(['scan', '--json'], position).stdout);
  expect([scan.status, scan.ok, scan.blank, scan.invalid, scan.candidates.slice(0, 4)]).toEqual([
    'unchecked',
    true,
    A.split('.').length - 2,
    [],
    ['', '', '', '6'],
  ]);
  expect(sudoku(['scan', CONFLICT]).stdout).toContain('2 invalid: r1c1 r1c3');
  const wrong = sudoku(['hint'], `:0000:x:${A.replace('.', '+2')}::::`);
  expect([wrong.code, wrong.stderr]).toEqual([1, '-:1: unsolvable: wrongly placed: 2 at r1c3\n']);
  expect(sudoku(['convert', '--format', 'line'], position)).toMatchObject({
    code: 0,
    stdout: `${A}\n`,
    stderr: expect.stringContaining('does not keep placed digits'),
  });
});

test('the steps of explain lead to the solution', () => {
  const [{ steps }] = recordsOf(sudoku(['explain', '--json', B]).stdout);
  const cells = [...B];
  for (const { cell, digit } of steps.flatMap(({ place }) => place)) cells[(cell[1] - 1) * 9 + (cell[3] - 1)] = digit;
  expect(cells.join('')).toBe(SOLVED_B);
  expect(recordsOf(sudoku(['hint', '--json', B]).stdout)[0].steps).toEqual([steps[0]]);
  expect(recordsOf(sudoku(['hint', '--all', '--json', B]).stdout)[0].steps.length).toBeGreaterThan(1);
});

test('generate is seeded, reports a fresh seed, and refuses the impossible', () => {
  expect(recordsOf(sudoku(['generate', '--seed', 'tests', '--start', '1', '--json']).stdout)).toEqual([
    { puzzle: B, solution: SOLVED_B, seed: 'tests', index: 1 },
  ]);
  const fresh = sudoku(['generate', '--level', 'hard']);
  expect(sudoku(['generate', '--level', 'hard', '--seed', /seed: (\w+)/.exec(fresh.stderr)[1]]).stdout).toBe(
    fresh.stdout,
  );
  expect(sudoku(['rate'], fresh.stdout).stdout).toContain(' hard ');
  expect(sudoku(['explain'], sudoku(['generate', '--technique', 'xy-wing', '--seed', '1']).stdout).stdout).toContain(
    'XY-Wing',
  );
  expect(sudoku(['generate', '--level', 'easy', '--technique', 'aic'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no easy puzzle needs aic'),
  });
});

test('text from a file cannot drive the terminal', () => {
  const cwd = folderOf({ 'a\u001B[31m.txt': `${A.slice(1)}\u009B\n` });
  for (const flags of [[], ['--json']]) {
    const { stdout } = sudoku(['validate', 'a\u001B[31m.txt', ...flags], '', { cwd });
    expect(stdout).toContain('malformed');
    expect(stdout.trimEnd()).not.toMatch(/\p{Cc}/u);
  }
});

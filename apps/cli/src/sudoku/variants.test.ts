import { expect, test } from 'vitest';
import { deduce } from '../testing/deduce.ts';
import { A, recordsOf, SOLVED_A } from '../testing/puzzles.ts';

const sudoku = (args, input) => deduce(['sudoku', ...args], { input });
const KILLER = 'sudoku4/cage:r1c1:1/cage:r4c1r4c2:7/givens:0200-3010-0003-0000';
const SOLVED = '1234341221434321';
const EMPTY = 'givens:0000-0000-0000-0000';

test('a puzzle with other rules has its size, its rules and a line that is read back', () => {
  const { code, stdout } = sudoku(['validate', '--json'], `${KILLER}\n${A}\n`);
  const [killer, classic] = recordsOf(stdout);
  expect(code).toBe(0);
  expect(killer).toMatchObject({ puzzle: KILLER, size: 4, rules: ['killer'], clues: 4, solution: SOLVED });
  expect(Object.keys(classic)).toEqual(['source', 'line', 'puzzle', 'status', 'ok', 'clues', 'solution']);
  expect(sudoku(['solve'], stdout).stdout.split('\n')[0]).toBe(SOLVED);
});

test('validate names what is wrong with each', () => {
  const input = [
    'sudoku4/cage:r1c1r1c2:7/givens:1000-0000-0000-0000',
    `sudoku4/cage:r1c1r1c2:8/${EMPTY}`,
    `sudoku4/${EMPTY}`,
    `sudoku4/prose:Knights%20differ/${EMPTY}`,
    `${KILLER},1234341221434312`,
    'sudoku4/cage:r1c1r1c2:3/givens:0010-0000-0000-0000',
  ];
  expect(sudoku(['validate'], input.join('\n')).stdout.split('\n')).toEqual([
    '-:1: conflict: the cage of 7 is broken at r1c1',
    expect.stringMatching(/^-:2: malformed: the cage of 8 \(r1c1 r1c2\) has an impossible sum/),
    expect.stringMatching(/^-:3: multiple: more than one solution: r\dc\d can be/),
    '-:4: unsupported: it has rules that Deduce cannot read, in its text: by the others alone it has several solutions',
    '-:5: wrong-solution: the stated solution has 1 at r4c3, which must be 2',
    '-:6: unsolvable: no digits clash, but there is no solution; ignoring r1c3 or the cage of 3 at r1c1 there are several',
    '',
  ]);
});

test('a unique puzzle with drawings passes only with a solution that agrees, or with --ignore-drawings', () => {
  const drawn = KILLER.replace('/', '/unread:lines/');
  const input = [
    drawn,
    `${drawn},${SOLVED}`,
    `${drawn},1234341221434312`,
    `sudoku9/unread:lines/givens:${A.replaceAll('.', '0').match(/.{9}/g).join('-')}`,
  ].join('\n');
  const problemsOf = (...args) =>
    recordsOf(sudoku(['validate', '--json', ...args], input).stdout).map((each) => each.problems);
  expect(problemsOf()).toEqual([['unread-marks'], undefined, ['wrong-solution', 'unread-marks'], ['unread-marks']]);
  expect(problemsOf('--ignore-drawings')).toEqual([undefined, undefined, ['wrong-solution'], undefined]);
  expect(sudoku(['validate', '--quiet', drawn]).code).toBe(1);
  expect(sudoku(['solve', drawn])).toMatchObject({ code: 0, stderr: expect.stringContaining('drawings (lines)') });
});

test.each(['validate', 'solve', 'count', 'minimize'])('%s fails a search that reaches its limit', (command) => {
  const { code, stdout } = sudoku([command, '--max-guesses', '1', '--json', `sudoku4/${EMPTY}`]);
  expect([code, recordsOf(stdout)]).toMatchObject([1, [{ status: 'undecided', problems: ['undecided'] }]]);
});

test('a long search leaves the main thread, and keeps its place in the output', () => {
  const { stdout } = sudoku(['count', '--limit', '20000', KILLER, `sudoku6/givens:${'000000-'.repeat(5)}000000`, A]);
  expect(stdout).toBe('1\n20000+\n1\n');
});

test('--rules applies to plain text, and --require classic refuses it', () => {
  expect(sudoku(['validate', '--rules', 'anti-king', A]).stdout).toMatch(/^argument:1: unsolvable/);
  const { code, stdout } = sudoku(['validate', '--require', 'classic', A, KILLER]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/^[^\n]+: not-classic: it is 4x4 killer\n$/)]);
});

test('minimal and distinct say how far they go', () => {
  const copy = 'sudoku4/title:Copy/cage:r4c2r4c1:7/cage:r1c1:1/givens:0200-3010-0003-0000';
  const spare = KILLER.replace('givens:0', 'givens:1');
  const { stdout, stderr } = sudoku(['validate', '--require', 'minimal,distinct'], [KILLER, copy, spare].join('\n'));
  expect(stdout).toMatch(/^-:2: [^:]*duplicate: .*the same as line 1\n-:3: not-minimal: the clue 1 at r1c1 could go/m);
  expect(stderr.match(/note: in a puzzle that is not classic, \w+/g)).toHaveLength(2);
});

test('what a command or a format cannot hold is refused by name', () => {
  for (const args of [['canon'], ['convert', '--format', 'sdm'], ['solve', '--format', 'sdm']]) {
    const { code, stdout, stderr } = sudoku([...args, KILLER]);
    expect([code, stdout, stderr]).toEqual([1, 'unsupported\n', expect.stringMatching(/unsupported: .*killer/)]);
  }
});

test('scan follows the rules', () => {
  const [{ candidates, blank }] = recordsOf(sudoku(['scan', '--json', KILLER]).stdout);
  expect([candidates[0], candidates[13], candidates.length, blank]).toEqual(['1', '34', 16, 12]);
});

test('what generate deals is read back, unique and of its level', () => {
  const order = ['generate', '--size', '6', '--rules', 'killer,diagonal', '--level', 'medium', '--seed', 's'];
  const { stdout } = sudoku([...order, '--json']);
  const { puzzle, size, rules, solution } = JSON.parse(stdout);
  expect([size, rules]).toEqual([6, ['diagonal', 'killer']]);
  expect(recordsOf(sudoku(['validate', '--json', '--level', 'medium'], stdout).stdout)).toMatchObject([
    { puzzle, solution, ok: true },
  ]);
  expect(sudoku([...order, '--format', 'opensudoku'])).toMatchObject({ code: 2, stdout: '' });
});

test('a grid of candidates is judged by them only where its givens are not enough', () => {
  const marks = (otherOf) =>
    Array.from(
      SOLVED_A,
      (digit, cell) => [+digit, otherOf(+digit, cell)].sort((a, b) => a - b).join('') + (cell % 9 === 8 ? '\n' : ' '),
    ).join('');
  const sukaku = marks((digit, cell) => (digit === 9 ? 1 + (cell % 8) : 9));
  const { code, stdout, stderr } = sudoku(['validate', '--json'], sukaku);
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { rules: ['candidates'], clues: 0, solution: SOLVED_A }]);
  expect(stderr).toContain('-:1: note: the givens of this grid of candidates are not enough');
  expect(
    sudoku(
      ['validate'],
      marks((digit) => 1 + (digit % 9)),
    ).stdout,
  ).toMatch(/^-:1: multiple/);
  expect(JSON.parse(sudoku(['validate', '--json'], sudoku(['scan', A]).stdout).stdout)).not.toHaveProperty('rules');
});

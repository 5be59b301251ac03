import { expect, test } from 'vitest';
import { deduce, folderOf, shell } from '../testing/deduce.ts';
import { A, B, recordsOf, SOLVED_A } from '../testing/puzzles.ts';

const sudoku = (args, input) => deduce(['sudoku', ...args], { input });
const linesOf = (text) => text.trimEnd().split('\n');
const MULTIPLE = `.${A.slice(1)}`;
const WRONG_CLUE = '13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

test('solve --all prints each solution once, up to a limit, and fails where there is none', () => {
  const solutions = linesOf(sudoku(['solve', '--all', MULTIPLE]).stdout);
  expect(new Set(solutions).size).toBe(Number(sudoku(['count', MULTIPLE]).stdout));
  expect(solutions).toContain(SOLVED_A);
  const { code, stdout } = sudoku(['solve', '--all', '--limit', '2', '--json', MULTIPLE, WRONG_CLUE, A]);
  expect([code, recordsOf(stdout).map(({ solution, ok }) => solution ?? ok)]).toEqual([
    1,
    [solutions[0], solutions[1], false, SOLVED_A],
  ]);
});

test('solve --all streams, and ends with its reader', () => {
  const { code, stdout } = shell(`set -o pipefail; sudoku solve --all ${'0'.repeat(81)} | head -3`);
  expect([code, linesOf(stdout).length]).toEqual([0, 3]);
});

test('validate names the suspects of a wrong clue', () => {
  const [{ suspects, message }] = recordsOf(sudoku(['validate', '--json', WRONG_CLUE]).stdout);
  expect([suspects[0], suspects.toSorted()]).toEqual(['r1c1', ['r1c1', 'r2c4', 'r3c8', 'r5c9', 'r9c8']]);
  expect(message).toMatch(/; without r1c1.* there is exactly one/);
});

test.each(['none', 'rotate180'])('minimize keeps the solution, and meets the symmetry %s', (symmetry) => {
  const { stdout } = sudoku(['minimize', '--symmetry', symmetry, SOLVED_A, A]);
  const checked = sudoku(['validate', '--json', '--require', 'minimal', '--symmetry', symmetry], stdout);
  expect([checked.code, recordsOf(checked.stdout).map(({ solution }) => solution)]).toEqual([0, [SOLVED_A, SOLVED_A]]);
  const [{ minimal }] = recordsOf(
    sudoku(['minimize', '--symmetry', symmetry, '--seed', '2', '--json', SOLVED_A]).stdout,
  );
  expect([minimal.length, minimal === linesOf(stdout)[0]]).toEqual([81, false]);
});

test('validate checks level, rating, clues and symmetry', () => {
  const demands = ['--level', 'easy,medium', '--rating', '1-4.5', '--clues', '30-40', '--symmetry', 'mirror'];
  expect(sudoku(['validate', ...demands], A).stdout).toBe(
    '-:1: wrong-level, wrong-rating, wrong-clues, not-symmetric: it is diabolical, not easy or medium; ' +
      'it is rated above 4.5, not 1.0 to 4.5; it has 25 clues, not 30 to 40; r1c1 has a clue, so mirror needs one at r1c9\n',
  );
  expect(sudoku(['validate', '--level', 'diabolical', '--rating', '7.3', '--clues', '25'], A).code).toBe(0);
  expect(sudoku(['validate', '--rating', '7.4-12'], A).stdout).toMatch(
    /wrong-rating: it is rated 7.3, not 7.4 to 12.0/,
  );
});

test.each([
  [['validate', '--clues', '30-20'], '--clues needs the lower number first, not "30-20"'],
  [['validate', '--clues', '2.5'], '--clues needs a number or a range such as 24-28, not "2.5"'],
  [['solve', '--limit', '2'], '--limit needs --all'],
])('%s is bad usage', (args, message) => {
  expect(sudoku([...args, B])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('the book that the help fills passes the check that it shows', () => {
  const exampleOf = (command, title) =>
    sudoku([command, '--help']).stdout.match(`# ${title}.*\n.* sudoku ${command} (.*)`)[1];
  const script = `sudoku generate ${exampleOf('generate', 'Fill a book')} | sudoku validate ${exampleOf('validate', 'Check a book').replace('puzzles/', '')}`;
  expect(shell(script)).toMatchObject({ code: 0, stderr: expect.stringContaining('50 ok') });
});

test('generate fills a pattern, given as a word or as a drawn grid', () => {
  const pattern = 'x...x...x.x.....x...x.x.x.....x.x...x.x...x.x...x.x.....x.x.x...x.....x.x...x...x';
  const { stdout } = sudoku(['generate', '--pattern', pattern, '--seed', 's']);
  expect(stdout.replace(/\d/g, 'x')).toBe(`${pattern}\n`);
  const drawn = sudoku(['convert', '--format', 'grid'], stdout).stdout;
  const cwd = folderOf({ 'drawn.txt': drawn });
  expect(deduce(['sudoku', 'generate', '--pattern', 'drawn.txt', '--seed', 's'], { cwd }).stdout).toBe(stdout);
});

test('generate says when it reaches its limit', () => {
  const run = sudoku(['generate', '--clues', '17', '--max-attempts', '50', '--seed', 's']);
  expect(run).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('in 50 attempts, which is the limit') });
});

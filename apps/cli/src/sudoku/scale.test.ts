import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deduce, folderOf, shell } from '../testing/deduce.ts';
import { A } from '../testing/puzzles.ts';

const puzzles = deduce(['sudoku', 'generate', '--seed', 'scale', '--count', '6000', '--jobs', '1']).stdout;
const cwd = folderOf({ 'many.txt': `${puzzles}${A.slice(1)}\n${puzzles}`, 'good.txt': puzzles });
const run = (script) => shell(`set -o pipefail; ${script}`, { cwd, env: { A } });

test('output does not depend on the number of threads', () => {
  const validate = (jobs) =>
    deduce(['sudoku', 'validate', 'many.txt', '--json', '--require', 'distinct', '--jobs', jobs], { cwd });
  const single = validate('1');
  expect(single.stderr).toContain('12,001 puzzles: 6,000 ok');
  expect(validate('3').stdout === single.stdout).toBe(true);
  expect(deduce(['sudoku', 'generate', '--seed', 'scale', '--count', '6000', '--jobs', '3']).stdout === puzzles).toBe(
    true,
  );
});

test('nor does it for puzzles with several solutions or none, among unique ones', () => {
  const edits = [(line) => line, (line) => line.replace(/\d/, '.'), (line) => line, (line) => line.replace('.', '5')];
  const lines = puzzles.trimEnd().split('\n');
  const input = lines.map((line, index) => edits[index % 4](line)).join('\n');
  const [single, several] = ['1', '3'].map((jobs) => deduce(['sudoku', 'solve', '--json', '--jobs', jobs], { input }));
  expect(single.stdout.match(/more than one solution/g)).toHaveLength(1500);
  expect(several.stdout === single.stdout).toBe(true);
});

test('a slow reader of standard error gets every line, in order, whatever the threads', () => {
  const errors = (jobs) =>
    run(`sed 's/[1-9]/./' good.txt | sudoku solve --jobs ${jobs} 2>&1 > /dev/null | (sleep 1; cat)`).stdout;
  const single = errors(1);
  expect(single.match(/more than one solution/g)).toHaveLength(6000);
  expect(errors(3) === single).toBe(true);
});

test('a closed pipe is quiet', () => {
  expect(run('sudoku generate --seed scale --count 9999999 | head -1')).toEqual({
    code: 0,
    stdout: puzzles.slice(0, 82),
    stderr: '',
  });
});

test.each([
  ['sudoku validate many.txt --require distinct --jobs 2 | head -1', 1],
  ['sudoku validate many.txt --json | head -1', 1],
  ['sudoku validate good.txt --json | head -1', 0],
  ['sudoku validate missing.txt good.txt --json | head -1', 2],
  ['sudoku validate --json < <(yes $A) | head -1', 141],
  ['sudoku solve < <(yes $A) | head -1', 0],
  ['sudoku solve < <(echo ${A:1}; yes $A) | head -1', 1],
  ['sudoku print $A ${A:1} --output - | true', 1],
  ['node "$DEDUCE" mastermind scan 1111=1,0 1111=2,0 --json | true', 1],
  ['node "$DEDUCE" mastermind play < <(yes) | true', 1],
])('a closed pipe hides no failure: %s', (script, code) => {
  expect(run(script).code).toBe(code);
});

test.skipIf(!existsSync('/dev/full'))('a full disk is exit 2', () => {
  expect(run('sudoku solve many.txt > /dev/full')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no space left'),
  });
});

test('a dead worker is exit 2', () => {
  const result = run(
    'cp -r "$(dirname "$DEDUCE")" broken; echo "process.exit(7)" > broken/worker.js; node broken/deduce.js sudoku rate many.txt --jobs 2',
  );
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('a worker thread died') });
});

test('Ctrl+C leaves whole lines', () => {
  const result = run(`set -m; node "$DEDUCE" sudoku generate --seed a --count 99999999 > cut.txt &
    until [ -s cut.txt ]; do sleep 0.1; done; sleep 0.3; kill -INT $!; wait $!; echo $? $(($(wc -c < cut.txt) % 82))`);
  expect(result.stdout).toBe('130 0\n');
});

test.each([
  ['count --limit 9999999999999', 'cat > cut.txt'],
  ['explain --json', '(head -c 100000; until [ -e sent ]; do sleep 0.01; done; cat) > cut.txt'],
])('Ctrl+C stops %s at once, on one thread, after a whole line', (command, reader) => {
  const result = run(`set -m; rm -f cut.txt pipe; mkfifo pipe; ${reader} < pipe & reader=$!
    node "$DEDUCE" sudoku ${command} --jobs 1 ${A} ${'.'.repeat(81)} good.txt > pipe &
    until [ -s cut.txt ]; do sleep 0.1; done; sleep 0.3; kill -INT $!; touch sent; wait $!; echo $?; wait $reader
    rm sent; tail -c 1 cut.txt`);
  expect(result.stdout).toBe('130\n\n');
});

// CI installs GNU parallel, and runs the same recipes from docs/cli.md.
test.skipIf(spawnSync('parallel', ['--version']).status !== 0)(
  'split by GNU parallel, the joined output equals one run',
  () => {
    const parallel = 'parallel --will-cite --keep-order';
    const solved = run(`${parallel} --pipepart -a many.txt --block 300k node "$DEDUCE" sudoku solve --jobs 1`).stdout;
    expect(solved === run('sudoku solve many.txt').stdout).toBe(true);
    expect(solved.split('\n')).toHaveLength(12_002);
    expect(
      run(`${parallel} node "$DEDUCE" sudoku generate --seed scale --count 2000 --start ::: 0 2000 4000`).stdout ===
        puzzles,
    ).toBe(true);
  },
);

import { expect, test } from 'vitest';
import { deduce, folderOf } from '../testing/deduce.ts';
import { A, SOLVED_B } from '../testing/puzzles.ts';

const SPARSE = '...3.....31.....4.....5.6.....1.9.8.2.....4.31...28...7....6..5.6.........85.....';

const reference = { seconds: 1e-3, noise: 0.01 };

/** A run in which scanning a board takes a picosecond one way and an hour the other. */
const OLD_RUN = JSON.stringify({
  cpu: 'Z80',
  runtime: 'Node 1.0.0',
  results: [
    {
      id: 'scan',
      title: 'AutoScan a board',
      rows: [
        { name: 'bitmask engine', median: 1e-12, min: 1e-12, max: 1e-12, samples: 5, reference },
        { name: 'plain rule', median: 3600, min: 3600, max: 3600, samples: 5, reference },
      ],
    },
  ],
});

test('bench times a file beside a peer, and refuses wrong answers', () => {
  const cwd = folderOf({ 'a.txt': A });
  const { code, stdout } = deduce(
    ['bench', 'a.txt', '--json', '--samples', '1', '--peer', `liar=sed 's/.*/${SOLVED_B}/'`],
    { cwd },
  );
  expect(JSON.parse(stdout).results[0].rows).toMatchObject([
    { name: 'SIMD kernel', checked: true, median: expect.any(Number) },
    { name: 'plain solver', checked: true },
    { name: 'liar', error: expect.stringContaining('did not print the solution') },
  ]);
  expect(code).toBe(1);
});

test('a count is checked, and a peer is called a process', () => {
  const cwd = folderOf({ 'a.txt': SPARSE });
  const peers = Object.entries({ right: 2375, wrong: 2374 }).flatMap(([name, count]) => [
    '--peer',
    `${name}=while read -r puzzle; do echo "$puzzle:${count}"; done`,
  ]);
  const { code, stdout } = deduce(['bench', 'a.txt', '--only', 'count', '--samples', '1', ...peers], { cwd });
  expect(stdout).toMatch(/A peer is a whole process[^]*SIMD kernel.*\n +right .*\(a process, against a call\)\n/);
  expect(stdout).toContain('it did not print 2375');
  expect(code).toBe(1);
});

test('a peer that cannot scan fails the run', () => {
  const { code, stdout } = deduce(['bench', '-', '--only', 'scan', '--samples', '1', '--peer', 'mine=false'], {
    input: A,
  });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/mine +it failed: exit 1/)]);
});

test('a run on a file says when and where it was made', () => {
  const { stdout } = deduce(['bench', '-', '--only', 'scan', '--json', '--samples', '1'], { input: A });
  expect(JSON.parse(stdout)).toMatchObject({
    version: deduce(['--version']).stdout.trim(),
    date: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
    platform: `${process.platform} ${process.arch}`,
    results: [{ rows: ['bitmask engine', 'plain rule', 'batch scan'].map((name) => ({ name, checked: true })) }],
  });
});

test('a baseline from another machine is compared, with warnings, and fails only a limit', () => {
  const cwd = folderOf({ 'old.json': Buffer.from(`\uFEFF${OLD_RUN}`, 'utf16le') });
  const args = ['bench', '--only', 'scan', '--samples', '1', '--baseline', 'old.json'];
  expect(deduce(args, { cwd })).toEqual({
    code: 0,
    stdout: expect.stringMatching(/engine .* slower\n.*rule .* faster\n.*batch scan .* not compared/),
    stderr: expect.stringMatching(/another CPU \(Z80[^]*another runtime[^]*1 faster, 1 slower, 0 the same\n$/),
  });
  expect(deduce([...args, '--max-slowdown', '10'], { cwd }).code).toBe(1);
});

test('another build is asked in turn', () => {
  const rows = [{ name: 'SIMD kernel', median: 1e-12, min: 1e-12, max: 1e-12, samples: 5, reference }];
  const run = JSON.stringify({
    cpu: '',
    runtime: '',
    results: [{ id: 'generate', title: 'Generate a minimal puzzle', rows }],
  });
  const script = `const args = process.argv.slice(2).join(' ');
    console.log({ 'bench --help': '--samples', 'bench --only generate --effort 1 --samples 5 --json': '${run}' }[args]);`;
  const cwd = folderOf({ 'old/apps/cli/dist/deduce.js': script });
  const args = ['bench', '--only', 'generate', '--against', 'old', '--max-slowdown', '10', '--json'];
  const { code, stdout } = deduce(args, { cwd });
  expect(JSON.parse(stdout).comparisons[0].rows).toMatchObject([{ verdict: 'slower', before: 1e-12 }]);
  expect(code).toBe(1);
});

test.each([
  ['--baseline none.json', 'cannot use the baseline none.json: no such file'],
  ['--baseline a.txt', 'cannot use the baseline a.txt: it is not the JSON of one run'],
  ['--baseline old.json --only generate --samples 1', 'nothing was compared'],
  ['--against .', 'no build of Deduce is there'],
  ['--against a.txt', 'it does not run as the deduce command'],
  ['--against . --baseline old.json', 'not both'],
  ['--only hint --peer mine=cat', 'hint cannot be given to a peer. These can: scan, solve'],
  ['a.txt --only sparse --peer mine=cat', 'sparse cannot be given to a peer'],
  ['none.txt --only rate', 'none.txt has no puzzle with one solution'],
  ['--max-slowdown 5', 'needs --baseline or --against'],
])('"bench %s" cannot do its job', (line, message) => {
  const cwd = folderOf({ 'a.txt': A, 'none.txt': SPARSE, 'old.json': OLD_RUN });
  expect(deduce(['bench', ...line.split(' ')], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

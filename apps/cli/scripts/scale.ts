// `npm run bench:scale -- EASY HARD` measures the whole `validate` command on isomorphs of two files of unique puzzles.
// It measures `print` too, and needs bash and GNU time.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Random } from '@deduce/core';
import { CLASSIC, type Grid, makeGrid, randomIsomorph } from '@deduce/core/sudoku';
import { Solver } from '@deduce/engine/sudoku';
import { readPuzzles } from '@deduce/formats';

const MILLION = 1_000_000;
const folder = mkdtempSync(join(tmpdir(), 'deduce-scale-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const validate = `node "${join(import.meta.dirname, '../dist/deduce.js')}" sudoku validate`;

/** Writes isomorphs of a file's puzzles to a new file, and returns them packed. */
function writeIsomorphs(source: string | undefined, name: string, count: number): Uint8Array {
  if (source === undefined) throw new Error('name two files of puzzles: easy ones, then hard ones');
  const read = readPuzzles(readFileSync(resolve(process.env.INIT_CWD ?? '.', source)));
  if (!read.ok) throw new Error(`${source}: ${read.error}`);
  const corpus = read.value.flatMap((entry): Grid[] => (entry.status === 'read' ? [entry.position.givens] : []));
  const random = new Random('scale');
  const cells = new Uint8Array(count * 81);
  for (let first = 0; first < count; first += 1000) {
    const puzzles = Array.from({ length: 1000 }, (_, index) =>
      randomIsomorph(corpus[(first + index) % corpus.length], random),
    );
    puzzles.forEach((puzzle, index) => cells.set(puzzle, (first + index) * 81));
    appendFileSync(join(folder, name), puzzles.map((puzzle) => `${makeGrid(puzzle)}\n`).join(''));
  }
  return cells;
}

function shell(script: string): void {
  const { status, stderr } = spawnSync('bash', ['-c', script], { cwd: folder, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${script}: ${stderr}`);
}

/** The median seconds of each job, run in turn five times. */
function medians(...jobs: (() => unknown)[]): number[] {
  const rounds = Array.from({ length: 5 }, () =>
    jobs.map((job) => {
      const start = performance.now();
      job();
      return (performance.now() - start) / 1000;
    }),
  );
  return jobs.map((_, job) => rounds.map((round) => round[job]).sort((a, b) => a - b)[2]);
}

function peakMegabytes(before: string, args: string, after: string = ''): number {
  shell(`${before} | command time -q -f %M -o peak ${validate} ${args} ${after || '|| (($? == 1))'}`);
  return Math.round(Number(readFileSync(join(folder, 'peak'), 'utf8')) / 1024);
}

const easy = writeIsomorphs(process.argv[2], 'easy', MILLION);
writeIsomorphs(process.argv[3], 'hard', 200_000);

const [kernel, command] = medians(
  () => {
    for (let at = 0; at < easy.length; at += 81_000) new Solver(CLASSIC).judgeBatch(easy.subarray(at, at + 81_000));
  },
  () => shell(`${validate} --jobs 1 easy`),
);
console.log(
  `a million easy puzzles, one core: ${command.toFixed(2)} s, ${Math.round((100 * kernel) / command)}% of the kernel's rate`,
);

const [one, two] = medians(...[1, 2].map((jobs) => () => shell(`${validate} --jobs ${jobs} hard`)));
console.log(`200,000 hard puzzles: two cores are ${(one / two).toFixed(2)} times as fast as one`);

const tenTimes = (script: string) => (): void => shell(`for run in {1..10}; do ${script}; done`);
const [bare, single] = medians(tenTimes('node -e 0'), tenTimes(`${validate} ${makeGrid(easy.subarray(0, 81))}`));
console.log(`one puzzle: ${Math.round(single * 100)} ms, ${(single / bare).toFixed(2)} times node -e 0`);

for (const millions of [1, 10]) {
  const input = `for copy in {1..${millions}}; do cat easy; done`;
  const slow = peakMegabytes(input, '--json', '| (sleep 5; wc -l)');
  console.log(
    `${millions} million lines: ${peakMegabytes(input, '--quiet')} MB at the peak; ${slow} MB as JSON into a slow pipe`,
  );
}
const generated = `${validate.replace('validate', 'generate')} --seed scale --count ${MILLION} > distinct; cat distinct`;
console.log(
  `a million distinct puzzles with --require distinct: ${peakMegabytes(generated, '--quiet --require distinct')} MB`,
);

// Rating takes most of a book's time, so it is measured with and without.
shell('head -n 10000 distinct > book');
for (const flags of ['--solutions', '--solutions --no-ratings']) {
  shell(
    `command time -f '%e %M' -o book.time ${validate.replace('validate', 'print')} book --output book.pdf ${flags}`,
  );
  const [seconds, kilobytes] = readFileSync(join(folder, 'book.time'), 'utf8').split(' ').map(Number);
  console.log(
    `print ${flags} on 10,000 generated puzzles: ${seconds} s, ${Math.round(kilobytes / 1024)} MB at the peak`,
  );
}

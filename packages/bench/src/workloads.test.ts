import { gridOf } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { compare, FILE_JOBS, takesPeers, trialsOn, WORKLOADS } from './index.ts';

const UNIQUE = '19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97';
const SEVERAL = '...3.....31.....4.....5.6.....1.9.8.2.....4.31...28...7....6..5.6.........85.....';
const NONE = `11${UNIQUE.slice(2)}`;

const peerOf = (output) => ({ name: 'mine', startSeconds: 0, run: () => ({ seconds: 1, output }) });
const trialOf = (job, lines, peers = []) => trialsOn('a.txt', lines.map(gridOf), job, peers)[0];

test('a peer joins every workload that is said to take one', () => {
  const peers = [peerOf('')];
  const builtIn = Object.keys(WORKLOADS)
    .filter(takesPeers)
    .map((id) => WORKLOADS[id](peers));
  const onFiles = FILE_JOBS.filter(takesPeers).map((job) => trialOf(job, [UNIQUE], peers));
  expect(builtIn.length + onFiles.length).toBeGreaterThan(12);
  for (const { id, contenders } of [...builtIn, ...onFiles]) expect(contenders.at(-1).name, id).toBe('mine');
});

test("a peer's scan is checked in every blank", () => {
  const answer = (output) => () =>
    trialOf('scan', [`5${'.'.repeat(80)}`], [peerOf(output)])
      .contenders.at(-1)
      .time(1);
  const right = Array.from({ length: 81 }, (_, cell) =>
    cell < 9 || cell % 9 === 0 || (cell < 27 && cell % 9 < 3) ? '1234.6789' : '123456789',
  ).join('');
  for (const output of [right, `${right.replaceAll('.', '0')}\r\n`]) expect(answer(output)().checked).toBe(true);
  expect(answer(`${right.slice(0, -1)}.`)).toThrow(/r9c9 of 5\.+ is 123456789, not 12345678\./);
  expect(answer(right.slice(1))).toThrow('728 characters, not 729');
  expect(answer('')).toThrow('it printed 0 lines for 1 board');
});

test('a title says what a file holds', () => {
  expect(trialOf('solve', [UNIQUE]).title).toBe('Solve and prove unique: a.txt');
  expect(trialOf('solve', [NONE, NONE]).title).toBe('Judge: a.txt (2 puzzles, 2 with no solution)');
  expect(trialOf('rate', [UNIQUE, NONE, SEVERAL]).title).toBe(
    'Rate a puzzle (5.0 to 7.5): a.txt (3 puzzles, 1 with no solution and 1 with several solutions left out)',
  );
});

test('rating a file is not compared with rating the built-in puzzles', () => {
  const rows = [{ name: 'coach', median: 1, reference: { seconds: 1, noise: 0 } }];
  const [own, builtIn] = [trialOf('rate', [UNIQUE]), WORKLOADS['rate/5.0-7.5']([])].map((trial) => [
    { ...trial, rows },
  ]);
  expect(compare([{ before: builtIn, after: own }])[0].rows[0].reason).toBe('it was timed on other inputs before');
});

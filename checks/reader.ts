// Fuzzes the reader for time: no shape of input may make its CPU time grow faster than its length.
// Then prints what a puzzle costs in some layouts.
import assert from 'node:assert/strict';
import { Random } from '../packages/core/src/index.ts';
import { readInput } from '../packages/formats/src/index.ts';
import { LAYOUTS } from '../packages/formats/src/testing/layouts.ts';
import { A, B } from '../packages/formats/src/testing/puzzles.ts';

/** An input this many times as long may take `SLACK` times that much longer. A quadratic step would take the square. */
const GROWTH = 16;
const SLACK = 4;
/** Just under the length at which a line is cut into pieces, so that one pattern sees all of it. */
const LONG = 64_000;
/** A shorter time, in microseconds, is mostly noise. */
const FLOOR = 1500;
const PIECES = [
  ...Array.from('[]{}()<>"\'“`,;:|=#/\\&%+-*._ \t\n0159axé'),
  ...'https://a.b/? sudokuexchange.com #/sudoku?p= <puzzle> <table> <td> <html> </a> <?xml?>'.split(' '),
  ...`puzzle,~"puzzle":~None~, ~/*~version: 2 1|~3x3:~53..7....~Killer Sudoku~${A}`.split('~'),
];

async function cost(text: string): Promise<number> {
  const bytes = Buffer.from(text);
  const start = process.cpuUsage();
  for await (const _ of readInput([bytes]));
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

const random = new Random(process.argv[3] ?? 'reader');
const some = (most: number): string =>
  Array.from({ length: random.below(most + 1) }, () => PIECES[random.below(PIECES.length)]).join('');
const shapes = [
  ...PIECES.map((piece) => ['', piece, 'z']),
  ['[', `"puzzle":${A} `, ''],
  ...Array.from({ length: Number(process.argv[2] ?? 400) }, () => [some(3), some(3) || ' ', some(2)]),
];
await cost(
  Object.values(LAYOUTS)
    .map((layout) => layout([A, B]))
    .join('\n'),
);

const slow: string[] = [];
for (const [start, middle, end] of shapes) {
  const costAt = (length: number): Promise<number> => cost(start + middle.repeat(length / middle.length) + end);
  const isLinear = async (): Promise<boolean> =>
    (await costAt(LONG)) <= GROWTH * SLACK * Math.max(await costAt(LONG / GROWTH), FLOOR);
  // A pause to collect garbage or to compile does not come twice.
  if (!(await isLinear()) && !(await isLinear())) slow.push(JSON.stringify([start, middle, end]));
}
assert.deepEqual(slow, []);
console.log(`${shapes.length} shapes of input are read in linear time`);

const puzzles = Array.from({ length: 20_000 }, (_, index) => (index % 2 === 0 ? A : B));
for (const name of ['lines', 'nine lines', 'CSV with names', 'JSON Lines', 'OpenSudoku']) {
  const text = LAYOUTS[name](puzzles);
  const best = Math.min(await cost(text), await cost(text));
  console.log(`${name}: ${(best / puzzles.length).toFixed(1)} µs a puzzle`);
}

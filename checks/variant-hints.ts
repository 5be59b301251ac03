// Takes hints to the end of the puzzles of other sizes and rules. Every step and its words are checked against the stated
// solution, and every statement against those before it. It takes a sample, unless it is given --all, which takes about
// an hour.
import assert from 'node:assert/strict';
import { boardOf } from '../packages/coach/src/board/board.ts';
import { gradeIn } from '../packages/coach/src/generate/grade.ts';
import { describe, hint, type Statement } from '../packages/coach/src/index.ts';
import { faultsOf } from '../packages/coach/src/testing/step-faults.ts';
import { geometryOf, gridOf } from '../packages/core/src/sudoku/index.ts';
import { readPuzzles } from '../packages/formats/src/index.ts';
import { corpusLines, oneIn } from './release/corpus.ts';

const SHORT = 8;
/** A puzzle whose hints take more CPU time than this counts as not explained. */
const MOST_MS = 45_000;

interface Path {
  isWhole: boolean;
  /** For each hint, its statements and its CPU time. */
  lengths: number[];
  times: number[];
}

/** The statements of a proof, with those of its inner chains. */
function lengthOf(statements: readonly Statement[]): number {
  return statements.reduce((sum, { inner }) => sum + 1 + (inner[0]?.kind === 'supposition' ? lengthOf(inner) : 0), 0);
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function pathOf(text: string, stated: string): Path {
  const read = readPuzzles(text);
  assert.ok(read.ok && read.value[0].status === 'read', text);
  const { position } = read.value[0];
  const [board, solution] = [boardOf(position), gridOf(stated)];
  const [lengths, times]: number[][] = [[], []];
  for (let spent = 0; board.blankCount > 0 && spent < MOST_MS; spent += times.at(-1)!) {
    const start = cpuMs();
    const advice = hint(board.position());
    times.push(cpuMs() - start);
    if (advice.kind !== 'step') break;
    assert.deepEqual(faultsOf(advice.step, board, solution), [], text);
    lengths.push(lengthOf(describe(advice.step).statements));
    board.apply(advice.step);
  }
  const { reached } = gradeIn(geometryOf(position.variant), position.givens, 'diabolical');
  assert.ok(
    reached.every((digit, cell) => digit === 0 || digit === solution[cell]),
    `the grade of ${text}`,
  );
  return { isWhole: board.blankCount === 0, lengths, times };
}

/** The sample of `hard.tsv` leaves out the puzzles on which a solver must guess a lot, as each takes many seconds. */
function isQuick(name: string, [, , , , guesses]: string[]): boolean {
  return process.argv.includes('--all') || name !== 'hard' || Number(guesses) <= 200;
}

for (const [name, column, step, need] of [
  ['solo', 2, 3, 1],
  ['hard', 1, 9, 105 / 140],
  ['more-rules', 1, 7, 28 / 35],
] as const) {
  const all = corpusLines(`variants/${name}.tsv`)
    .slice(1)
    .map((row) => row.split('\t'));
  const rows = all.filter((fields) => isQuick(name, fields)).filter(oneIn(step));
  const paths = rows.map((fields) => pathOf(fields[0], fields[column]));
  const whole = paths.filter(({ isWhole }) => isWhole);
  const even = paths.filter(({ isWhole }, at) => isWhole && all.indexOf(rows[at]) % 2 === 1).length;
  const lengths = whole.flatMap((path) => path.lengths);
  const share = ((100 * lengths.filter((length) => length <= SHORT).length) / lengths.length).toFixed(1);
  const times = paths.flatMap((path) => path.times).sort((a, b) => a - b);
  const [median, slowest] = [times[times.length >> 1], times.at(-1)!].map((time) => time.toFixed(1));
  console.log(
    `${name}.tsv: ${whole.length} of ${rows.length} explained to the end (${even} even, ${whole.length - even} odd); ` +
      `${share}% of their steps are short; a hint takes ${median} ms at the median, and at most ${slowest}`,
  );
  assert.ok(whole.length >= need * rows.length, name);
}

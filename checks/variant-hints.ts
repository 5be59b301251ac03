// Explains the puzzles of other sizes and rules. Every step and its words are checked against the stated solution, and
// every statement of a forcing chain against those before it. It takes a sample of the setters' puzzles, unless it is
// given --all, which takes about an hour.
import assert from 'node:assert/strict';
import { boardOf } from '../packages/coach/src/board/board.ts';
import { gradeIn } from '../packages/coach/src/generate/grade.ts';
import { teachingLadder } from '../packages/coach/src/hints/teaching.ts';
import { climb } from '../packages/coach/src/techniques/ladder.ts';
import { faultsOf } from '../packages/coach/src/testing/step-faults.ts';
import { describe } from '../packages/coach/src/words/describe.ts';
import type { Statement } from '../packages/coach/src/words/statement.ts';
import { geometryOf, gridOf } from '../packages/core/src/sudoku/index.ts';
import { readPuzzles } from '../packages/formats/src/index.ts';
import { corpusLines, oneIn } from './release/corpus.ts';

const SHORT = 8;

/** The statements of a proof, with those of its inner chains. */
function lengthOf(statements: readonly Statement[]): number {
  return statements.reduce((sum, { inner }) => sum + 1 + (inner[0]?.kind === 'supposition' ? lengthOf(inner) : 0), 0);
}

/** The length of each step to a puzzle's solution; none if the techniques run out. */
function pathOf(text: string, stated: string): number[] | undefined {
  const read = readPuzzles(text);
  assert.ok(read.ok && read.value[0].status === 'read', text);
  const { position } = read.value[0];
  const [board, solution] = [boardOf(position), gridOf(stated)];
  const lengths: number[] = [];
  const isSolved = climb(board, teachingLadder(board), (step) => {
    assert.deepEqual(faultsOf(step, board, solution), [], text);
    return lengths.push(lengthOf(describe(step).statements)) > 0;
  });
  const { reached } = gradeIn(geometryOf(position.variant), position.givens, 'diabolical');
  assert.ok(
    reached.every((digit, cell) => digit === 0 || digit === solution[cell]),
    `the grade of ${text}`,
  );
  return isSolved ? lengths : undefined;
}

for (const [name, column, step, need] of [
  ['solo', 2, 1, 1],
  ['hard', 1, 31, 105 / 140],
  ['more-rules', 1, 8, 28 / 35],
] as const) {
  const rows = corpusLines(`variants/${name}.tsv`).slice(1).filter(oneIn(step));
  const paths = rows.map((row) => row.split('\t')).flatMap((fields) => [pathOf(fields[0], fields[column]) ?? []]);
  const [explained, lengths] = [paths.filter(({ length }) => length > 0).length, paths.flat()];
  const share = ((100 * lengths.filter((length) => length <= SHORT).length) / lengths.length).toFixed(1);
  console.log(`${name}.tsv: ${explained} of ${rows.length} explained to the end; ${share}% of their steps are short`);
  assert.ok(explained >= need * rows.length, name);
}

// Explains the puzzles of other sizes and rules. Every step and its words are checked against the stated solution.
import assert from 'node:assert/strict';
import { boardOf } from '../packages/coach/src/board/board.ts';
import { gradeIn } from '../packages/coach/src/generate/grade.ts';
import { climb } from '../packages/coach/src/techniques/ladder.ts';
import { levelOf } from '../packages/coach/src/rating/level.ts';
import { faultsOf } from '../packages/coach/src/testing/step-faults.ts';
import { SEARCHES_BY_LEVEL } from '../packages/coach/src/hints/teaching.ts';
import { geometryOf, gridOf } from '../packages/core/src/sudoku/index.ts';
import { readPuzzles } from '../packages/formats/src/index.ts';
import { corpusLines } from './release/corpus.ts';

/** The level of a puzzle, or `beyond` if the techniques that serve every puzzle run out. */
function levelIn(text: string, stated: string): string {
  const read = readPuzzles(text, { variants: true });
  assert.ok(read.ok && read.value[0].status === 'read', text);
  const { position } = read.value[0];
  const [board, solution] = [boardOf(position), gridOf(stated)];
  let rating = 0;
  const isSolved = climb(board, SEARCHES_BY_LEVEL.flat(), (step) => {
    assert.deepEqual(faultsOf(step, board, solution), [], text);
    rating = Math.max(rating, step.rating);
    return true;
  });
  const { level, reached } = gradeIn(geometryOf(position.variant), position.givens, 'diabolical');
  if (isSolved) assert.deepEqual([level, reached], [levelOf(rating), solution], `the grade of ${text}`);
  return isSolved ? level : 'beyond';
}

for (const [name, column, need] of [
  ['solo', 2, 124],
  ['hard', 1, 20],
] as const) {
  const rows = corpusLines(`variants/${name}.tsv`).slice(1);
  const levels = rows.map((row) => row.split('\t')).map((fields) => levelIn(fields[0], fields[column]));
  const explained = levels.filter((level) => level !== 'beyond').length;
  const tally = [...new Set(levels)].map((level) => `${levels.filter((each) => each === level).length} ${level}`);
  console.log(`${name}.tsv: ${explained} of ${rows.length} explained to the end (${tally.join(', ')})`);
  assert.ok(explained >= need, name);
}

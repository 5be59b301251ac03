// Rates the puzzle bank, checks every step of both ladders against the solver, and reports the agreement.
import assert from 'node:assert/strict';
import { Board } from '../packages/coach/src/board.ts';
import { climb, type Ladder } from '../packages/coach/src/ladder.ts';
import { SCALE } from '../packages/coach/src/scale.ts';
import { TEACHING } from '../packages/coach/src/teaching.ts';
import { levelOf } from '../packages/coach/src/level.ts';
import { type Candidate, type Grid, gridOf } from '../packages/core/src/sudoku/index.ts';
import { judge } from '../packages/engine/src/sudoku/index.ts';
import { corpusLines } from './release/corpus.ts';

/** The highest rating on the way, or null if the ladder does not reach the solution. */
function climbSoundly(puzzle: Grid, ladder: Ladder): number | null {
  const verdict = judge(puzzle);
  assert.ok(verdict.status === 'unique');
  const isTrue = ({ cell, digit }: Candidate): boolean => verdict.solution[cell] === digit;
  let rating = 0;
  const isSolved = climb(new Board().load(puzzle), ladder, (step) => {
    assert.ok(step.place.every(isTrue) && !step.remove.some(isTrue), `unsound ${step.technique} in ${puzzle.join('')}`);
    rating = Math.max(rating, step.rating);
    return true;
  });
  return isSolved ? rating : null;
}

const results = corpusLines('rated/bank.txt').map((line) => {
  const [, cells, rating] = line.split(/\s+/);
  const puzzle = gridOf(cells);
  return {
    theirs: Number(rating),
    ours: climbSoundly(puzzle, SCALE),
    explained: climbSoundly(puzzle, TEACHING) !== null,
  };
});
type Result = (typeof results)[number];

function report(what: string, from: number, to: number, agrees: (result: Result) => boolean, need: number): void {
  const band = results.filter(({ theirs }) => theirs >= from && theirs <= to);
  const count = band.filter(agrees).length;
  console.log(
    `${from} to ${to}: ${what} for ${count} of ${band.length} (${((100 * count) / band.length).toFixed(1)}%)`,
  );
  assert.ok(count >= need * band.length && band.length > 0, `that is below ${100 * need}%`);
}

const isExact = ({ ours, theirs }: Result): boolean => ours === theirs;
const isNear = ({ ours, theirs }: Result): boolean => ours !== null && Math.abs(ours - theirs) < 0.25;
report('the exact rating', 1, 4.9, isExact, 0.99);
report('the exact rating', 5, 7.5, isExact, 0.99);
report('within 0.2', 5, 7.5, isNear, 0.99);
report('the exact rating', 7.6, 9.3, isExact, 0.9);
report('within 0.2', 7.6, 9.3, isNear, 0.95);
report('the same level', 1, 9.3, ({ ours, theirs }) => levelOf(ours) === levelOf(theirs), 0.995);
report('a full explanation', 1, 9, ({ explained }) => explained, 1);

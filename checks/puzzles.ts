// Holds the engine to the public puzzle corpora.
import assert from 'node:assert/strict';
import { Random } from '../packages/core/src/index.ts';
import {
  CLASSIC,
  CLASSIC_GEOMETRY,
  type Grid,
  gridOf,
  makeGrid,
  randomIsomorph,
} from '../packages/core/src/sudoku/index.ts';
import { canon, Solver, STATUSES } from '../packages/engine/src/sudoku/index.ts';
import { corpusLines } from './release/corpus.ts';

const solver = new Solver(CLASSIC);
assert.equal(solver.isPlain, false);

function puzzlesOf(name: string): Grid[] {
  return corpusLines(`puzzles/${name}.txt`).map((line) => gridOf(line.slice(0, 81)));
}

for (const name of ['17clue', 'top1465', 'hardest1106', 'hardest11plus', 'easy', 'multiple']) {
  const puzzles = puzzlesOf(name);
  for (const puzzle of puzzles) {
    const verdict = solver.judge(puzzle);
    assert.equal(verdict.status, name === 'multiple' ? 'multiple' : 'unique', makeGrid(puzzle));
    if (verdict.status !== 'unique') continue;
    assert.ok(
      CLASSIC_GEOMETRY.isWon(verdict.solution) &&
        puzzle.every((digit, cell) => digit === 0 || digit === verdict.solution[cell]),
    );
  }
  console.log(`${name}: ${puzzles.length} verdicts are right`);
}

for (const [cells, count] of corpusLines('puzzles/counts.txt').map((line) => line.split(':'))) {
  assert.equal(solver.count(gridOf(cells), Infinity), Number(count), cells);
}
for (const [cells, count] of corpusLines('puzzles/sparse.txt').map((line) => line.split(':'))) {
  assert.equal(solver.judge(gridOf(cells)).status, STATUSES[Number(count)], cells);
}
console.log('counts and sparse: every count is right');

const random = new Random('isomorphs');
const sparsest = puzzlesOf('17clue');
const canons = sparsest.map((puzzle) => makeGrid(canon(makeGrid(puzzle))));
assert.equal(new Set(canons).size, sparsest.length);
sparsest.forEach((puzzle, index) => {
  assert.deepEqual(solver.redundantClues(puzzle), []);
  assert.equal(makeGrid(canon(makeGrid(randomIsomorph(puzzle, random)))), canons[index]);
});
console.log('17clue: all distinct and minimal, and an isomorph of each has its canon');

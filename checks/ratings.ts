// Rates the rated corpora, checks every step of both ladders against the solver, and reports the agreement.
// It takes fixed samples of the slow parts, unless it is given --all.
import assert from 'node:assert/strict';
import { boardOf } from '../packages/coach/src/board/board.ts';
import { explain } from '../packages/coach/src/hints/explain.ts';
import { levelOf } from '../packages/coach/src/rating/level.ts';
import { climbScale, type Rating } from '../packages/coach/src/rating/rate.ts';
import type { Step } from '../packages/coach/src/techniques/step.ts';
import {
  CLASSIC,
  type Candidate,
  clueCount,
  type Grid,
  gridOf,
  startPosition,
} from '../packages/core/src/sudoku/index.ts';
import { judge } from '../packages/engine/src/sudoku/index.ts';
import { corpusLines, oneIn } from './release/corpus.ts';

/** A function that throws at a step which goes against a puzzle's solution. */
function checkerOf(puzzle: Grid): (step: Step) => void {
  const verdict = judge({ variant: CLASSIC, givens: puzzle });
  assert.ok(verdict.status === 'unique');
  const isTrue = ({ cell, digit }: Candidate): boolean => verdict.solution[cell] === digit;
  return (step) => {
    assert.ok(step.place.every(isTrue) && !step.remove.some(isTrue), `unsound ${step.technique} in ${puzzle.join('')}`);
  };
}

function rateSoundly(puzzle: Grid): Rating {
  const steps = climbScale(boardOf(startPosition({ variant: CLASSIC, givens: puzzle })), Infinity, checkerOf(puzzle));
  for (let next = steps.next(); ; next = steps.next()) if (next.done === true) return next.value;
}

function explainSoundly(puzzle: Grid): void {
  const path = explain({ variant: CLASSIC, givens: puzzle }).flatMap((part) => (part.kind === 'step' ? part.step : []));
  path.forEach(checkerOf(puzzle));
  const placed = path.flatMap(({ place }) => place).length;
  assert.equal(placed + clueCount(puzzle), puzzle.length, `no deduced path for ${puzzle.join('')}`);
}

interface Result {
  ours: Rating;
  /** Their rating, then their pearl and diamond if they give them. */
  theirs: number[];
}

function resultOf(cells: string, theirs: string[]): Result {
  return { ours: rateSoundly(gridOf(cells)), theirs: theirs.map(Number) };
}

function report(
  name: string,
  results: Result[],
  what: string,
  agrees: (result: Result) => boolean,
  need: number,
): void {
  const count = results.filter(agrees).length;
  console.log(`${name}: ${what} for ${count} of ${results.length} (${((100 * count) / results.length).toFixed(1)}%)`);
  assert.ok(count >= need * results.length && results.length > 0, `that is below ${100 * need}%`);
}

function within(distance: number): (result: Result) => boolean {
  return ({ ours: { rating }, theirs }) => rating !== null && Math.abs(rating - theirs[0]) < distance + 0.05;
}

function hasOpening({ ours, theirs: [, pearl, diamond] }: Result): boolean {
  return ours.pearl === pearl && ours.diamond === diamond;
}

function rowsOf(name: string): string[][] {
  return corpusLines(name)
    .slice(1)
    .map((line) => line.split('\t'));
}

const bankRows = corpusLines('rated/bank.txt').map((line) => line.split(/\s+/));
const bank = bankRows
  .filter((row, index) => Number(row[2]) <= 7.5 || oneIn(3)(row, index))
  .map(([, cells, rating]) => resultOf(cells, [rating]));
for (const [from, to] of [
  [1, 4.9],
  [5, 7.5],
  [7.6, 9.3],
]) {
  const band = bank.filter(({ theirs: [rating] }) => rating >= from && rating <= to);
  report(`bank, ${from} to ${to}`, band, 'the exact rating', within(0), 0.995);
}
report('bank', bank, 'the same level', ({ ours, theirs }) => ours.level === levelOf(theirs[0]), 0.995);

const explainer = rowsOf('rated/explainer.tsv').map(([cells, ...theirs]) => resultOf(cells, theirs));
report('explainer', explainer, 'the exact pearl and diamond', hasOpening, 0.98);

const topRows = rowsOf('rated/top.tsv').filter(oneIn(5));
const top = topRows.filter(([, rating]) => rating !== '').map(([cells, ...theirs]) => resultOf(cells, theirs));
report('top', top, 'the exact rating', within(0), 0.9);
report('top', top, 'within 0.2', within(0.2), 0.95);
report('top', top, 'the exact pearl and diamond', hasOpening, 0.9);
const beyond = topRows.filter(([, rating]) => rating === '').map((row) => resultOf(row[0], row[5].split('/')));
report('top, rated by skfr alone', beyond, 'within 0.3', within(0.3), 0.9);

const explained = [
  ...bankRows.filter(oneIn(10)).map(([, cells]) => cells),
  ...topRows.filter(oneIn(8)).map(([cells]) => cells),
];
for (const cells of explained) explainSoundly(gridOf(cells));
console.log(`a sound and full explanation for all ${explained.length}`);

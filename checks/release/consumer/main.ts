// A program outside the checkout, written against the packed packages.
import assert from 'node:assert/strict';
import { rate, type Rating } from '@deduce/coach';
import { Random } from '@deduce/core';
import { score } from '@deduce/core/mastermind';
import { makeGrid, type Verdict } from '@deduce/core/sudoku';
import { bestSolver, generate, judge, scan } from '@deduce/engine/sudoku';
import { readPuzzles } from '@deduce/formats';

const { puzzle, solution } = generate(new Random('tests'));
const read = readPuzzles(`puzzle,level\n${makeGrid(puzzle)},unknown`);
assert.ok(read.ok && read.value[0].status === 'read');
const { givens } = read.value[0].position;

const verdict: Verdict = judge(givens);
const rating: Rating = rate(givens);
assert.deepEqual(verdict, { status: 'unique', solution });
assert.equal(rating.level, 'diabolical');
assert.equal(scan(givens).blankCount, 56);
assert.equal(bestSolver().name, 'simd');
assert.deepEqual(score([1, 2, 2, 5], [3, 1, 2, 2]), { inPlace: 1, outOfPlace: 2 });
// @ts-expect-error -- the types are real: a text is not a grid
assert.throws(() => judge('123'));
console.log('An outside project generates, parses, validates, scans, rates and scores, with types.');

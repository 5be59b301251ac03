import { Random } from '@deduce/core';
import { cellName, digitBit } from '@deduce/core/sudoku';
import { generate, judge } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from './board-of.ts';
import { techniqueOf } from './catalogue.ts';
import { allSteps, describe, lesson, TECHNIQUES } from './index.ts';
import { everyStep } from './technique.ts';

const nameOf = ({ cell, digit }) => `${digit}${cellName(cell)}`;

/** What is wrong with a step or its words. */
function faultsOf(step, board, solution) {
  const isTrue = ({ cell, digit }) => solution[cell] === digit;
  const { look, name, reason, statements, notation = '', move } = describe(step);
  const drawn = statements.flatMap(({ marks, claims, links }) => [
    ...marks,
    ...claims,
    ...links.flatMap(({ from, to }) => [from, to]),
  ]);
  const moves = [...step.place, ...step.remove];
  const checks = {
    'is unsound': !step.place.every(isTrue) || step.remove.some(isTrue),
    'has no move, or one twice': moves.length === 0 || new Set(moves.map(nameOf)).size < moves.length,
    'moves or draws what is no candidate': ![...moves, ...drawn].every(({ cell, digit }) => board.has(cell, digit)),
    'calls a falsehood a fact': statements.some(
      ({ kind, claims }) => kind === 'fact' && claims.some((claim) => claim.isTrue !== isTrue(claim)),
    ),
    'starts with a consequence': statements[0].kind === 'consequence',
    'links a candidate to itself': step.links.some(({ from, to }) => nameOf(from) === nameOf(to)),
    'says the same thing twice over': /(r\dc\d(?: is \d)?)(?:,? or(?: else)?| and|,) \1(?! is)\b/.test(reason),
    'has a gap in its words': /undefined|NaN| {2}| [.,]/.test([look, name, reason, notation, move].join('\n')),
    'has a malformed move': !/^(Place|Remove) \d.* r\dc\d\.$/.test(move),
  };
  return Object.keys(checks)
    .filter((fault) => checks[fault])
    .map((fault) => `${name} ${fault}: ${statements.at(-1).text}`);
}

function faultsIn(position, steps) {
  const { solution } = judge(position.givens);
  const board = boardOf(position);
  return steps.flatMap((step) => faultsOf(step, board, solution)).slice(0, 3);
}

const LESSONS = TECHNIQUES.map(({ id }) => ({ id, ...lesson(id, new Random(id)) }));

test.each(LESSONS)('every $id in its lesson is sound and well worded', ({ id, position, step }) => {
  const steps = everyStep(techniqueOf(id).find, boardOf(position));
  expect([step.technique, steps.length > 0]).toEqual([id, true]);
  expect(faultsIn(position, [step, ...steps])).toEqual([]);
});

test('so is every step where singles are left, which make patterns degenerate', () => {
  for (let index = 0; index < 6; index++) {
    const random = new Random('degenerate', index);
    const { puzzle, solution } = generate(random);
    const grid = solution.map((digit, cell) => (random.below(4) === 0 ? digit : puzzle[cell]));
    const struck = Uint16Array.from(solution, (digit) => random.below(512) & random.below(512) & ~digitBit(digit));
    const position = { givens: puzzle, grid, struck };
    expect(faultsIn(position, allSteps(position))).toEqual([]);
  }
});

test('the lessons are worded as they were', async () => {
  const worded = LESSONS.map(({ id, step }) => {
    const { look, name, statements, notation, move } = describe(step);
    return [id, look, name, ...statements.map(({ text }) => text), notation, move].filter(Boolean).join('\n');
  });
  await expect(`${worded.join('\n\n')}\n`).toMatchFileSnapshot('lessons.snap.txt');
});

import { explain, generateToOrder, LEVELS } from '@deduce/coach';
import { Random } from '@deduce/core';
import { digitBit, emptyGrid, startPosition } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { api } from '../index.ts';

const {
  puzzle: { givens: puzzle },
  solution,
} = generateToOrder(new Random('study'), { level: 'expert' }).value;

async function pathFrom(position) {
  const stage = structuredClone(await api.nextStage(position));
  return [stage, ...(stage.after === undefined ? [] : await pathFrom(stage.after))];
}

test('the stages from the start are the explanation, and end solved', async () => {
  const path = await pathFrom(startPosition(puzzle));
  expect(path.map(({ hint }) => hint)).toEqual([...explain(puzzle), { kind: 'solved' }]);
  expect(path.at(-2).after.grid).toEqual(solution);
});

test('a path goes on from any choice, and ends at once at a mistake', async () => {
  const start = startPosition(puzzle);
  const { technique, stages } = (await api.choices(start)).at(-1);
  expect(stages.every(({ hint }) => hint.step.technique === technique.id)).toBe(true);
  expect((await pathFrom(stages[0].after)).at(-2).after.grid).toEqual(solution);
  const cell = puzzle.indexOf(0);
  const mistaken = { ...start, grid: puzzle.with(cell, (solution[cell] % 9) + 1) };
  expect((await pathFrom(mistaken)).map(({ hint }) => hint.kind)).toEqual(['wrong-digit']);
  expect((await api.nextStage(mistaken)).mended).toEqual(start);
  const struck = start.struck.with(cell, digitBit(solution[cell]));
  expect((await api.nextStage({ ...start, struck })).mended).toEqual(start);
});

test('a drill that has crossed between threads is marked, with the proof', async () => {
  const drill = structuredClone(await api.dealDrill('naked-pair', 'seed'));
  const marking = await api.markAnswer(drill, { move: 'remove', ...drill.step.remove[0] });
  expect([marking.verdict, marking.words]).toEqual(['right', drill.words]);
});

test('a level needs no rating', async () => {
  const puzzles = LEVELS.map((level) => generateToOrder(new Random(level), { level }).value.puzzle.givens);
  expect(await Promise.all([...puzzles, emptyGrid()].map(api.level))).toEqual([...LEVELS, undefined]);
});

test('a path keeps the rules of its puzzle', async () => {
  const { position, step } = await api.teach('cage-combination', 'seed');
  const offered = await api.choices(position);
  expect(offered.map(({ technique }) => technique.id)).toContain(step.technique);
  expect((await api.nextStage(position)).after.variant).toEqual(position.variant);
});

import { CLASSIC_GEOMETRY } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { layoutOf } from '../board/layout.ts';
import { glanceOf, lineOf, proofOf } from './lines.ts';
import { sceneOf } from './scene.ts';
import { outlineOf } from './shapes.ts';

const claim = (cell) => ({ cell, digit: 1, isTrue: true });
const line = (kind, cell) => lineOf(`${cell}`, { kind, claims: [claim(cell)], links: [{ cell }] });
const claimed = ({ earlier }) => earlier.flatMap(({ claims }) => claims.map(({ cell }) => cell));

const PROOF = ['fact', 'supposition', 'consequence', 'supposition', 'consequence', 'fact'].map(line);

test('facts stand, and a branch lasts until the next supposition or fact', () => {
  const scenes = PROOF.map((_, at) => sceneOf(PROOF.slice(0, at + 1)));
  expect(scenes.map(claimed)).toEqual([[], [0], [0, 1], [0], [0, 3], [0]]);
  expect(scenes.map(({ start }) => start?.cell)).toEqual([undefined, 1, 1, 3, 3, undefined]);
});

test('a short chain stays in view beside its conclusion, and claims nothing', () => {
  const scene = sceneOf(['supposition', 'consequence', 'fact'].map(line));
  expect(claimed(scene)).toEqual([]);
  expect(scene.earlier.flatMap(({ links }) => links)).toHaveLength(2);
});

test('a long branch keeps every claim, and only its latest arrows', () => {
  const scene = sceneOf(['supposition', ...Array(99).fill('consequence')].map(line));
  expect(claimed(scene)).toHaveLength(99);
  expect(scene.earlier.flatMap(({ links }) => links)).toHaveLength(10);
});

test('an inner chain stands on what the outer one has claimed', () => {
  const inner = sceneOf([line('supposition', 9)], sceneOf(PROOF.slice(0, 3)));
  expect([claimed(inner), inner.start.cell]).toEqual([[0, 1], 9]);
});

test('what a premise outlines is drawn at the premise alone', () => {
  const premises = [lineOf('A rule allows no 5 here.', { sets: [[0, 1]] })];
  const step = { houses: [], cells: [], place: [], remove: [], premises };
  const words = { statements: [...premises, lineOf('So', { sets: [[7, 8]] })], move: 'Remove' };
  const lines = proofOf(step, words);
  expect(sceneOf(lines.slice(0, 1)).newest.sets).toEqual([[0, 1]]);
  expect(sceneOf(lines).earlier.flatMap(({ sets }) => sets)).toEqual([[7, 8]]);
  expect(glanceOf(step, words).sets).toEqual([[7, 8]]);
});

test('a set is outlined as one closed shape', () => {
  expect(outlineOf(layoutOf(CLASSIC_GEOMETRY), [0, 1, 9], 0)).toBe('M6 0 6 3 3 3 3 6 0 6 0 0Z');
});

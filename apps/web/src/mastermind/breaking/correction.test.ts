import { currentState, replay } from '@deduce/core';
import { DEFAULT_SETTINGS, makeClue, parseClue, rules } from '@deduce/core/mastermind';
import { expect, test } from 'vitest';
import { withCorrection } from './correction.ts';

const SETUP = { settings: DEFAULT_SETTINGS, secret: null };
const ROUNDS = ['0123=1,0', '4567=0,1', '8899=0,0', '0444=1,1'];
const answers = ROUNDS.map((text) => ({ kind: 'answer', ...parseClue(text).value }));
const cluesOf = (history) => currentState(history).clues.map(makeClue);

function corrected(...corrections) {
  return corrections.reduce(
    (history, [round, inPlace, outOfPlace]) => withCorrection(history, round, { inPlace, outOfPlace }),
    replay(rules, SETUP, answers),
  );
}

test('rounds that a win cut off come back with it, whatever was corrected in between', () => {
  expect(cluesOf(corrected([1, 4, 0]))).toEqual(['0123=4,0']);
  expect(cluesOf(corrected([1, 4, 0], [1, 1, 0]))).toEqual(ROUNDS);
  expect(cluesOf(corrected([3, 4, 0], [1, 4, 0], [1, 2, 0]))).toEqual(['0123=2,0', ROUNDS[1], '8899=4,0']);
  const history = corrected([3, 4, 0], [1, 4, 0], [1, 2, 0], [3, 0, 0]);
  expect(cluesOf(history)).toEqual(ROUNDS.with(0, '0123=2,0'));
  expect(cluesOf(replay(rules, SETUP, history.moves))).toEqual(cluesOf(history));
});

test('a saved game that went on after losing its rounds replays without them', () => {
  const correct = (inPlace) => ({ kind: 'correct', round: 1, feedback: { inPlace, outOfPlace: 0 } });
  const saved = replay(rules, SETUP, [...answers, correct(4), correct(1), answers[2]]);
  expect(cluesOf(saved)).toEqual([ROUNDS[0], ROUNDS[2]]);
  expect(cluesOf(withCorrection(saved, 1, { inPlace: 0, outOfPlace: 1 }))).toEqual(['0123=0,1', ROUNDS[2]]);
});

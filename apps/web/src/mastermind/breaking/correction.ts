import { currentState, type History, play } from '@deduce/core';
import { type Clue, type Feedback, makeCode, type Move, rules, type State } from '@deduce/core/mastermind';

type Course = History<State, Move>;

function goesOnFrom(longer: readonly Clue[], clues: readonly Clue[]): boolean {
  return longer.length > clues.length && clues.every(({ guess }, at) => makeCode(guess) === makeCode(longer[at].guess));
}

/**
 * Corrects a round's score. The rules end the game at a round that is all in place, and drop the rounds after it. If
 * that score is taken back, those are answered again as they were, so a slip loses nothing.
 */
export function withCorrection(history: Course, round: number, feedback: Feedback): Course {
  const corrected = play(rules, history, { kind: 'correct', round, feedback });
  if (currentState(history).status !== 'won') return corrected;
  const { clues } = currentState(corrected);
  const dropped = history.states.findLast((state) => goesOnFrom(state.clues, clues))?.clues.slice(clues.length) ?? [];
  return dropped.reduce((course, clue) => play(rules, course, { kind: 'answer', ...clue }), corrected);
}

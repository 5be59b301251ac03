import type { Rules } from '../history.ts';
import { type Clue, isCorrect } from './clue.ts';
import { checkCode, type Code } from './code.ts';
import { checkFeedback, type Feedback, score } from './feedback.ts';
import type { Settings } from './settings.ts';

/** How a game starts. With no secret the roles are swapped: the player keeps it, and answers the computer's guesses. */
export interface Setup {
  readonly settings: Settings;
  readonly secret: Code | null;
}

/** The guess being typed, with null for a blank position. */
export type Draft = readonly (number | null)[];

/** A game as it stands. */
export interface State extends Setup {
  readonly clues: readonly Clue[];
  /** From the side of whoever guesses. */
  readonly status: 'playing' | 'won' | 'lost';
  readonly draft: Draft;
  /** The positions that carry their digit from one guess into the next. */
  readonly held: readonly boolean[];
}

/** `draft`, `hold` and `guess` play against a secret. `answer` and `correct` score the computer. Rounds count from 1. */
export type Move =
  | { kind: 'draft'; draft: Draft }
  | { kind: 'hold'; position: number }
  | { kind: 'guess'; guess: Code }
  | { kind: 'answer'; guess: Code; feedback: Feedback }
  | { kind: 'correct'; round: number; feedback: Feedback };

/** Mastermind. Setups and moves are plain JSON, and a move that is not legal changes nothing. */
export const rules: Rules<Setup, State, Move> = {
  start({ settings, secret }: Setup): State {
    const draft = Array.from({ length: settings.digits }, () => null);
    return { settings, secret, clues: [], status: 'playing', draft, held: draft.map(() => false) };
  },

  apply(state: State, move: Move): State {
    if (move.kind === 'correct') return correct(state, move.round, move.feedback);
    if (state.status !== 'playing') return state;
    if (move.kind === 'answer') return answer(state, { guess: move.guess, feedback: move.feedback });
    if (move.kind === 'guess') return guess(state, move.guess);
    if (move.kind === 'hold') return hold(state, move.position);
    return type(state, move.draft);
  },

  replaces(previous: Move, next: Move): boolean {
    return previous.kind === 'draft' && (next.kind === 'draft' || next.kind === 'guess');
  },
};

/** The game ends on a correct guess or after the last round. */
function withClues(state: State, clues: readonly Clue[]): State {
  const correctAt = clues.findIndex(isCorrect);
  if (correctAt >= 0) return { ...state, clues: clues.slice(0, correctAt + 1), status: 'won' };
  return { ...state, clues, status: clues.length >= state.settings.rounds ? 'lost' : 'playing' };
}

function guess(state: State, code: Code): State {
  if (state.secret === null || !checkCode(code, state.settings).ok) return state;
  const draft = code.map((digit, position) => (state.held[position] ? digit : null));
  return withClues({ ...state, draft }, [...state.clues, { guess: code, feedback: score(state.secret, code) }]);
}

function answer(state: State, clue: Clue): State {
  const { secret, settings } = state;
  if (secret !== null || !checkCode(clue.guess, settings).ok || !checkFeedback(clue.feedback, settings).ok)
    return state;
  return withClues(state, [...state.clues, clue]);
}

/** Later rounds stay: what they told is still true. */
function correct(state: State, round: number, feedback: Feedback): State {
  const clue: Clue | undefined = state.clues[round - 1];
  if (state.secret !== null || clue === undefined || !checkFeedback(feedback, state.settings).ok) return state;
  if (clue.feedback.inPlace === feedback.inPlace && clue.feedback.outOfPlace === feedback.outOfPlace) return state;
  return withClues(state, state.clues.with(round - 1, { guess: clue.guess, feedback }));
}

function hold(state: State, position: number): State {
  if (!(position in state.held)) return state;
  return { ...state, held: state.held.with(position, !state.held[position]) };
}

function type(state: State, draft: Draft): State {
  const { digits, symbols } = state.settings;
  const legal = draft.every((digit) => digit === null || (Number.isInteger(digit) && digit >= 0 && digit < symbols));
  if (draft.length !== digits || !legal) return state;
  return draft.every((digit, position) => digit === state.draft[position]) ? state : { ...state, draft };
}

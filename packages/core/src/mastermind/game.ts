import type { Rules } from '../history.ts';
import { type Clue, fits, isCorrect } from './clue.ts';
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
  /** For each position, the digits that the player has crossed out, with bit 0 for digit 0. They may still be played. */
  readonly crossed: readonly number[];
  /** Whether there are guesses, and all were made in hard mode. */
  readonly isHard: boolean;
}

/**
 * `answer` and `correct` score the computer, and the others play against a secret. Rounds count from 1. A `cross` with
 * no position is for all of them, and a `hard` guess must fit every clue.
 */
export type Move =
  | { kind: 'draft'; draft: Draft }
  | { kind: 'hold'; position: number }
  | { kind: 'cross'; digit: number; position?: number }
  | { kind: 'guess'; guess: Code; hard?: boolean }
  | { kind: 'give-up' }
  | { kind: 'answer'; guess: Code; feedback: Feedback }
  | { kind: 'correct'; round: number; feedback: Feedback };

/** Mastermind. Setups and moves are plain JSON, and a move that is not legal changes nothing. */
export const rules: Rules<Setup, State, Move> = {
  start({ settings, secret }: Setup): State {
    const draft = Array.from({ length: settings.digits }, () => null);
    const [held, crossed] = [draft.map(() => false), draft.map(() => 0)];
    return { settings, secret, clues: [], status: 'playing', draft, held, crossed, isHard: false };
  },

  apply(state: State, move: Move): State {
    if (move.kind === 'correct') return correct(state, move.round, move.feedback);
    if (state.status !== 'playing') return state;
    if (move.kind === 'answer') return answer(state, { guess: move.guess, feedback: move.feedback });
    if (move.kind === 'guess') return guess(state, move.guess, move.hard === true);
    if (move.kind === 'give-up') return state.secret === null ? state : { ...state, status: 'lost' };
    if (move.kind === 'cross') return cross(state, move.digit, move.position);
    if (move.kind === 'hold') return hold(state, move.position);
    return type(state, move.draft);
  },

  replaces(previous: Move, next: Move): boolean {
    return previous.kind === 'draft' && (next.kind === 'draft' || next.kind === 'guess');
  },
};

/** The digits that are held, with null elsewhere. */
export function heldDigits({ draft, held }: State): Draft {
  return draft.map((digit, position) => (held[position] ? digit : null));
}

/** What a hint or an earlier guess puts in the draft: its own digits, except where one is held. */
export function aroundHeld(state: State, code: Code): Draft {
  return heldDigits(state).map((digit, position) => digit ?? code[position]);
}

/** Whether a digit is crossed out in a position or, with none given, in all of them. */
export function isCrossed({ crossed }: State, digit: number, position?: number): boolean {
  return crossed.every((bits, each) => (position ?? each) !== each || (bits & (1 << digit)) !== 0);
}

/** Whether the game was lost with rounds to spare. */
export function hasGivenUp({ status, clues, settings }: State): boolean {
  return status === 'lost' && clues.length < settings.rounds;
}

/** The game ends on a correct guess or after the last round. */
function withClues(state: State, clues: readonly Clue[]): State {
  const correctAt = clues.findIndex(isCorrect);
  if (correctAt >= 0) return { ...state, clues: clues.slice(0, correctAt + 1), status: 'won' };
  return { ...state, clues, status: clues.length >= state.settings.rounds ? 'lost' : 'playing' };
}

function guess(state: State, code: Code, hard: boolean): State {
  if (state.secret === null || !checkCode(code, state.settings).ok) return state;
  if (hard && !state.clues.every((clue) => fits(code, clue))) return state;
  const isHard = hard && (state.isHard || state.clues.length === 0);
  const draft = code.map((digit, position) => (state.held[position] ? digit : null));
  return withClues({ ...state, draft, isHard }, [...state.clues, { guess: code, feedback: score(state.secret, code) }]);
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

/** Crosses a digit out or, if it is crossed out already, brings it back. */
function cross(state: State, digit: number, position?: number): State {
  if (!isDigit(state, digit) || !((position ?? 0) in state.crossed)) return state;
  const bit = isCrossed(state, digit, position) ? 0 : 1 << digit;
  const crossed = state.crossed.map((bits, each) =>
    (position ?? each) === each ? (bits & ~(1 << digit)) | bit : bits,
  );
  return { ...state, crossed };
}

function isDigit({ settings }: State, digit: number): boolean {
  return Number.isInteger(digit) && digit >= 0 && digit < settings.symbols;
}

function type(state: State, draft: Draft): State {
  if (draft.length !== state.draft.length || !draft.every((digit) => digit === null || isDigit(state, digit)))
    return state;
  return draft.every((digit, position) => digit === state.draft[position]) ? state : { ...state, draft };
}

import type { Cell } from './cell.ts';
import type { Digit } from './digit.ts';
import type { Place } from './square.ts';

/** One rule of a puzzle, as plain data. What each type means is in its file under `rules/`. */
export type Rule =
  | Diagonal
  | Windoku
  | ExtraRegion
  | AntiKnight
  | AntiKing
  | Cage
  | Thermometer
  | Arrow
  | WhiteDot
  | BlackDot
  | NonConsecutive
  | NegativeRatio
  | Xv
  | NegativeXv
  | Odd
  | Even
  | Palindrome
  | Renban
  | Whispers
  | LittleKiller
  | Sandwich
  | GivenCandidates;

/** One of the two long diagonals. The falling one starts at r1c1. */
export interface Diagonal {
  type: 'diagonal';
  slope: 'falling' | 'rising';
}

export interface Windoku {
  type: 'windoku';
}

export interface ExtraRegion {
  type: 'extra-region';
  cells: readonly Cell[];
}

export interface AntiKnight {
  type: 'anti-knight';
}

export interface AntiKing {
  type: 'anti-king';
}

export interface Cage {
  type: 'cage';
  cells: readonly Cell[];
  sum?: number;
}

/** The cells run from the bulb to the tip. */
export interface Thermometer {
  type: 'thermometer';
  cells: readonly Cell[];
}

export interface Arrow {
  type: 'arrow';
  /** One cell, or the decimal places of a number in reading order. */
  bulb: readonly Cell[];
  /** From a cell of the bulb to the tip. */
  line: readonly Cell[];
}

export interface WhiteDot {
  type: 'white-dot';
  cells: readonly Cell[];
  gap: number;
}

export interface BlackDot {
  type: 'black-dot';
  cells: readonly Cell[];
  factor: number;
}

/** Neighbours with no dot of either colour do not differ by 1. */
export interface NonConsecutive {
  type: 'non-consecutive';
}

/** Neighbours with no dot of either colour do not have a black dot's ratio. */
export interface NegativeRatio {
  type: 'negative-ratio';
}

export interface Xv {
  type: 'xv';
  cells: readonly Cell[];
  mark: 'X' | 'V';
}

/** Neighbours with no X or V add up to neither 10 nor 5. */
export interface NegativeXv {
  type: 'negative-xv';
}

export interface Odd {
  type: 'odd';
  cell: Cell;
}

export interface Even {
  type: 'even';
  cell: Cell;
}

export interface Palindrome {
  type: 'palindrome';
  cells: readonly Cell[];
}

/** The line may pass a cell twice, as it does to fork or to close a loop. */
export interface Renban {
  type: 'renban';
  cells: readonly Cell[];
}

export interface Whispers {
  type: 'whispers';
  cells: readonly Cell[];
  gap: number;
}

export interface LittleKiller {
  type: 'little-killer';
  /** Where the clue stands. */
  outside: Place;
  /** The step along its diagonal: `[1, -1]` is down and to the left. */
  step: Place;
  sum: number;
}

export interface Sandwich {
  type: 'sandwich';
  /** Where the clue stands, at an end of its row or column. */
  outside: Place;
  sum: number;
}

/** A cell that is limited to some digits, as every cell of a sukaku is. */
export interface GivenCandidates {
  type: 'candidates';
  cell: Cell;
  digits: readonly Digit[];
}

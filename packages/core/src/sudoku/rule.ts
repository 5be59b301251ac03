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
  | GivenCandidates
  | DisjointGroups
  | Quadruple
  | Between
  | Lockout
  | DoubleArrow
  | RegionSum
  | Zipper
  | Nabner
  | Entropic
  | Modular
  | GlobalEntropy
  | SlowThermometer
  | GreaterThan
  | Maximum
  | Minimum
  | Clone
  | XSum
  | Skyscraper
  | NumberedRoom
  | Indexer;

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
  /** One cell, or a pill: a decimal number that is read row by row, from the left. */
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

export interface DisjointGroups {
  type: 'disjoint-groups';
}

export interface Quadruple {
  type: 'quadruple';
  /** The four cells around a corner, in reading order. */
  cells: readonly Cell[];
  digits: readonly Digit[];
}

/** The cells run from one circle to the other. */
export interface Between {
  type: 'between';
  cells: readonly Cell[];
}

/** The cells run from one diamond to the other. */
export interface Lockout {
  type: 'lockout';
  cells: readonly Cell[];
  gap: number;
}

/** The cells run from one circle to the other. */
export interface DoubleArrow {
  type: 'double-arrow';
  cells: readonly Cell[];
}

/** A loop has its first cell again at its end. */
export interface RegionSum {
  type: 'region-sum';
  cells: readonly Cell[];
}

export interface Zipper {
  type: 'zipper';
  cells: readonly Cell[];
}

export interface Nabner {
  type: 'nabner';
  cells: readonly Cell[];
}

/** All digits, parted into groups. Where a rule has none, they are the low, the middle and the high digits. */
export type Groups = readonly (readonly Digit[])[];

export interface Entropic {
  type: 'entropic';
  cells: readonly Cell[];
  groups?: Groups;
}

/** With a modulus of 2 it is a parity line. */
export interface Modular {
  type: 'modular';
  cells: readonly Cell[];
  modulus: number;
}

export interface GlobalEntropy {
  type: 'global-entropy';
  groups?: Groups;
}

/** The cells run from the bulb to the tip. */
export interface SlowThermometer {
  type: 'slow-thermometer';
  cells: readonly Cell[];
}

/** Two neighbours, the greater first. */
export interface GreaterThan {
  type: 'greater-than';
  cells: readonly Cell[];
}

export interface Maximum {
  type: 'maximum';
  cell: Cell;
}

export interface Minimum {
  type: 'minimum';
  cell: Cell;
}

export interface Clone {
  type: 'clone';
  cells: readonly Cell[];
  /** For each of the cells, the one that holds the same digit. */
  copy: readonly Cell[];
}

export interface XSum {
  type: 'x-sum';
  outside: Place;
  sum: number;
}

export interface Skyscraper {
  type: 'skyscraper';
  outside: Place;
  count: number;
}

export interface NumberedRoom {
  type: 'numbered-room';
  outside: Place;
  digit: Digit;
}

export interface Indexer {
  type: 'indexer';
  cell: Cell;
  /** What its digit names: a column of its row, a row of its column, or a place in its region. */
  index: 'row' | 'column' | 'box';
}

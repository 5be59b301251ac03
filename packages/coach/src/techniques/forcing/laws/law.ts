// A law is one small thing that every solution keeps, with what it implies for the digits that cells may still hold.
import type { Cell, DigitSet, House, Rule } from '@deduce/core/sudoku';
import type { Equation } from '../../sums/equations.ts';
import type { Sum } from '../../sums/support.ts';

/** The `DigitSet` that each cell may still hold. A filled cell has its own digit. */
export type Digits = Uint16Array;

/** Some digits that a cell loses. */
export interface Loss {
  cell: Cell;
  digits: DigitSet;
}

/** What ties some cells together: a rule, or a sum that follows from several. `sets` are the digits that they can hold together. */
export interface Tie {
  cells: readonly Cell[];
  rule?: Rule;
  equation?: Equation;
  sum?: Sum;
  sets?: readonly DigitSet[];
}

/** A law as plain data, from which its words are made. */
export type Ground =
  /** A cell holds a digit, which its peers do not. */
  | { kind: 'cell'; cell: Cell }
  /** A house holds each digit: in its last `place`, in places that an outsider sees, or in a subset. */
  | { kind: 'place' | 'locked' | 'naked' | 'hidden'; house: House }
  /** Tied cells keep their tie, and so may have to hold a digit that an outsider then cannot. */
  | { kind: 'tie' | 'held'; tie: Tie }
  /** Tied cells have all the places that a house has for a digit. */
  | { kind: 'confined'; tie: Tie; house: House };

/** Stands for a topic where any will do. */
export const ANY = 0xffff;

/** What one use of a law shows. It is reused, since laws are applied millions of times. */
export class Outcome {
  readonly cells: Uint16Array;
  readonly lost: Uint16Array;
  count = 0;
  isBroken = false;
  /** The digits that it is about. A law that can show several things shows one at a time. */
  topic: DigitSet = ANY;

  constructor(cellCount: number) {
    [this.cells, this.lost] = [new Uint16Array(cellCount), new Uint16Array(cellCount)];
  }

  /** Applies a law afresh, and says whether it shows anything. */
  of(law: Law, digits: Digits, topic: DigitSet): boolean {
    this.count = 0;
    this.isBroken = false;
    this.topic = ANY;
    law.apply(digits, this, topic);
    return this.count > 0 || this.isBroken;
  }

  lose(cell: Cell, digits: DigitSet): void {
    if (digits === 0) return;
    this.cells[this.count] = cell;
    this.lost[this.count++] = digits;
  }

  lostBy(cell: Cell): DigitSet {
    for (let at = 0; at < this.count; at++) if (this.cells[at] === cell) return this.lost[at];
    return 0;
  }
}

export interface Law {
  readonly ground: Ground;
  /** The cells on whose digits it depends. */
  readonly reads: readonly Cell[];
  /** Writes what follows about some digits to `outcome`, each cell at most once. */
  readonly apply: (digits: Digits, outcome: Outcome, topic: DigitSet) => void;
}

/** Whether a set has at most one member. */
export function isSingle(set: DigitSet): boolean {
  return (set & (set - 1)) === 0;
}

// A proof by supposing, as plain data.
import type { DigitSet, House } from '@deduce/core/sudoku';
import type { Ground, Loss, Tie } from '../laws/law.ts';
import type { Supposed } from './trial.ts';

/** One use of a law. With no losses, it is a contradiction. */
export interface Use {
  law: number;
  ground: Ground;
  topic: DigitSet;
  /** The earlier losses that it needs. */
  premises: Loss[];
  losses: Loss[];
  /** A digit that leaves its peers, and was placed in so many words, needs no statement. */
  isSilent: boolean;
  /** For a tie, the digits that it needs its cells to lack from the start. */
  absences?: Loss[];
}

/** A supposition, and what the proof needs of all that follows. A case among its lines is one that was refuted. */
export interface Case {
  supposed: Supposed;
  lines: (Use | Case)[];
}

export type Argument = { losses: Loss[] } & (
  | /** A law shows them with nothing supposed. */
    { kind: 'direct'; use: Use }
    /** The one case ends in a contradiction. */
  | { kind: 'contradiction'; cases: Case[] }
  /** The cases are a cell's digits, a digit's places in a house or a tie's sets, and each has the losses. */
  | { kind: 'cases'; cases: Case[]; house?: House; tie?: Tie }
);

export type Supposing = Exclude<Argument, { kind: 'direct' }>;

/** The uses of laws in a case and its inner cases. */
export function usesIn({ lines }: Case): Use[] {
  return lines.flatMap((line) => ('lines' in line ? usesIn(line) : line));
}

/** How many statements a case has. */
export function lengthOf({ lines }: Case): number {
  return lines.reduce((sum, line) => sum + ('lines' in line ? lengthOf(line) + 2 : Number(!line.isSilent)), 1);
}

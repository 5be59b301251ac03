import type { Cell } from '@deduce/core/sudoku';
import type { DealtRule, Symmetry } from '@deduce/engine/sudoku';
import { CEILINGS, type Level } from '../rating/level.ts';
import type { TechniqueId } from '../techniques/step.ts';

/** The least and the most, both included. */
export type Span = readonly [least: number, most: number];

/** What a puzzle should be like. With a technique and no level, it needs nothing harder, or at most chains if it is diabolical. */
export interface Order {
  level?: Level;
  /** A technique that `explain` uses for the puzzle. */
  technique?: TechniqueId;
  symmetry?: Symmetry;
  /** One of `DEALT_SIZES`; 9 by default. */
  size?: number;
  /** Any of `DEALT_RULES`; none by default. */
  rules?: readonly DealtRule[];
  clues?: Span;
  rating?: Span;
  /** The cells that have clues, and no others. */
  pattern?: readonly Cell[];
  /** How many drafts are tried before the search gives up. The default is a minute or so of work, or more for a technique. */
  maxAttempts?: number;
}

export function isForClassic({ size = 9, rules = [] }: Order): boolean {
  return size === 9 && rules.length === 0;
}

/** The highest rating that an order allows. */
export function ceilingOf({ level, rating }: Order): number {
  return Math.min(level === undefined ? Infinity : CEILINGS[level], rating?.[1] ?? Infinity);
}

export function isWithin(value: number, [least, most]: Span): boolean {
  return value >= least && value <= most;
}

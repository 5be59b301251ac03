// How a setter draws a rule. The editor goes by this alone, and has no code for any one rule.
import type { Cell } from '../cell.ts';
import type { Place, Square } from '../square.ts';

/** Where a rule goes: on a cell, some cells, a line of them, an edge or a corner, outside the grid, or everywhere. */
export type Gesture = 'cell' | 'cells' | 'line' | 'edge' | 'corner' | 'outside' | 'switch';

/** What a setter has drawn, typed and chosen for one rule. Values are spelt as in a setup, and are empty for none. */
export interface Trace {
  /** In the order that they were drawn. */
  cells: readonly Cell[];
  outside?: Place;
  typed: string;
  choice: string;
}

/** A value that is typed: a number, a digit or a list of digits, as its field is. */
export interface Typed {
  field: 'sum' | 'gap' | 'factor' | 'modulus' | 'count' | 'digit' | 'digits';
  /** The greatest number, or the longest list. It is the size, unless it is given. */
  most?(size: number): number;
  /** What a new mark has. */
  usual?(size: number): number;
  /** Whether a list may hold a digit twice. */
  repeats?: boolean;
}

/** A value that is one of a few. */
export interface Chosen {
  /** Absent where the tool's own `fieldsOf` reads the choice. */
  field?: 'slope' | 'index' | 'mark' | 'step' | 'groups';
  /** The name of each, by its spelling. The first is the usual one. */
  choices(square: Square, outside?: Place): Record<string, string>;
}

/** The editor's tool for one type of rule. */
export interface Tool<R> {
  title: string;
  gesture: Gesture;
  typed?: Typed;
  chosen?: Chosen;
  /** What to do, where the gesture alone does not tell. */
  how?: string;
  /** It means something else when it is drawn from the other end. */
  isDirected?: boolean;
  /** It takes the place of those of its type that it touches. */
  isExclusive?: boolean;
  /** Its cells often lie apart, so it takes in more until it is finished. */
  isScattered?: boolean;
  /** Outside the grid, it may also stand at one of the four corners. */
  takesCorners?: boolean;
  /** These two are for a rule whose cells are in other fields than `cell` or `cells`. Each undoes the other. */
  fieldsOf?(trace: Trace): Omit<R, 'type'>;
  traceOf?(rule: R): Partial<Trace>;
}

/** The sum of a house's digits. */
export function houseSum(size: number): number {
  return (size * (size + 1)) / 2;
}

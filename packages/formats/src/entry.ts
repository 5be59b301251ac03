import {
  faultOf,
  type Grid,
  MAX_SIZE,
  MIN_SIZE,
  overlapOf,
  type Position,
  ruleName,
  Square,
  type Variant,
} from '@deduce/core/sudoku';

/** Something that looks like a puzzle but was not read. The message is free of control characters. */
export interface Problem {
  /** `malformed`: it is damaged. `unsupported`: a rule, a size or a link that is not read. */
  status: 'malformed' | 'unsupported';
  message: string;
}

/** A puzzle that was read. Its digits may clash. */
export interface Puzzle {
  status: 'read';
  position: Position;
  /** The solution that the input states. It is complete, but nobody has checked it. */
  solution?: Grid;
  /** Why there is none, where the input has a place for one. */
  missingSolution?: string;
  /** Whether it was a grid of candidates alone, so that what is struck may be part of the puzzle, as in a sukaku. */
  isPencilmarks?: true;
}

/** A small grid, which counts only if the rest of the input shows that it has puzzles of this size. */
export interface UnsureSize {
  size: number;
  /** `piece`: it is sound, but may be part of a 9x9 puzzle. `faulty`: it is not sound. `numbers`: nor is it like a puzzle. */
  kind: 'piece' | 'faulty' | 'numbers';
}

/** A title with an unknown word beside "Sudoku", which may be a variant or a publisher. All that it heads share one. */
export interface Doubt {
  title: string;
  /** Whether a puzzle under it has been found to need no further rule. */
  isDispelled: boolean;
}

/** What a piece of text turned out to be. */
export type Reading = (Puzzle | Problem) & {
  /** Whether its notation holds rules, so that no title and no option adds to them. */
  statesRules?: boolean;
  /** The choices made in reading it, which the user should hear of. */
  notes?: string[];
  unsure?: UnsureSize;
  doubt?: Doubt;
  /** A label for each cell, if it is a map of regions or cages. It is a problem only until it meets its puzzle. */
  map?: string | readonly string[];
  /** Whether it only names a puzzle, as a short link does. Beside a puzzle, it says where that came from. */
  isAddress?: boolean;
  /** For text that starts as our line does: whether it has its givens, which show that it is all there. */
  hasGivens?: boolean;
};

/** One puzzle of an input, or one failure to read a puzzle, with the line (from 1) where it starts. */
export type Entry = (Puzzle | Problem) & {
  line: number;
  /** The name, title or ID that the input gives it, free of control characters. */
  label?: string;
};

export function puzzle(position: Position, solution?: Grid): Puzzle {
  return solution === undefined ? { status: 'read', position } : { status: 'read', position, solution };
}

/** A reading, with some more notes if it is a puzzle. */
export function noted(reading: Reading, notes: readonly string[]): Reading {
  return reading.status === 'read' && notes.length > 0
    ? { ...reading, notes: [...(reading.notes ?? []), ...notes] }
    : reading;
}

export function malformed(message: string): Problem {
  return { status: 'malformed', message };
}

export function unsupported(message: string): Problem {
  return { status: 'unsupported', message };
}

/** The problem with a square grid of a size that is not read. */
export function otherSize(size: number): Problem {
  const what = size === 21 ? 'a samurai, or another 21x21 grid' : `a ${size}x${size} grid`;
  return unsupported(`${what}; sizes from ${MIN_SIZE} to ${MAX_SIZE} are read`);
}

/** A dot, an X or a V that cannot be drawn. A saved game may have one, so `faultOf` lets it pass. */
function strayMark({ size, rules }: Variant): string | undefined {
  const marks = rules.filter((rule) => rule.type === 'white-dot' || rule.type === 'black-dot' || rule.type === 'xv');
  if (marks.length === 0) return undefined;
  const square = new Square(size);
  const distance = ([one, other]: readonly number[]): number =>
    Math.abs(square.rowOf(one) - square.rowOf(other)) + Math.abs(square.columnOf(one) - square.columnOf(other));
  const stray = marks.find(({ cells }) => distance(cells) > 1);
  return stray && `the ${ruleName(stray, square)} must lie between two cells that share a side`;
}

/** A puzzle from a format that holds rules, once its structure has been checked. */
export function stated(position: Position, solution?: Grid): Reading {
  const fault = faultOf(position.variant) ?? strayMark(position.variant);
  if (fault !== undefined) return malformed(fault);
  // Setters let cages overlap on purpose, but it is a slip as often.
  const overlap = overlapOf(position.variant);
  return noted({ ...puzzle(position, solution), statesRules: true }, overlap === undefined ? [] : [overlap]);
}

import { type Puzzle as BarePuzzle, type Grid, gridOf, type Verdict } from '@deduce/core/sudoku';

/** A puzzle, and what may be printed with it. */
export interface Puzzle extends BarePuzzle {
  /** What it is called in a book. By default, one more than the puzzle before it. */
  number?: number;
  /** Only for a puzzle with exactly one. */
  solution?: Grid;
  status?: Verdict['status'];
  level?: string;
  /** `isOver` says that it is only known to be higher. */
  rating?: { value: number; isOver?: boolean };
  /** Printed in place of its status, level and rating. */
  caption?: string;
  label?: string;
}

/** What is wrong with a puzzle, or else how hard it is: `easy, 1.5`. */
export function captionOf({ caption, status, level, rating }: Puzzle): string {
  if (caption !== undefined) return caption;
  if (status === 'multiple') return 'several solutions';
  if (status === 'conflict' || status === 'unsolvable') return 'no solution';
  return [level, rating && `${rating.isOver === true ? 'over ' : ''}${rating.value.toFixed(1)}`]
    .filter(Boolean)
    .join(', ');
}

/** Each puzzle that has the same solution as an earlier one, after the first that has it. */
export function repeatsIn<Each extends Puzzle>(puzzles: readonly Each[]): [first: Each, repeat: Each][] {
  const firsts = new Map<string, Each>();
  return puzzles.flatMap((puzzle): [Each, Each][] => {
    if (puzzle.solution === undefined) return [];
    const key = String.fromCharCode(...puzzle.solution);
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, puzzle);
    return first === undefined ? [] : [[first, puzzle]];
  });
}

/** A puzzle that the rules which were read do not settle. It is printed with its setter's words and solution. */
export function trusted({ variant, givens }: BarePuzzle): Puzzle {
  const { solution, lacks = 'rules in words' } = variant.about ?? {};
  const about = { ...variant.about, lacks };
  return { variant: { ...variant, about }, givens, solution: solution === undefined ? undefined : gridOf(solution) };
}

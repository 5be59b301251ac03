import type { Order } from '@deduce/coach';
import { Random, type Result, success } from '@deduce/core';
import type { Variant } from '@deduce/core/sudoku';
import { type Dealt, generate } from '@deduce/engine/sudoku';
import { inspect } from './inspect.ts';

/** Generated puzzles, packed: a byte for each cell. Each has its variant. */
export interface Generated {
  puzzles: Uint8Array;
  solutions: Uint8Array;
  variants: Variant[];
}

/** Puzzles `start` to `start + count - 1` of a seed. `onProgress` hears the attempts of a long search. */
async function generateBatch(
  seed: string,
  start: number,
  count: number,
  order: Order,
  onProgress?: (attempts: number) => unknown,
): Promise<Result<Generated>> {
  const { size = 9, rules = [], level, technique, clues, rating, pattern } = order;
  const isPlain = size === 9 && rules.length === 0 && (level ?? technique ?? clues ?? rating ?? pattern) === undefined;
  const coach = isPlain ? undefined : await import('@deduce/coach');
  const cellCount = size * size;
  const batch: Generated = {
    puzzles: new Uint8Array(count * cellCount),
    solutions: new Uint8Array(count * cellCount),
    variants: [],
  };
  for (let index = 0; index < count; index++) {
    const random = new Random(seed, start + index);
    const made: Result<Dealt> = coach?.generateToOrder(random, order, onProgress) ?? success(generate(random, order));
    if (!made.ok) return made;
    const { puzzle, solution } = made.value;
    batch.puzzles.set(puzzle.givens, index * cellCount);
    batch.solutions.set(solution, index * cellCount);
    batch.variants.push(puzzle.variant);
  }
  return success(batch);
}

/** Sudoku in bulk. */
export const sudokuBatch = { inspect, generateBatch };

import type { Order } from '@deduce/coach';
import { Random, type Result, success } from '@deduce/core';
import { CELL_COUNT } from '@deduce/core/sudoku';
import { generate } from '@deduce/engine/sudoku';
import { inspect } from './inspect.ts';

/** Puzzles `start` to `start + count - 1` of a seed, packed. `onProgress` hears the attempts of a long search. */
async function generateBatch(
  seed: string,
  start: number,
  count: number,
  order: Order,
  onProgress?: (attempts: number) => unknown,
): Promise<Result<{ puzzles: Uint8Array; solutions: Uint8Array }>> {
  const coach = (order.level ?? order.technique) === undefined ? undefined : await import('@deduce/coach');
  const [puzzles, solutions] = [new Uint8Array(count * CELL_COUNT), new Uint8Array(count * CELL_COUNT)];
  for (let index = 0; index < count; index++) {
    const random = new Random(seed, start + index);
    const made = coach?.generateToOrder(random, order, onProgress) ?? success(generate(random, order));
    if (!made.ok) return made;
    puzzles.set(made.value.puzzle, index * CELL_COUNT);
    solutions.set(made.value.solution, index * CELL_COUNT);
  }
  return success({ puzzles, solutions });
}

/** Sudoku in bulk. */
export const sudokuBatch = { inspect, generateBatch };

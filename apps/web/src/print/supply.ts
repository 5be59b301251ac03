// The puzzles of a booklet, one at a time from the worker: newly made, or from a collection.
import type { Order } from '@deduce/coach';
import { makeSetup, positionOf } from '@deduce/core/sudoku';
import type { Kind } from '@deduce/engine/sudoku';
import type { Puzzle } from '@deduce/press';
import type { Item } from '../collections/collection.ts';
import { jobWorker } from '../workers/client.ts';
import type { Grade } from './choices.ts';

/** A puzzle, and the level whose section it goes in. */
export type Supplied = Puzzle & { grade?: Grade };

export interface Supply {
  /** It changes whenever the puzzles would. */
  key: string;
  total: number;
  puzzles: (signal: AbortSignal) => AsyncIterable<Supplied>;
}

const FOR_CHILDREN: Order = { level: 'easy', clues: [48, 54] };
/** The smallest grids have few puzzles, so one that has come up before is drawn again, this often at most. */
const REDRAWS = 20;
const FAULTS = { multiple: 'several solutions', unsolvable: 'no solution', conflict: 'no solution', undecided: '' };

/** `count` new puzzles at each of some levels. */
export function dealt(seed: string, kind: Kind, grades: readonly Grade[], count: number): Supply {
  async function* puzzles(signal: AbortSignal): AsyncIterable<Supplied> {
    const seen = new Set<string>();
    for (const grade of grades) {
      const order: Order = {
        ...kind,
        symmetry: 'rotate180',
        ...(grade === 'children' ? FOR_CHILDREN : { level: grade }),
      };
      for (let index = 0, made = 0, redraws = 0; made < count; index++) {
        const batch = await jobWorker.run((api) => api.generateBatch(seed, index, 1, order), signal);
        if (!batch.ok) throw new Error(batch.error);
        const {
          puzzles: givens,
          solutions: solution,
          variants: [variant],
        } = batch.value;
        const setup = makeSetup({ givens, variant });
        if (seen.has(setup) && redraws++ < REDRAWS) continue;
        seen.add(setup);
        [made, redraws] = [made + 1, 0];
        yield { variant, givens, solution, grade, caption: grade === 'children' ? undefined : grade };
      }
    }
  }
  return { key: JSON.stringify([seed, kind, grades, count]), total: grades.length * count, puzzles };
}

/** Those of some items that could be read. */
export function collected(key: string, items: readonly Item[]): Supply {
  const readable = items.filter((item) => 'setup' in item);
  async function* puzzles(signal: AbortSignal): AsyncIterable<Supplied> {
    for (const { setup, label } of readable) {
      const position = positionOf(setup);
      const finding = await jobWorker.run((api) => api.judge(position), signal);
      const puzzle = { variant: position.variant, givens: position.givens, label };
      if (finding.status !== 'unique') yield { ...puzzle, caption: FAULTS[finding.status] };
      else
        yield {
          ...puzzle,
          solution: finding.solution,
          caption: await jobWorker.run((api) => api.level(position), signal),
        };
    }
  }
  return { key, total: readable.length, puzzles };
}

// The puzzles of a booklet, in order from the workers: newly made, or from a collection.
import type { Order } from '@deduce/coach';
import { mayHaveMoreRules, positionOf } from '@deduce/core/sudoku';
import { type Puzzle, trusted } from '@deduce/press';
import type { Collection } from '../collections/collection.ts';
import type { WorkerClient } from '../workers/client.ts';
import { inParallel } from '../workers/parallel.ts';
import { chosenKind, type Grade, gradesOf, type PartChoices } from './choices.ts';

/** A puzzle, and the part and the level whose section it goes in. */
export type Supplied = Puzzle & { part?: number; grade?: Grade };

export interface Supply {
  /** It changes whenever the puzzles would. */
  key: string;
  total: number;
  puzzles: (signal: AbortSignal) => AsyncIterable<Supplied>;
}

const FOR_CHILDREN: Order = { level: 'easy', clues: [48, 54] };
/** The smallest grids have few solutions, so a puzzle whose solution has come up before is drawn again, this often at most. */
const REDRAWS = 20;

/** For each part, `count` new puzzles at each of its levels. */
export function dealt(seed: string, parts: readonly PartChoices[]): Supply {
  const runs = parts.flatMap((chosen, part) =>
    gradesOf(chosen).map((grade) => ({ part, grade, kind: chosenKind(chosen), count: chosen.count })),
  );
  async function* puzzles(signal: AbortSignal): AsyncIterable<Supplied> {
    const seen = new Set<string>();
    let number = 0;
    for (const { part, grade, kind, count } of runs) {
      const order: Order = {
        ...kind,
        symmetry: 'rotate180',
        ...(grade === 'children' ? FOR_CHILDREN : { level: grade }),
      };
      const batches = inParallel(
        Infinity,
        (run, index) => run((api) => api.generateBatch(`${seed} ${part}`, index, 1, order)),
        signal,
      );
      let [made, redraws] = [0, 0];
      for await (const batch of batches) {
        if (!batch.ok) throw new Error(batch.error);
        const {
          puzzles: givens,
          solutions: solution,
          variants: [variant],
        } = batch.value;
        if (seen.has(solution.join()) && redraws++ < REDRAWS) continue;
        seen.add(solution.join());
        [made, redraws] = [made + 1, 0];
        yield {
          variant,
          givens,
          solution,
          part,
          grade,
          number: ++number,
          level: grade === 'children' ? undefined : grade,
        };
        if (made >= count) break;
      }
    }
  }
  return { key: JSON.stringify([seed, runs]), total: runs.reduce((sum, { count }) => sum + count, 0), puzzles };
}

/** The items of a collection from number `first` to `last`, less those that could not be read. Each keeps its number. */
export function collected({ id, items }: Collection, first: number, last: number): Supply {
  const readable = items
    .slice(first - 1, last)
    .flatMap((item, at) => ('setup' in item ? { ...item, number: first + at } : []));
  async function supplied(run: WorkerClient['run'], index: number): Promise<Supplied> {
    const { setup, label, number } = readable[index];
    const position = positionOf(setup);
    const finding = await run((api) => api.judge(position));
    const puzzle = { variant: position.variant, givens: position.givens, label, number };
    if (finding.status === 'unique')
      return { ...puzzle, solution: finding.solution, level: await run((api) => api.level(position)) };
    if (mayHaveMoreRules(position.variant))
      return { ...puzzle, ...trusted((await run((api) => api.playable(position))) ?? position) };
    return finding.status === 'undecided' ? puzzle : { ...puzzle, status: finding.status };
  }
  const puzzles = (signal: AbortSignal): AsyncIterable<Supplied> => inParallel(readable.length, supplied, signal);
  return { key: `${id} ${first} ${last}`, total: readable.length, puzzles };
}

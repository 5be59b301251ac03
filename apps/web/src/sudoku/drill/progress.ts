import type { TechniqueId } from '@deduce/coach';
import * as v from 'valibot';
import { kept } from '../../storage/kept.ts';
import { whole } from '../../storage/numbers.ts';

/** `last` is the seed of the latest drill counted, so that a reload counts nothing twice. */
const scoreSchema = v.object({ tried: whole(), right: whole(), last: v.string() });

const scores = kept('drills', v.record(v.string(), v.optional(scoreSchema)));

/** Counts a drill, by the first thing that decides it: a right answer, a wrong one, or a look at the proof. */
export function count(id: TechniqueId, seed: string, isRight: boolean): void {
  const { tried = 0, right = 0, last } = scores.current.peek()[id] ?? {};
  if (last !== seed) scores.change({ [id]: { tried: tried + 1, right: right + Number(isRight), last: seed } });
}

/** `3 of 4 right`; undefined for a technique that has not been practised. */
export function progressOf(id: TechniqueId): string | undefined {
  const score = scores.current.value[id];
  return score && `${score.right} of ${score.tried} right`;
}

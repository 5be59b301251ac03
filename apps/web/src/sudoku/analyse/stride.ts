import type { TechniqueId } from '@deduce/coach';
import { geometryOf, type Position, symbolOf } from '@deduce/core/sudoku';
import type { Stage } from '@deduce/worker';
import { glanceOf, type Line, lineOf, proofOf } from '../proof/lines.ts';

export const REVEAL_NAME = 'Revealed digit';

/** A step of a path, or a reveal, and the position that it leads to. */
export interface Stride {
  technique: TechniqueId | 'reveal';
  /** 0 for a reveal. */
  rating: number;
  name: string;
  move: string;
  after: Position;
  /** Its proof line by line, or else at a glance. */
  linesOf: (isWhole: boolean) => Line[];
}

export function strideOf({ hint, words, after }: Stage): Stride | undefined {
  if (after === undefined) return undefined;
  if (hint.kind === 'reveal') {
    const { cell, digit } = hint.candidate;
    const move = `Place ${symbolOf(digit)} in ${geometryOf(after.variant).cellName(cell)}.`;
    const why = `No technique that Deduce knows goes on from here, so this digit is taken from ${hint.isUnique ? 'the' : 'a'} solution.`;
    const line = lineOf(`${why} ${move}`, { cells: [cell], place: [hint.candidate] });
    return { technique: 'reveal', rating: 0, name: REVEAL_NAME, move, after, linesOf: () => [line] };
  }
  if (hint.kind !== 'step' || words === undefined) return undefined;
  const { step } = hint;
  const linesOf = (isWhole: boolean): Line[] => (isWhole ? proofOf(step, words) : [glanceOf(step, words)]);
  return { technique: step.technique, rating: step.rating, name: words.name, move: words.move, after, linesOf };
}

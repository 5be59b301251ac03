import type { Cell } from '@deduce/core/sudoku';
import { countOf, isSingle } from './digit-sets.ts';
import type { Wiring } from './network.ts';

/** Each contradiction weighs this much more than the one before, so old ones fade. */
const GROWTH = 1.001;
const RESCALE_AT = 1e100;

/** Chooses where to guess: where contradictions have lately been, and few candidates are left. */
export class Guesser {
  private readonly scores: Float64Array;
  private weight = 1;

  constructor({ peers }: Wiring) {
    this.scores = new Float64Array(peers.length).fill(1);
  }

  /** The cell to guess in; -1 if all are fixed. */
  choose(candidates: Uint16Array): Cell {
    let best = -1;
    let bestScore = -1;
    for (let cell = 0; cell < candidates.length; cell++) {
      if (isSingle(candidates[cell])) continue;
      const score = this.scores[cell] / countOf(candidates[cell]);
      if (score <= bestScore) continue;
      best = cell;
      bestScore = score;
    }
    return best;
  }

  /** Learns that a guess in one cell led to a contradiction among some others. */
  blame(guessed: Cell, culprits: readonly Cell[]): void {
    const { scores } = this;
    scores[guessed] += this.weight;
    for (let at = 0; at < culprits.length; at++) scores[culprits[at]] += this.weight;
    this.weight *= GROWTH;
    if (this.weight < RESCALE_AT) return;
    for (let cell = 0; cell < scores.length; cell++) scores[cell] /= RESCALE_AT;
    this.weight /= RESCALE_AT;
  }
}

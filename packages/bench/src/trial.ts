/** What one timed run found. */
export interface Sample {
  seconds: number;
  /** False when the contender gave no answers that could be checked. */
  checked: boolean;
}

/** One way to do the job of a trial. */
export interface Contender {
  readonly name: string;
  /** A sample should last at least this long, for a contender that is costly to start. */
  readonly minSeconds?: number;
  /** Whether it is another program, which reads and prints text, and not a call inside this one. */
  readonly isProcess?: boolean;
  /** The most items that one sample may hold. */
  readonly maxCount?: number;
  /** Does the next `count` items, then checks the answers with the clock stopped. Throws if one is wrong. */
  time(count: number): Sample | Promise<Sample>;
}

/** One job, and the contenders that are timed on it side by side. */
export interface Trial {
  /** Stays the same from one release to the next, such as `solve/hard`. */
  readonly id: string;
  readonly title: string;
  /** The name of the file that the puzzles came from, and their checksum. */
  readonly file?: string;
  readonly inputs?: string;
  /** A sample is a multiple of this many items, so that it covers whole passes over uneven inputs. 1 by default. */
  readonly batch?: number;
  /** The factor by which a run may stray in ways that none of its samples shows. 1 by default. */
  readonly noiseFactor?: number;
  readonly contenders: readonly Contender[];
}

/** Throws unless an answer is right. */
export function checkAnswer(isRight: boolean, otherwise: string): asserts isRight {
  if (!isRight) throw new Error(`wrong answer: ${otherwise}`);
}

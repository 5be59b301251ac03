import { grouped } from '@deduce/core';
import type { Contender, Sample } from './trial.ts';

/** Another program, which does one item for each line that it reads. The app that can start a process supplies it. */
export interface Peer {
  readonly name: string;
  /** How long it takes to start and stop. */
  readonly startSeconds: number;
  /** Runs it to the end of the text, and says how long that took, start-up included. Throws if it fails. */
  run(input: string): { seconds: number; output: string };
}

/** Start-up varies by milliseconds, which must be small beside a sample. */
const MIN_SECONDS = 0.25;
const START_UPS_A_SAMPLE = 3;
/** Unless the answers are long. */
const MAX_COUNT = 1_000_000;
/** No program reads and answers this many puzzles a second. */
const IMPLAUSIBLE_RATE = 2e7;

/** Times a peer on some lines, round and round. `check` gets its output and the indexes of the lines that it was given. */
export function peerContender(
  peer: Peer,
  lines: readonly string[],
  check?: (output: string, asked: number[]) => boolean,
  maxCount: number = MAX_COUNT,
): Contender {
  let next = 0;
  return {
    name: peer.name,
    isProcess: true,
    minSeconds: Math.max(MIN_SECONDS, START_UPS_A_SAMPLE * peer.startSeconds),
    maxCount,
    time(count: number): Sample {
      const asked = Array.from({ length: count }, () => next++ % lines.length);
      const run = peer.run(asked.map((index) => `${lines[index]}\n`).join(''));
      const seconds = run.seconds - peer.startSeconds;
      const checked = check?.(run.output, asked) ?? false;
      if (count >= maxCount && seconds < count / IMPLAUSIBLE_RATE)
        throw new Error(`${grouped(count)} puzzles take it no longer than one; does it read standard input?`);
      return { seconds, checked };
    },
  };
}

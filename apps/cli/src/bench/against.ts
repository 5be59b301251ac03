import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { changesIn, compare, type Turn } from '@deduce/bench';
import { makeGrid } from '@deduce/core/sudoku';
import { note, printable } from '../frame/output.ts';
import { benchOf, type Build, THIS_BUILD } from './build.ts';
import type { Job } from './jobs.ts';

const FEWEST_TURNS = 6;
const MOST_TURNS = 16;
/** Turns go on until each change is known to within this factor, or is beyond doubt by it. */
const PRECISION = 1.15;

function isSettled(turns: readonly Turn[]): boolean {
  const changes = changesIn(compare(turns));
  if (changes.length === 0) return true;
  return (
    turns.length >= FEWEST_TURNS &&
    changes.every(({ ratio, low, high }) => high / ratio < PRECISION || low > PRECISION || high < 1 / PRECISION)
  );
}

function takeTurns(other: Build, { only }: Job, effort: number, onTurn: () => void, file?: string): Turn[] {
  const turns: Turn[] = [];
  do {
    onTurn();
    // Each goes first as often as the other, so that a steady drift cancels.
    const isOtherFirst = turns.length % 2 === 0;
    const runs = (isOtherFirst ? [other, THIS_BUILD] : [THIS_BUILD, other]).map((build) =>
      benchOf(build, only, effort, file),
    );
    const [before, after] = isOtherFirst ? runs : runs.toReversed();
    if (!after.ok) throw new Error(`this build could not time ${only}: ${after.error}`);
    if (!before.ok) note(printable(`the other build could not time ${only}: ${before.error.split('. ')[0]}`));
    turns.push({ before: before.ok ? before.value.results : [], after: after.value.results });
  } while (turns.length < MOST_TURNS && !isSettled(turns));
  return turns;
}

/**
 * Has this build and another run a job in turn, in a new process each time. A file's puzzles are written out plainly,
 * since the input may be a pipe, or in a format that the other build cannot read.
 */
export function turnsAgainst(other: Build, job: Job, effort: number, onTurn: () => void): Turn[] {
  if (job.file === undefined) return takeTurns(other, job, effort, onTurn);
  const folder = mkdtempSync(join(tmpdir(), 'deduce-bench-'));
  try {
    const file = join(folder, job.file.name);
    writeFileSync(file, job.file.puzzles.map((puzzle) => `${makeGrid(puzzle)}\n`).join(''));
    return takeTurns(other, job, effort, onTurn, file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

import { generateToOrder, hint, type Level, rate } from '@deduce/coach';
import { Random } from '@deduce/core';
import { digitBit, type Grid, makeGrid, type Position, startPosition } from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import { type Peer, peerContender } from '../peer.ts';
import { contenderOf, slowest } from '../stopwatch.ts';
import { checkAnswer, type Trial } from '../trial.ts';
import { classic } from './boards.ts';

/** The bands of ratings whose speeds are worth telling apart. The last two are the parts of the one before them. */
export const BANDS = {
  'below-2.5': { from: 0, to: 2.4, name: 'below 2.5' },
  '2.5-4.9': { from: 2.5, to: 4.9, name: '2.5 to 4.9' },
  '5.0-7.5': { from: 5, to: 7.5, name: '5.0 to 7.5' },
  'above-7.5': { from: 7.6, to: Infinity, name: 'above 7.5' },
  '7.6-9.0': { from: 7.6, to: 9, name: '7.6 to 9.0' },
  'above-9.0': { from: 9.1, to: Infinity, name: 'above 9.0' },
};
export type Band = keyof typeof BANDS;

/** Unique puzzles with their ratings. */
export type Rated = Map<Grid, number>;

export function rateAll(puzzles: readonly Grid[]): Rated {
  return new Map(
    puzzles
      .filter((puzzle) => judge(classic(puzzle)).status === 'unique')
      .map((puzzle) => [puzzle, rate(classic(puzzle)).rating ?? Infinity]),
  );
}

export function puzzlesIn(band: Band, rated: Rated): Grid[] {
  const { from, to } = BANDS[band];
  return [...rated].filter(([, rating]) => rating >= from && rating <= to).map(([puzzle]) => puzzle);
}

/** Rating the puzzles of one band. Every sample covers them all, as some take far longer than others. */
export function rateTrial(band: Band, rated: Rated, peers: readonly Peer[]): Trial {
  const puzzles = puzzlesIn(band, rated);
  const ours = contenderOf(
    'coach',
    puzzles,
    (puzzle) => rate(classic(puzzle)),
    ({ rating }, puzzle) =>
      checkAnswer((rating ?? Infinity) === rated.get(puzzle), `the rating of ${makeGrid(puzzle)} changed`),
  );
  return {
    id: `rate/${band}`,
    title: `Rate a puzzle (${BANDS[band].name})`,
    batch: puzzles.length,
    // The coach is much code, and no two processes compile it alike.
    noiseFactor: 1.1,
    contenders: [ours, ...peers.map((peer) => peerContender(peer, puzzles.map(makeGrid)))],
  };
}

/** Each position that a player who takes every hint passes through. */
function positionsOf(puzzle: Grid): Position[] {
  const positions = [startPosition(classic(puzzle))];
  for (let advice = hint(positions[0]); advice.kind === 'step'; advice = hint(positions[positions.length - 1])) {
    const last = positions[positions.length - 1];
    const [grid, struck] = [last.grid.slice(), last.struck.slice()];
    for (const { cell, digit } of advice.step.place) grid[cell] = digit;
    for (const { cell, digit } of advice.step.remove) struck[cell] |= digitBit(digit);
    positions.push({ ...last, grid, struck });
  }
  return positions.slice(0, -1);
}

/** The slowest hint on the way through the hardest few puzzles below 7.0. */
export function hintTrial(rated: Rated): Trial {
  const hardest = [...rated]
    .filter(([, rating]) => rating < 7)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 10);
  const worst = slowest(
    hardest.flatMap(([puzzle]) => positionsOf(puzzle)),
    hint,
  );
  const verdict = judge(startPosition(worst));
  const ours = contenderOf('coach', [worst], hint, (advice) =>
    checkAnswer(
      advice.kind === 'step' &&
        verdict.status === 'unique' &&
        advice.step.remove.every(({ cell, digit }) => verdict.solution[cell] !== digit),
      'the hint is not a sound step',
    ),
  );
  return {
    id: 'hint',
    title: 'The slowest hint in ten puzzles rated just below 7.0',
    // Another run may find another position the slowest, or stop compiling its techniques sooner.
    noiseFactor: 2,
    contenders: [ours],
  };
}

/** A new puzzle of each level, as the game deals it. */
export function dealTrial(levels: readonly Level[]): Trial {
  const contenders = levels.map((level) => {
    const random = new Random(level);
    return contenderOf(
      level,
      [level],
      () => generateToOrder(random, { level, symmetry: 'rotate180' }),
      (made) => checkAnswer(made.ok && rate(made.value.puzzle).level === level, `a puzzle is not ${level}`),
    );
  });
  return { id: 'deal', title: 'Generate a puzzle of a level', contenders };
}

import { Random } from '@deduce/core';
import { CLASSIC, type Grid, gridOf, makeGrid, randomIsomorph } from '@deduce/core/sudoku';
import { Solver } from '@deduce/engine/sudoku';
import { type Peer, peerContender } from '../peer.ts';
import { contenderOf } from '../stopwatch.ts';
import { checkAnswer, type Trial } from '../trial.ts';
import { solverName } from './solve.ts';

/** Counting stops here, or an almost empty board would never end. */
const LIMIT = 10_000_000;

/** Generated puzzles with some clues taken away, and how many solutions the plain solver finds for each. */
export const SPARSE_PUZZLES = {
  thousands: [
    ['...3.....31.....4.....5.6.....1.9.8.2.....4.31...28...7....6..5.6.........85.....', 2375],
    ['.....8..7..7.......12...8..1...........97..5.4..62..7..3.....65.....2.....81..4..', 8270],
    ['..7........6.....1..45...6727....1...8..31....9...5.4.........4.....9.......12...', 36_976],
  ],
  millions: [['6........1...........3..81.9.6..7....................338.....51...1........56.982', 1_122_798]],
} as const;

/** If a peer prints numbers, the counts have to be among them, in order. Some say "none", "unique" or a limit instead. */
function checkPrinted(output: string, asked: readonly [puzzle: Grid, count: number][]): boolean {
  const printed = output.replace(/[\d.]{81}/g, ' ').match(/\d+/g) ?? [];
  const due = asked.filter(([, count]) => count > 1 && count < LIMIT);
  if (printed.length === 0 || due.length === 0) return false;
  let found = 0;
  for (const text of printed) if (found < due.length && Number(text) === due[found][1]) found++;
  if (found < due.length) checkAnswer(false, `it did not print ${due[found][1]} for ${makeGrid(due[found][0])}`);
  return true;
}

/** Every sample covers all the puzzles, as some take far longer than others. */
function countTrial(
  id: string,
  title: string,
  counted: [puzzle: Grid, count: number][],
  peers: readonly Peer[],
): Trial {
  const solver = new Solver(CLASSIC);
  const ours = contenderOf(
    solverName(solver),
    counted,
    ([puzzle]) => solver.count(puzzle, LIMIT),
    (found, [puzzle, count]) => checkAnswer(found === count, `${found} solutions of ${makeGrid(puzzle)}, not ${count}`),
  );
  const lines = counted.map(([puzzle]) => makeGrid(puzzle));
  const check = (output: string, asked: number[]): boolean =>
    checkPrinted(
      output,
      asked.map((index) => counted[index]),
    );
  return {
    id,
    title,
    batch: counted.length,
    contenders: [ours, ...peers.map((peer) => peerContender(peer, lines, check))],
  };
}

export function countSparseTrial(size: keyof typeof SPARSE_PUZZLES, peers: readonly Peer[]): Trial {
  const counted = SPARSE_PUZZLES[size].map(([text, count]): [Grid, number] => [gridOf(text), count]);
  return countTrial(`count/${size}`, `Count a puzzle with ${size} of solutions`, counted, peers);
}

/** An isomorph has as many solutions but takes the search down other paths, so its count is the check. */
export function countFileTrial(name: string, puzzles: readonly Grid[], peers: readonly Peer[]): Trial {
  const random = new Random('count');
  const counted = puzzles.map((puzzle): [Grid, number] => [
    puzzle,
    new Solver(CLASSIC).count(randomIsomorph(puzzle, random), LIMIT),
  ]);
  return countTrial(`count/${name}`, `Count solutions, up to ${LIMIT.toLocaleString('en')}: ${name}`, counted, peers);
}

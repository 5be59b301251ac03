import { Random } from '@deduce/core';
import type { Puzzle } from '@deduce/core/sudoku';
import { type Scan, scan } from '@deduce/engine/sudoku';
import { now } from './stopwatch.ts';
import { classic, typedBoard } from './sudoku/boards.ts';
import { checkAnswer, type Sample, type Trial } from './trial.ts';

/** The id of the trial. */
export const ROUND_TRIP = 'worker';

/** One AutoScan after another, each sent to a worker and awaited. The app supplies the call. */
export function roundTripTrial(scanInWorker: (puzzle: Puzzle) => Promise<Scan>): Trial {
  const random = new Random('round trip');
  const time = async (count: number): Promise<Sample> => {
    const boards = Array.from({ length: count }, () => classic(typedBoard(random)));
    const replies: Scan[] = [];
    const start = now();
    for (const board of boards) replies.push(await scanInWorker(board));
    const seconds = now() - start;
    boards.forEach((board, index) => {
      const isRight = scan(board).candidates.every((digits, cell) => digits === replies[index].candidates[cell]);
      checkAnswer(isRight, "the worker's candidates differ from the engine's");
    });
    return { seconds, checked: true };
  };
  return { id: ROUND_TRIP, title: 'AutoScan in a worker, there and back', contenders: [{ name: 'comlink', time }] };
}

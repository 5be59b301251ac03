import { makeSetup, type Position, type Puzzle } from '@deduce/core/sudoku';
import { useEffect } from 'preact/hooks';
import { jobWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';

/** If some rules as they were read cannot be the setter's, gives `swap` the same position with those only drawn. */
export function usePlayable<Each extends Position>(position: Each, swap: (playable: Each) => void): void {
  const { variant, givens } = position;
  const playable = useAnswer(makeSetup(position), async (signal): Promise<Puzzle | undefined> => {
    return variant.about && jobWorker.run((api) => api.playable({ variant, givens }), signal);
  });
  useEffect(() => playable && swap({ ...position, ...playable }), [playable]);
}

import { isClassic, startPosition } from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import { useEffect, useMemo } from 'preact/hooks';
import { jobWorker, verdictWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { session } from './game.ts';
import { searching } from '../open/searching.ts';

/** Judges the game's puzzle, and keeps its level with the game. Leaving the puzzle ends a long search. */
export function useVerdict(): Finding | undefined {
  const { id, setup, extra } = session.game.value;
  const puzzle = useMemo(() => startPosition(setup), [setup]);
  const isQuick = isClassic(puzzle.variant);
  const verdict = useAnswer(setup, (signal) => searching(puzzle, signal)((api) => api.judge(puzzle)));
  const isUnique = verdict?.status === 'unique';
  const level = useAnswer(isUnique && setup, async (signal) => {
    if (extra.level !== undefined || !isUnique) return extra.level;
    return isQuick ? jobWorker.run((api) => api.level(puzzle)) : verdictWorker.run((api) => api.level(puzzle), signal);
  });
  useEffect(() => {
    if (isUnique && level !== undefined && level !== extra.level) session.changeExtra({ level });
  }, [level, id]);
  return verdict;
}

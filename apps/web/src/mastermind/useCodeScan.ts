import type { Result } from '@deduce/core';
import type { CodeScan } from '@deduce/engine/mastermind';
import { scanWorker } from '../workers/client.ts';
import { useAnswer } from '../workers/useAnswer.ts';
import { session } from './game.ts';

/** What the rounds so far leave possible, while it is `wanted`. */
export function useCodeScan(wanted: boolean): Result<CodeScan> | undefined {
  const { settings, clues } = session.state.value;
  return useAnswer(wanted && clues, async () =>
    wanted ? scanWorker.run((api) => api.scanCodes(settings, clues)) : undefined,
  );
}

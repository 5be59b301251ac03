import type { Result } from '@deduce/core';
import type { Clue, Code, Size } from '@deduce/core/mastermind';
import type { CodeHint, CodeScan, Limits, RoundReview, Strategy, StrategyReport } from '@deduce/engine/mastermind';

const engine = (): Promise<typeof import('@deduce/engine/mastermind')> => import('@deduce/engine/mastermind');

/** Mastermind. Its engine loads when it is first needed. */
export const mastermindApi = {
  scanCodes: async (size: Size, clues: readonly Clue[]): Promise<Result<CodeScan>> =>
    (await engine()).scanCodes(size, clues),

  hintCode: async (size: Limits, clues: readonly Clue[], strategy?: Strategy): Promise<Result<CodeHint>> =>
    (await engine()).hintCode(size, clues, strategy),

  reviewGame: async (size: Limits, clues: readonly Clue[]): Promise<Result<RoundReview[]>> =>
    (await engine()).reviewGame(size, clues),

  playAll: async (
    strategy: Strategy,
    size: Size,
    options: { first?: Code; maxRounds?: number },
    onProgress?: (share: number) => unknown,
  ): Promise<Result<StrategyReport | null>> => (await engine()).playAll(strategy, size, { ...options, onProgress }),
};

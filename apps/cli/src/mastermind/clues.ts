import type { Clue, Settings } from '@deduce/core/mastermind';
import type { CodeScan } from '@deduce/engine/mastermind';
import { complain, valueOf } from '../frame/exit.ts';
import { listOption } from '../frame/options.ts';
import { type GameOptions, readClues } from './options.ts';
import { contradictionText } from './words.ts';

type ClueOptions = GameOptions & { clues: readonly string[] };

/** The operands of a command that takes clues. */
export const CLUES = { clues: listOption('Each a guess, digits in place and out of place: 3122=1,2') };

/** Scans the clues of a command line. If no code fits them, it has said why. */
export async function scanClues(
  options: ClueOptions,
): Promise<{ settings: Settings; clues: Clue[]; scan: CodeScan; message?: string }> {
  const { settings, clues, impossible } = readClues(options, options.clues);
  const { api } = await import('@deduce/worker');
  const scan = valueOf(await api.scanCodes(settings, clues));
  const message = impossible ?? (scan.contradiction && contradictionText(scan.contradiction, clues));
  if (message !== undefined) complain(message);
  return { settings, clues, scan, message };
}

import type { Clue, Settings } from '@deduce/core/mastermind';
import type { CodeScan } from '@deduce/engine/mastermind';
import type { Argv } from 'yargs';
import { complain, valueOf } from '../frame/exit.ts';
import { JSON_OPTION } from '../frame/options.ts';
import { type GameOptions, readClues, withGame } from './options.ts';
import { contradictionText } from './words.ts';

type ClueOptions = GameOptions & { clues?: string[]; json?: boolean };

/** Declares the clues, and the options of a command that takes them. */
export function withClues(parser: Argv): Argv<ClueOptions> {
  return withGame(parser)
    .positional('clues', {
      type: 'string',
      array: true,
      describe: 'Each a guess, digits in place and out of place: 3122=1,2',
    })
    .option('json', JSON_OPTION);
}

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

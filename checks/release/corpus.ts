import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The path of a file in the folder of corpora. */
export function corpusPath(name: string): string {
  const folder = process.env.DEDUCE_CORPORA;
  if (folder === undefined) throw new Error('set DEDUCE_CORPORA to the folder of corpora');
  return join(folder, name);
}

/** The lines of a corpus, without blank ones and comments. */
export function corpusLines(name: string): string[] {
  return readFileSync(corpusPath(name), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '' && !line.startsWith('#'));
}

/** Whether an item is in the fixed sample of one in every `step`. Every item is, if the check was given `--all`. */
export function oneIn(step: number): (item: unknown, index: number) => boolean {
  return (_, index) => process.argv.includes('--all') || index % step === step - 1;
}

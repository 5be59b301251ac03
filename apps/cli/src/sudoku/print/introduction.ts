import { readFileSync } from 'node:fs';
import { decodeText } from '@deduce/formats';
import { UsageError } from '../../frame/exit.ts';
import { statsOf } from '../../frame/identity.ts';

const MAX_BYTES = 1_000_000;
/** A word processor's file, a PDF, or anything else with control characters that no text has. */
const NOT_TEXT = /^(?:%PDF-|\{\\rtf)|(?![\t-\r])\p{Cc}/u;

/** The text of `--introduction`, in any encoding that an input may have. */
export async function readIntroduction(path: string): Promise<string> {
  const refusal = (why: string): UsageError => new UsageError(`--introduction ${path}: ${why}`);
  const stats = statsOf(path);
  if (stats?.isFile() !== true) throw refusal(stats === undefined ? 'no such file' : 'it is not a file');
  if (stats.size > MAX_BYTES) throw refusal('it is larger than 1 MB');
  const text = (await decodeText(readFileSync(path))).replace(/^\uFEFF/u, '');
  if (NOT_TEXT.test(text)) throw refusal('it is not plain text; save it as a .txt file');
  if (text.trim() === '') throw refusal('it is empty');
  return text;
}

import { readFileSync } from 'node:fs';
import { parseRun, type Run } from '@deduce/bench';

/** Windows PowerShell's `>` writes UTF-16. */
function decode(bytes: Buffer): string {
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
}

/** The run that `--baseline` names. */
export function readBaseline(path: string): Run {
  try {
    const run = parseRun(decode(readFileSync(path)));
    if (run.ok) return run.value;
    throw new Error(run.error);
  } catch (error) {
    throw new Error(`cannot use the baseline ${path}`, { cause: error });
  }
}

import { readFileSync } from 'node:fs';
import { parseRun, type Run } from '@deduce/bench';
import { decodeText } from '@deduce/formats';

/** The run that `--baseline` names. Windows PowerShell's `>` writes it as UTF-16. */
export async function readBaseline(path: string): Promise<Run> {
  try {
    const run = parseRun(await decodeText(readFileSync(path)));
    if (run.ok) return run.value;
    throw new Error(run.error);
  } catch (error) {
    throw new Error(`cannot use the baseline ${path}`, { cause: error });
  }
}

import { type BigIntStats, fstatSync, statSync } from 'node:fs';

/** What a path or a descriptor leads to, through any links; nothing if it cannot be reached. */
export function statsOf(file: string | number): BigIntStats | undefined {
  try {
    return typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Whether two names lead to one file. Windows gives its pipes and consoles no number. */
export function isSame(one: BigIntStats | undefined, other: BigIntStats | undefined): boolean {
  return one !== undefined && one.ino !== 0n && one.ino === other?.ino && one.dev === other.dev;
}

/** Whether what is written to `output` would be read from `input`. A terminal or a socket carries each way apart. */
export function feedsBack(output: BigIntStats | undefined, input: BigIntStats | undefined): boolean {
  return isSame(output, input) && (output?.isFile() === true || output?.isFIFO() === true);
}

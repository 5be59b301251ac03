import { type BigIntStats, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { UsageError } from '../../frame/exit.ts';
import { feedsBack, isSame, statsOf } from '../../frame/identity.ts';
import { STDIN, STDOUT } from '../../frame/terminal.ts';

/** No puzzle or link is shorter, but for our own line without its givens. */
const MIN_ARGUMENT = 17;

/** One thing to read. */
export type Source = { name: string; bytes: number } & (
  | { kind: 'file' }
  | { kind: 'stream' }
  | { kind: 'text'; text: string }
  /** `skipped` holds no puzzle that is not read anyway, and `failed` may. */
  | { kind: 'skipped' | 'failed'; reason: unknown }
);

/** What one word of the command line names: one source, or those of a folder. */
export interface Input {
  name: string;
  isFolder: boolean;
  sources: Source[];
}

/** What to call an input in a complaint. */
export function titleOf(name: string): string {
  return name === '-' ? 'standard input' : name === '' ? '""' : name;
}

function mayBePuzzle(argument: string): boolean {
  const isPath = /\.[a-z]{2,10}$/.test(argument) && !/:\/\/|\.x+$/.test(argument);
  return (argument.length >= MIN_ARGUMENT || /^sudoku\d+\//.test(argument)) && !isPath;
}

function fileSource(name: string, stats: BigIntStats | undefined, outputs: (BigIntStats | undefined)[]): Source {
  if (outputs.some((output) => feedsBack(output, stats)))
    throw new UsageError(`${titleOf(name)} is an input, and would be overwritten by the output`);
  // Opening a file that could not be reached gives the reason.
  const isFile = stats === undefined || stats.isFile() || stats.isDirectory();
  return { name, kind: isFile ? 'file' : 'stream', bytes: isFile ? Number(stats?.size ?? 0) : 0 };
}

/** The files below a folder, in name order, without hidden ones. `above` lets a link that leads back up be seen. */
function* sourcesIn(folder: string, above: BigIntStats[], stdout: BigIntStats | undefined): Generator<Source> {
  let names: string[] = [];
  try {
    names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  } catch (reason) {
    yield { name: folder, kind: 'failed', reason, bytes: 0 };
  }
  for (const name of names.sort().map((each) => (folder.endsWith(sep) ? folder : folder + sep) + each)) {
    const stats = statsOf(name);
    const skipped = (reason: string): Source => ({ name, kind: 'skipped', reason, bytes: 0 });
    if (above.some((each) => isSame(each, stats))) yield skipped('it links to a folder above it');
    else if (stats?.isDirectory() === true) yield* sourcesIn(name, [...above, stats], stdout);
    else if (stats?.isFile() === false) yield skipped('it is not a regular file');
    else if (isSame(stdout, stats) && stats?.size === 0n) yield skipped('it is the output');
    else yield fileSource(name, stats, [stdout]);
  }
}

/**
 * Finds all that the command line names before anything is written, and refuses an input that is also standard output
 * or the file `output`. In a folder, that file is no input: it holds a booklet, or nothing.
 */
export function findInputs(names: readonly string[], output?: string): Input[] {
  const stdout = statsOf(STDOUT);
  const outputs = [stdout, output === undefined || output === '-' ? undefined : statsOf(output)];
  return names.map((name) => {
    const stats = statsOf(name === '-' ? STDIN : name);
    if (name !== '-' && stats?.isDirectory() === true)
      return { name, isFolder: true, sources: [...sourcesIn(name, [stats], stdout)] };
    const isText = name !== '-' && stats === undefined && mayBePuzzle(name);
    const source: Source = isText
      ? { name: 'argument', kind: 'text', text: name, bytes: Buffer.byteLength(name) }
      : fileSource(name, stats, outputs);
    return { name, isFolder: false, sources: [source] };
  });
}

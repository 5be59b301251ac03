import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  lstatSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { isatty } from 'node:tty';
import { UsageError } from '../frame/exit.ts';
import { isSame, statsOf } from '../frame/identity.ts';
import { codeOf, print } from '../frame/output.ts';
import { STDOUT } from '../frame/terminal.ts';

const PDF_START = '%PDF-';
/** A short ending of letters promises a kind of file, unless it is one that scripts give to work in progress. */
const OTHER_ENDING = /^\.(?!(?:pdf|tmp|temp|part|new|out|bin)$)[a-z]{2,4}$/iu;
const NOT_TO_A_TERMINAL = 'a PDF cannot be shown on a terminal; name a file, or redirect the output';

/** Where a PDF goes. */
export interface Destination {
  isStandardOutput: boolean;
  /** Whether an earlier PDF is there. */
  isTaken: boolean;
  write(bytes: Uint8Array): Promise<void>;
}

function startsAsPdf(path: string): boolean {
  const descriptor = openSync(path, 'r');
  const start = Buffer.alloc(PDF_START.length);
  try {
    readSync(descriptor, start);
  } finally {
    closeSync(descriptor);
  }
  return start.toString('latin1') === PDF_START;
}

/** The file that a path leads to, even where a link's target has yet to be made. */
function targetOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (lstatSync(path, { throwIfNoEntry: false }) === undefined) return path;
    if (codeOf(error) !== 'ENOENT') throw error;
    return targetOf(resolve(realpathSync.native(dirname(path)), readlinkSync(path)));
  }
}

/**
 * Writes a new file and then gives it the name, so that a full disk or Ctrl+C leaves the old one whole. A file that is
 * mounted alone, or whose folder is not ours to change, can only be written in place.
 */
function replace(target: string, bytes: Uint8Array): void {
  const draft = join(dirname(target), `.deduce-${randomUUID()}.tmp`);
  const old = statsOf(target);
  try {
    writeFileSync(draft, bytes, { flag: 'wx', flush: true });
    if (old !== undefined) chmodSync(draft, Number(old.mode));
    renameSync(draft, target);
  } catch (error) {
    if (statsOf(draft) !== undefined) rmSync(draft);
    if (!['EACCES', 'EPERM', 'EROFS', 'EBUSY'].includes(String(codeOf(error)))) throw error;
    writeInPlace(target, bytes);
  }
}

function writeInPlace(path: string, bytes: Uint8Array): void {
  const descriptor = openSync(path, 'w');
  try {
    if (isatty(descriptor)) throw new UsageError(NOT_TO_A_TERMINAL);
    writeFileSync(descriptor, bytes);
  } finally {
    closeSync(descriptor);
  }
}

function attempt<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof UsageError ? error : new Error(`cannot write ${path}`, { cause: error });
  }
}

/** Checks that a PDF may go to `path`, where `-` is standard output. Nothing but an earlier PDF is ever replaced. */
export function destinationOf(path: string): Destination {
  const stats = path === '-' ? undefined : statsOf(path);
  const isDevice = stats !== undefined && (stats.isCharacterDevice() || stats.isFIFO() || stats.isSocket());
  const isTaken = stats !== undefined && !isDevice && (stats.size > 0n || !stats.isFile());
  if (isTaken && !(stats.isFile() && attempt(path, () => startsAsPdf(path))))
    throw new UsageError(`${path} is ${stats.isDirectory() ? 'a directory' : 'not a PDF'}, and would be overwritten`);
  if (!isDevice && OTHER_ENDING.test(extname(path)))
    throw new UsageError(`print makes a PDF, so it cannot write ${path}; end the name with .pdf`);

  const isDiscarded = isSame(stats, statsOf('/dev/null'));
  if (path === '-' || (isSame(stats, statsOf(STDOUT)) && !isDiscarded)) {
    if (isatty(STDOUT)) throw new UsageError(NOT_TO_A_TERMINAL);
    return { isStandardOutput: true, isTaken, write: print };
  }
  // A file with no name, reached as /dev/fd/3, cannot be replaced either.
  const isInPlace = isDevice || stats?.nlink === 0n;
  const target = isInPlace ? path : attempt(path, () => targetOf(path));
  attempt(path, () => accessSync(stats === undefined ? dirname(target) : target, constants.W_OK));
  const write = async (bytes: Uint8Array): Promise<void> =>
    attempt(path, () => (isInPlace ? writeInPlace : replace)(target, bytes));
  return { isStandardOutput: false, isTaken, write };
}

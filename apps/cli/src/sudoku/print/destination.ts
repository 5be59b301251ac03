import { accessSync, closeSync, constants, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { isatty } from 'node:tty';
import { UsageError } from '../../frame/exit.ts';
import { isSame, statsOf } from '../../frame/identity.ts';
import { isOutputClosed, print } from '../../frame/output.ts';
import { STDOUT } from '../../frame/terminal.ts';
import { attempt, type Pieces, replace, targetOf } from './replace.ts';

const PDF_START = '%PDF-';
/** A short ending of letters promises a kind of file, unless it is one that scripts give to work in progress. */
const OTHER_ENDING = /^\.(?!(?:pdf|tmp|temp|part|new|out|bin)$)[a-z]{2,4}$/iu;
const NOT_TO_A_TERMINAL = 'a PDF cannot be shown on a terminal; name a file, or redirect the output';

/** Where a PDF goes. */
export interface Destination {
  isStandardOutput: boolean;
  /** Whether an earlier PDF is there. */
  isTaken: boolean;
  write(pieces: Pieces): Promise<void>;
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

async function printAll(pieces: Pieces): Promise<void> {
  for await (const piece of pieces) {
    await print(piece);
    if (isOutputClosed()) return;
  }
}

async function writeInPlace(path: string, pieces: Pieces): Promise<void> {
  const descriptor = attempt(path, () => openSync(path, 'w'));
  try {
    if (isatty(descriptor)) throw new UsageError(NOT_TO_A_TERMINAL);
    for await (const piece of pieces) attempt(path, () => writeFileSync(descriptor, piece));
  } finally {
    closeSync(descriptor);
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
    return { isStandardOutput: true, isTaken, write: printAll };
  }
  attempt(path, () => accessSync(stats === undefined ? dirname(targetOf(path)) : path, constants.W_OK));
  // A file with no name, reached as /dev/fd/3, cannot be replaced either.
  const isInPlace = isDevice || stats?.nlink === 0n;
  return {
    isStandardOutput: false,
    isTaken,
    write: (pieces) => (isInPlace ? writeInPlace(path, pieces) : replace(path, pieces, () => destinationOf(path))),
  };
}

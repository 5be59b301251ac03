import { fstatSync, writeSync } from 'node:fs';
import { isTerminal, STDERR, STDOUT } from './terminal.ts';

const NEWLINE = 10;
/** Linux puts a write of this size into a pipe whole or not at all, so an interrupt cannot cut a line. */
const ATOMIC_BYTES = 4096;
const ERASE_LINE = '\r\u001B[K';

const toTerminal = isTerminal(STDOUT);
const toPipe = fstatSync(STDOUT).isFIFO() || fstatSync(STDOUT).isSocket();

/** How long an interrupt waits for a slow reader to take the rest of a long line. */
const GRACE_MS = 250;

let interrupted = false;
let midLine = false;
let statusLine = '';
let queue: Promise<void> = Promise.resolve();
let printedBytes = 0;

/** Writes results to standard output, and resolves when the reader has taken them. A closed pipe ends the process. */
export function print(output: string | Uint8Array): Promise<void> {
  if (output.length > 0) queue = queue.then(() => send(typeof output === 'string' ? Buffer.from(output) : output));
  return queue;
}

/** Prints one line of JSON. */
export function printJson(value: unknown): Promise<void> {
  return print(jsonLine(value));
}

/** One line of JSON, with the control characters that `JSON.stringify` lets through escaped too. */
export function jsonLine(value: unknown): string {
  const json = JSON.stringify(value).replace(/[\u007F-\u009F]/gu, (control) => `\\u00${hex(control)}`);
  return `${json}\n`;
}

/** Writes a line to standard error: a summary, a warning or an error. */
export function note(line: string): void {
  writeNote(statusLine === '' ? `${line}\n` : `${ERASE_LINE}${line}\n${statusLine}`);
}

/** Keeps a line, such as a progress bar, below all other output on the terminal. An empty one removes it. */
export function showStatus(line: string): void {
  if (line !== statusLine) writeNote(ERASE_LINE + line);
  statusLine = line;
}

/**
 * From now on Ctrl+C waits for the line that is being written, which the system would otherwise cut when the output is
 * a file. The caller must keep this thread free of long computations, or the signal goes unheard.
 */
export function keepLinesWhole(): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => {
      interrupted = true;
      // Dying of the signal, rather than exiting, is what stops a shell's loop too.
      const die = (): void => {
        showStatus('');
        process.kill(process.pid, signal);
      };
      if (midLine) setTimeout(die, GRACE_MS);
      else die();
    });
  }
}

/** Text from outside, with control characters spelt out so that it cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, (control) => `\\x${hex(control)}`);
}

function hex(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(2, '0');
}

async function send(bytes: Uint8Array): Promise<void> {
  try {
    if (toTerminal) showStatus('');
    // One short write cannot fill a pipe, so it need not pay for loading Node's sockets.
    const mayWait = toTerminal || (toPipe && printedBytes + bytes.length > ATOMIC_BYTES);
    printedBytes += bytes.length;
    if (mayWait) await stream(bytes);
    else await stream(bytes.subarray(writeDirectly(STDOUT, bytes)));
  } catch (error) {
    if (codeOf(error) !== 'EPIPE' && codeOf(error) !== 'ECONNRESET') {
      throw new Error('cannot write the output', { cause: error });
    }
    showStatus('');
    process.exit();
  }
}

/**
 * Returns how much was written, which is all unless the descriptor would block.
 * `process.stdout` ignores a short write to a file, which is how a full disk first shows.
 */
function writeDirectly(descriptor: number, bytes: Uint8Array): number {
  let written = 0;
  try {
    while (written < bytes.length) written += writeSync(descriptor, bytes, written);
  } catch (error) {
    if (codeOf(error) !== 'EAGAIN') throw error;
  }
  return written;
}

async function stream(bytes: Uint8Array): Promise<void> {
  for (let start = 0; start < bytes.length;) {
    // The write's callback gets the error; without a listener it would be thrown as well.
    if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', () => {});
    const piece = bytes.subarray(start, endOfPiece(bytes, start));
    await new Promise<void>((resolve, reject) => {
      if (interrupted) return;
      midLine = piece.length > ATOMIC_BYTES;
      process.stdout.write(piece, (error) => (error ? reject(error) : resolve()));
    });
    midLine = false;
    start += piece.length;
  }
}

/** The end of the whole lines that fit in one atomic write, or of the first line if even that is too long. */
function endOfPiece(bytes: Uint8Array, start: number): number {
  if (bytes.length - start <= ATOMIC_BYTES) return bytes.length;
  const end = bytes.lastIndexOf(NEWLINE, start + ATOMIC_BYTES - 1) + 1;
  return end > start ? end : bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
}

function writeNote(text: string): void {
  const bytes = Buffer.from(text);
  try {
    const written = writeDirectly(STDERR, bytes);
    if (written < bytes.length) process.stderr.write(bytes.subarray(written));
  } catch {
    // With standard error gone there is nowhere to say so, and the results still matter.
  }
}

function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

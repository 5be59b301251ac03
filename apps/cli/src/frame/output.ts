import { fstatSync, writeSync } from 'node:fs';
import { isTerminal, STDERR, STDOUT } from './terminal.ts';

const NEWLINE = 10;
/** Linux puts a write of this size into a pipe whole or not at all, so an interrupt cannot cut a line. */
const ATOMIC_BYTES = 4096;
/** How long an interrupt waits for a slow reader to take the rest of a longer line. */
const GRACE_MS = 250;
const RETRY_MS = 2;
const ERASE_LINE = '\r\u001B[K';
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

const toTerminal = isTerminal(STDOUT);
const mayWait = toTerminal || fstatSync(STDOUT).isFIFO() || fstatSync(STDOUT).isSocket();

let isClosed = false;
let isInterrupted = false;
let guardsLongLines = false;
/** The length of the write that the reader has yet to take. */
let waitingBytes = 0;
let statusLine = '';
let queue: Promise<void> = Promise.resolve();
let stdout: NodeJS.WriteStream | undefined;

/** Standard output as a stream. Node takes milliseconds to make it, which a command that writes to a file is spared. */
export function outputStream(): NodeJS.WriteStream {
  // A write's callback gets its error; without a listener it would be thrown as well.
  return (stdout ??= process.stdout.on('error', () => {}));
}

/** Writes results to standard output, and resolves when the reader has taken them, or has gone. */
export function print(output: string | Uint8Array): Promise<void> {
  if (output.length > 0) queue = queue.then(() => send(output));
  return queue;
}

/** Whether the reader has gone, as `head` does. Output is then dropped, and the command decides how it ends. */
export function isOutputClosed(): boolean {
  return isClosed;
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
  // A reader that keeps us waiting may be a pager, which has the screen.
  if (line === statusLine || (line !== '' && (waitingBytes > 0 || isInterrupted))) return;
  writeNote(ERASE_LINE + line);
  statusLine = line;
}

/** Text from outside, with control characters spelt out so that it cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, (control) => `\\x${hex(control)}`);
}

function hex(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(2, '0');
}

async function send(output: string | Uint8Array): Promise<void> {
  if (isClosed) return;
  const bytes = typeof output === 'string' ? Buffer.from(output) : output;
  try {
    if (toTerminal) showStatus('');
    await stream(mayWait ? bytes : bytes.subarray(writeDirectly(STDOUT, bytes)));
  } catch (error) {
    isClosed = codeOf(error) === 'EPIPE' || codeOf(error) === 'ECONNRESET';
    if (!isClosed) throw new Error('cannot write the output', { cause: error });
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
    const piece = bytes.subarray(start, endOfPiece(bytes, start));
    if (piece.length > ATOMIC_BYTES && !guardsLongLines) {
      guardsLongLines = true;
      guardInterrupts();
    }
    await new Promise<void>((resolve, reject) => {
      if (isInterrupted) return;
      waitingBytes = piece.length;
      outputStream().write(piece, (error) => (error ? reject(error) : resolve()));
    }).finally(() => (waitingBytes = 0));
    start += piece.length;
  }
}

/** The end of the whole lines that fit in one atomic write, or of the first line if even that is too long. */
function endOfPiece(bytes: Uint8Array, start: number): number {
  if (bytes.length - start <= ATOMIC_BYTES) return bytes.length;
  const end = bytes.lastIndexOf(NEWLINE, start + ATOMIC_BYTES - 1) + 1;
  return end > start ? end : bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
}

/**
 * Ctrl+C is left to Node, which ends the process between two writes whatever this thread is computing; a listener would
 * have to wait for the computation. The coach's long jobs go to other threads, so it can have one, which finishes a line
 * that takes several writes and erases the progress. Returns a function that takes the listener away.
 */
export function guardInterrupts(): () => void {
  const interrupt = (signal: NodeJS.Signals): void => {
    isInterrupted = true;
    showStatus('');
    // Dying of the signal, rather than exiting, is what stops a shell's loop too.
    setTimeout(() => process.kill(process.pid, signal), waitingBytes > ATOMIC_BYTES ? GRACE_MS : 0);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  return () => SIGNALS.forEach((signal) => process.off(signal, interrupt));
}

/**
 * Waits for a slow reader. Starting a thread makes standard error non-blocking, and a line that was left in a stream's
 * queue would be overtaken by later ones, or lost at the exit.
 */
function writeNote(text: string): void {
  const bytes = Buffer.from(text);
  try {
    for (let written = writeDirectly(STDERR, bytes); written < bytes.length;) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
      written += writeDirectly(STDERR, bytes.subarray(written));
    }
  } catch {
    // With standard error gone there is nowhere to say so, and the results still matter.
  }
}

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { type Batch, createReader, readPuzzles } from '@deduce/formats';
import { complain, IncompleteError, reasonOf } from '../frame/exit.ts';
import { note, printable } from '../frame/output.ts';
import { isTerminal, STDIN } from '../frame/terminal.ts';

const CHUNK_BYTES = 256 * 1024;
/** No puzzle or link is shorter. */
const MIN_ARGUMENT = 17;

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

function sizeOf(path: string): number | undefined {
  try {
    return (path === '-' ? fstatSync(STDIN) : statSync(path)).size;
  } catch {
    return undefined;
  }
}

function* fileChunks(descriptor: number): Iterable<Uint8Array> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  try {
    for (let length; (length = readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, length);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}

/** A file is read directly, into one buffer. A pipe may have to wait, so it is a stream. */
function chunksOf(path: string): Chunks {
  const descriptor = path === '-' ? STDIN : openSync(path, 'r');
  const stats = fstatSync(descriptor);
  if (stats.isFile() || stats.isDirectory()) return fileChunks(descriptor);
  return path === '-' ? process.stdin : createReadStream(path, { fd: descriptor });
}

/** Unpacks gzip, which its first two bytes give away, and passes anything else on. */
async function* unpacked(chunks: AsyncGenerator<Uint8Array>): AsyncIterable<Uint8Array> {
  let start = Buffer.alloc(0);
  for (let next; start.length < 2 && !(next = await chunks.next()).done;) start = Buffer.concat([start, next.value]);
  if (start[0] !== 0x1f || start[1] !== 0x8b) {
    yield start;
    return yield* chunks;
  }
  const [{ createGunzip }, { pipeline }] = await Promise.all([import('node:zlib'), import('node:stream')]);
  const copies = async function* (): AsyncIterable<Uint8Array> {
    yield start;
    for await (const chunk of chunks) yield Buffer.from(chunk);
  };
  // The pipeline's error reaches whoever reads its last stream.
  yield* pipeline(copies, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}

function isPuzzleText(argument: string): boolean {
  const isPath = /\.[a-z]{2,10}$/.test(argument) && !/:\/\/|\.x+$/.test(argument);
  return argument.length >= MIN_ARGUMENT && !isPath && readPuzzles(argument).ok;
}

/** The inputs of a command, read in order. One that cannot be read is reported, and the others still are. */
export class Inputs {
  /** Whether an input could not be read to its end, or held no puzzle. */
  isBroken = false;
  private readonly names: readonly string[];
  private readonly totalBytes: number;
  private readBytes = 0;

  constructor(names: readonly string[] = []) {
    if (names.length === 0 && isTerminal(STDIN))
      throw new IncompleteError('name a file or a puzzle, or pipe puzzles in');
    this.names = names.length > 0 ? names : ['-'];
    this.totalBytes = this.names.reduce((sum, name) => sum + (sizeOf(name) ?? 0), 0);
  }

  /** How much has been read, from 0 to 1, if the total is known. */
  fraction(): number | undefined {
    return this.readBytes <= this.totalBytes ? this.readBytes / this.totalBytes : undefined;
  }

  async *batches(): AsyncIterable<{ source: string; batch: Batch }> {
    for (const name of this.names) {
      const isArgument = name !== '-' && sizeOf(name) === undefined && isPuzzleText(name);
      const source = isArgument ? 'argument' : name;
      let count = 0;
      try {
        for await (const batch of this.read(isArgument ? [Buffer.from(name)] : chunksOf(name))) {
          for (const { line, message } of batch.notes) note(`${printable(source)}:${line}: note: ${message}`);
          count += batch.count;
          if (batch.count > 0) yield { source, batch };
          if (batch.refusal !== undefined) throw new Error(batch.refusal);
        }
        if (count === 0) throw new Error('no puzzle found');
      } catch (error) {
        this.isBroken = true;
        const isMissing = sizeOf(name) === undefined && /^no such file|^name too long/.test(reasonOf(error));
        const reason =
          error instanceof Error && 'code' in error && String(error.code).startsWith('Z_')
            ? `damaged gzip: ${error.message}`
            : reasonOf(error);
        complain(
          `${source === '-' ? 'standard input' : source}: ${isMissing ? 'no such file, and not a puzzle or a link' : reason}`,
        );
      }
    }
  }

  private async *read(chunks: Chunks): AsyncIterable<Batch> {
    const reader = createReader();
    for await (const bytes of unpacked(this.counted(chunks))) yield reader.push(bytes);
    yield reader.end();
  }

  private async *counted(chunks: Chunks): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      this.readBytes += chunk.length;
      yield chunk;
    }
  }
}

import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { counted } from '@deduce/core';
import { judge } from '@deduce/engine/sudoku';
import { type Batch, type Chunks, type Part, readInput, type ReadOptions, settleDoubts } from '@deduce/formats';
import { complain, IncompleteError, reasonOf } from '../../frame/exit.ts';
import { codeOf, note, printable } from '../../frame/output.ts';
import { isTerminal, STDIN } from '../../frame/terminal.ts';
import type { InputOptions } from './options.ts';
import { findInputs, type Input, type Source, titleOf } from './sources.ts';

const CHUNK_BYTES = 256 * 1024;
const NO_SUCH_FILE = 'no such file, and not a puzzle or a link';

/** A file is read directly, into one buffer. */
function* fileChunks(name: string): Iterable<Uint8Array> {
  const descriptor = name === '-' ? STDIN : openSync(name, 'r');
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let length; (length = readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, length);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}

function chunksOf(source: Source): Chunks {
  if (source.kind === 'text') return [Buffer.from(source.text)];
  if (source.kind === 'file') return fileChunks(source.name);
  return source.name === '-' ? process.stdin : createReadStream(source.name);
}

/** The inputs of a command, read in order. One that cannot be read is reported, and the others still are. */
export class Inputs {
  /** Whether an input could not be read to its end, or held no puzzle. */
  isBroken = false;
  /** Whether one is a pipe or a device, which may never end. */
  readonly hasStream: boolean;
  private readonly inputs: Input[];
  private readonly reading: ReadOptions;
  private readonly totalBytes: number;
  private readonly isStrict: boolean;
  private readBytes = 0;
  private readonly passed = { lines: 0, files: 0 };

  constructor({ inputs: names, output, rules, puzzleField, solutionField, strict }: InputOptions) {
    if (names.length === 0 && isTerminal(STDIN))
      throw new IncompleteError('name a file or a puzzle, or pipe puzzles in');
    this.reading = { rules, puzzleField, solutionField };
    this.isStrict = strict === true;
    this.inputs = findInputs(names.length > 0 ? names : ['-'], output);
    const sources = this.inputs.flatMap((input) => input.sources);
    this.hasStream = sources.some(({ kind }) => kind === 'stream');
    this.totalBytes = sources.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** How much has been read, from 0 to 1, if the total is known. */
  fraction(): number | undefined {
    return this.readBytes <= this.totalBytes ? this.readBytes / this.totalBytes : undefined;
  }

  /** What has been passed over, if anything has: `3 lines and 1 file`. */
  get passedOver(): string | undefined {
    const { lines, files } = this.passed;
    return (
      [lines > 0 && counted(lines, 'line'), files > 0 && counted(files, 'file')].filter(Boolean).join(' and ') ||
      undefined
    );
  }

  /** With `willSolve`, a grid of candidates may turn out to be a sukaku. */
  async *batches(willSolve: boolean = false): AsyncIterable<{ source: string; batch: Batch }> {
    for (const { name, isFolder, sources } of this.inputs) {
      let count = 0;
      for (const each of sources) {
        for await (const part of this.read(each, isFolder)) {
          const source = part.member === undefined ? each.name : `${each.name}/${part.member}`;
          if (part.status === 'read') {
            settleDoubts(part.batch, judge, willSolve);
            this.passOver(source, part.batch);
            for (const { line, message } of part.batch.notes) note(printable(`${source}:${line}: note: ${message}`));
            count += part.batch.count;
            if (part.batch.count > 0) yield { source, batch: part.batch };
          } else if (part.status === 'skipped' && (isFolder || part.member !== undefined)) {
            this.passed.files++;
            note(printable(`${source}: skipped: ${part.reason}`));
          } else if (each.kind === 'text' && count === 0) this.fail(each.text, NO_SUCH_FILE);
          else this.fail(source, part.reason);
        }
      }
      if (isFolder && count === 0) this.fail(name, 'no puzzle found in this directory');
    }
  }

  private passOver(source: string, { passedOver }: Batch): void {
    if (passedOver === undefined) return;
    const { count, line } = passedOver;
    this.passed.lines += count;
    const others = count > 1 ? `, and so were ${counted(count - 1, 'line')} after it` : '';
    if (this.isStrict) note(printable(`${source}:${line}: this line was passed over${others}`));
  }

  private fail(source: string, reason: string): void {
    this.isBroken = true;
    complain(`${titleOf(source)}: ${reason}`);
  }

  private async *read(source: Source, isInFolder: boolean): AsyncIterable<Part> {
    try {
      if ('reason' in source) yield { status: source.kind, reason: reasonOf(source.reason) };
      else yield* readInput(this.metered(chunksOf(source)), { ...this.reading, name: source.name });
    } catch (error) {
      const isMissing = !isInFolder && (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENAMETOOLONG');
      yield { status: 'failed', reason: isMissing ? NO_SUCH_FILE : reasonOf(error) };
    }
  }

  private async *metered(chunks: Chunks): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      this.readBytes += chunk.length;
      yield chunk;
    }
  }
}

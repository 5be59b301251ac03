import type { Batch } from '../batch.ts';
import { createDecoder, joinBytes } from '../platform.ts';
import { Foreign, Refusal } from '../read/limits.ts';
import type { ReadOptions } from '../read/options.ts';
import { Stages } from '../read/reader.ts';
import { signatureOf } from '../read/source/encoding.ts';
import { Allowance } from './allowance.ts';

/** The bytes of an input. A chunk's buffer may be used again once the next is asked for. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** What came of an input, or of one member of it. */
export type Part = {
  /** The file in an archive or the sheet of a workbook, as the input spells it. Absent for the input itself. */
  member?: string;
} & (
  | { status: 'read'; batch: Batch }
  /** `skipped`: it holds nothing like a puzzle. `failed`: it could not be read to its end, so puzzles may be lost. */
  | { status: 'skipped' | 'failed'; reason: string }
);

const HTML = /^\s*(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*){0,3}<(?:!doctype html|html|head|body|meta|table)\b/i;
/** An input that starts with a tag is told by this many of its bytes, and any other by four. */
const MARKUP_BYTES = 512;
/** How many archives deep a member may lie. */
const MAX_NESTING = 4;
/** Documents that are zip archives, by a file that each has. */
const DOCUMENTS: [path: string, typeof Refusal, string][] = [
  ['word/document.xml', Foreign, 'a Word document; save it as plain text or as a web page'],
  ['ppt/presentation.xml', Foreign, 'a PowerPoint document; copy its puzzles into a text file'],
  ['content.xml', Refusal, 'an OpenDocument file; save it as xlsx, CSV or plain text'],
  ['xl/workbook.bin', Refusal, 'a binary workbook; save it as xlsx or CSV'],
];

/** What the members of an input share, and how many archives deep one of them lies. */
interface Scope {
  options: ReadOptions;
  allowance: Allowance;
  nesting: number;
}

function within(scope: Scope): Scope {
  return { ...scope, nesting: scope.nesting + 1 };
}

/** The first bytes of an input, which tell its kind, and all of its bytes. */
async function peek(chunks: Chunks): Promise<{ start: Uint8Array; all: AsyncGenerator<Uint8Array> }> {
  const rest = (async function* (): AsyncGenerator<Uint8Array> {
    yield* chunks;
  })();
  let start: Uint8Array = new Uint8Array(0);
  const isEnough = (): boolean =>
    start.length >= MARKUP_BYTES || (start.length >= 4 && !/^\s*(?:<|$)/.test(textOf(start)));
  for (let next; !isEnough() && !(next = await rest.next()).done;) start = joinBytes([start, next.value]);
  async function* all(): AsyncGenerator<Uint8Array> {
    try {
      yield start;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return { start, all: all() };
}

function textOf(start: Uint8Array): string {
  return createDecoder('utf-8').decode(start.subarray(0, MARKUP_BYTES));
}

async function* readText(
  chunks: AsyncIterable<Uint8Array>,
  isHtml: boolean,
  options: ReadOptions,
): AsyncGenerator<Batch> {
  const stages = new Stages(options);
  if (isHtml) stages.layouts.readAs((await import('./html.ts')).htmlDocument);
  try {
    for await (const chunk of chunks) {
      yield stages.read(chunk, false);
      if (stages.refusal !== undefined) break;
    }
    yield stages.read(new Uint8Array(0), true);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    yield stages.refuse(error);
  }
  if (stages.refusal !== undefined) throw stages.refusal;
}

async function* readZip(chunks: AsyncIterable<Uint8Array>, scope: Scope): AsyncGenerator<Part> {
  const { allowance } = scope;
  let archive = await (await import('./zip.ts')).openZip(chunks, allowance);
  for (const [path, Kind, what] of DOCUMENTS) {
    if (archive.has(path) && (archive.has('[Content_Types].xml') || archive.has('mimetype')))
      throw new Kind(`this is ${what}`);
  }
  const isWorkbook = archive.has('xl/workbook.xml');
  if (isWorkbook) archive = await (await import('./xlsx.ts')).openWorkbook(archive);
  // As in a folder: in name order, and without hidden files.
  const names = isWorkbook
    ? archive.keys()
    : [...archive.keys()].filter((name) => !/(?:^|\/)(?:\.[^./]|__MACOSX\/)/.test(name)).sort();
  for (const name of names) {
    const member = archive.get(name)!();
    for await (const part of readMember(isWorkbook ? allowance.metered(member) : member, within(scope)))
      yield { ...part, member: part.member === undefined ? name : `${name}/${part.member}` };
    if (allowance.isSpent) return;
  }
}

async function* readAny(chunks: Chunks, scope: Scope): AsyncGenerator<Part> {
  const { allowance, nesting, options } = scope;
  if (nesting > MAX_NESTING)
    throw new Refusal(`archives nested deeper than the limit of ${MAX_NESTING}; unpack them first`);
  const { start, all } = await peek(chunks);
  const signature = signatureOf(start);
  if (signature.startsWith('1f8b')) {
    const unpacked = (await import('./gzip.ts')).gunzipped(all);
    // A gzip file is one stream that is never held, so on its own it may be of any size.
    yield* readAny(nesting === 0 ? unpacked : allowance.metered(unpacked), within(scope));
  } else if (/^504b0(?:304|506)/.test(signature)) yield* readZip(all, scope);
  else {
    for await (const { refusal: _, ...batch } of readText(all, HTML.test(textOf(start)), options))
      if (batch.count > 0 || batch.notes.length > 0) yield { status: 'read', batch };
  }
}

/** Ends with why the member was skipped or has failed, if it was or has. */
async function* readMember(chunks: Chunks, scope: Scope): AsyncGenerator<Part> {
  let isEmpty = true;
  try {
    for await (const part of readAny(chunks, scope)) {
      if (part.status === 'read' ? part.batch.count > 0 : part.status === 'failed') isEmpty = false;
      yield part;
    }
    if (isEmpty) yield { status: 'skipped', reason: 'no puzzle found' };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    yield { status: isEmpty && error instanceof Foreign ? 'skipped' : 'failed', reason: error.message };
  }
}

/**
 * Reads a whole input of any kind, as it comes: text, HTML, gzip, zip or xlsx. The library for each loads when it is
 * needed. An error thrown by `chunks` is passed on.
 */
export function readInput(chunks: Chunks, options: ReadOptions = {}): AsyncGenerator<Part> {
  return readMember(chunks, { options, allowance: new Allowance(), nesting: 0 });
}

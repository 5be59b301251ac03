import type { Batch } from '../batch.ts';
import { joinBytes } from '../platform.ts';
import type * as Libraries from '../read/libraries.ts';
import { Foreign, Refusal } from '../read/limits.ts';
import type { ReadOptions } from '../read/options.ts';
import { isPlain } from '../read/source/decode.ts';
import { refusalFor, SIGNATURE_BYTES, typesOf } from '../read/source/file-types.ts';
import { Stages } from '../read/stages.ts';
import { Allowance } from './allowance.ts';

/** The bytes of an input. A chunk's buffer may be used again once the next is asked for. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** What came of an input, or of one member of it. */
export type Part = {
  /** The file in an archive or the sheet of a workbook, as the input spells it. Absent for the input itself. */
  member?: string;
} & (
  | { status: 'read'; batch: Batch }
  /** `skipped`: it is plainly something else, such as a picture. `failed`: it gave no puzzle, or some may be lost. */
  | { status: 'skipped' | 'failed'; reason: string }
);

/** The files that stand beside puzzles, and need hold none. */
const ASIDE =
  /(?:^|[/\\])(?:read_?me|licen[cs]e|copying|notice|authors|change(?:log|s)|contributing)[^/\\]*$|\.(?:png|jpe?g|gif|bmp|ico|svg|pdf)$/i;
/** How many archives deep a member may lie. */
const MAX_NESTING = 4;
/** Documents that are zip archives, by a file that each has. */
const DOCUMENTS: [path: string, what: string][] = [
  ['word/document.xml', 'a Word document; save it as plain text or as a web page'],
  ['ppt/presentation.xml', 'a PowerPoint document; copy its puzzles into a text file'],
  ['content.xml', 'an OpenDocument file; save it as xlsx, CSV or plain text'],
  ['xl/workbook.bin', 'a binary workbook; save it as xlsx or CSV'],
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
  for (let next; start.length < SIGNATURE_BYTES && !(next = await rest.next()).done;)
    start = start.length === 0 && next.value.length >= SIGNATURE_BYTES ? next.value : joinBytes([start, next.value]);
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

let libraries: typeof Libraries | undefined;

/** Loads the libraries, unless these bytes need none. Of the files that are no text, only a PDF may start as plainly. */
async function loadFor(bytes: Uint8Array): Promise<void> {
  if (libraries === undefined && (bytes[0] === 0x25 || !isPlain(bytes)))
    libraries = await import('../read/libraries.ts');
}

async function* readText(chunks: AsyncIterable<Uint8Array>, options: ReadOptions): AsyncGenerator<Batch> {
  const stages = new Stages(options, libraries);
  try {
    for await (const chunk of chunks) {
      await loadFor(chunk);
      stages.context.libraries = libraries;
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
  for (const [path, what] of DOCUMENTS) {
    if (archive.has(path) && (archive.has('[Content_Types].xml') || archive.has('mimetype')))
      throw new Refusal(`this is ${what}`);
  }
  const isWorkbook = archive.has('xl/workbook.xml');
  if (isWorkbook) archive = await (await import('./xlsx.ts')).openWorkbook(archive);
  // As in a folder: in name order, and without hidden files.
  const names = isWorkbook
    ? archive.keys()
    : [...archive.keys()].filter((name) => !/(?:^|\/)(?:\.[^./]|__MACOSX\/)/.test(name)).sort();
  for (const name of names) {
    const member = archive.get(name)!();
    for await (const part of readMember(
      isWorkbook ? allowance.metered(member) : member,
      within(scope),
      isWorkbook || ASIDE.test(name),
    ))
      yield { ...part, member: part.member === undefined ? name : `${name}/${part.member}` };
    if (allowance.isSpent) return;
  }
}

async function* readAny(chunks: Chunks, scope: Scope): AsyncGenerator<Part> {
  const { allowance, nesting, options } = scope;
  if (nesting > MAX_NESTING)
    throw new Refusal(`archives nested deeper than the limit of ${MAX_NESTING}; unpack them first`);
  const { start, all } = await peek(chunks);
  await loadFor(start);
  const types = libraries === undefined ? '' : typesOf(start, libraries);
  if (types.includes('application/gzip')) {
    const unpacked = (await import('./gzip.ts')).gunzipped(all);
    // A gzip file is one stream that is never held, so on its own it may be of any size.
    yield* readAny(nesting === 0 ? unpacked : allowance.metered(unpacked), within(scope));
  } else if (types.includes('application/zip')) yield* readZip(all, scope);
  else {
    const refusal = libraries && refusalFor(start, libraries);
    if (refusal !== undefined) throw refusal;
    for await (const { refusal: _, ...batch } of readText(all, options))
      if (batch.count + batch.notes.length > 0 || batch.passedOver) yield { status: 'read', batch };
  }
}

/** Ends with why the member was skipped or has failed, if it was or has. One that `isAside` need hold no puzzle. */
async function* readMember(chunks: Chunks, scope: Scope, isAside: boolean): AsyncGenerator<Part> {
  let isEmpty = true;
  try {
    for await (const part of readAny(chunks, scope)) {
      if (part.status === 'read' ? part.batch.count > 0 : part.status === 'failed') isEmpty = false;
      yield part;
    }
    if (isEmpty) yield { status: isAside ? 'skipped' : 'failed', reason: 'no puzzle found' };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    yield {
      status:
        isEmpty &&
        (isAside || error instanceof Foreign) &&
        !scope.allowance.isSpent &&
        !error.message.startsWith('damaged')
          ? 'skipped'
          : 'failed',
      reason: error.message,
    };
  }
}

/**
 * Reads a whole input of any kind, as it comes: text, HTML, gzip, zip or xlsx. Each library loads when it is needed. An
 * error thrown by `chunks` is passed on. The file's `name` only tells a README or a licence, which need hold no puzzle.
 */
export function readInput(chunks: Chunks, options: ReadOptions & { name?: string } = {}): AsyncGenerator<Part> {
  return readMember(chunks, { options, allowance: new Allowance(), nesting: 0 }, ASIDE.test(options.name ?? ''));
}

// The stages of the reader, joined up. README.md describes them.
import { type Batch, BatchBuilder } from '../batch.ts';
import { readCells } from './cells/grid.ts';
import { ROUNDED } from './cells/signs.ts';
import type { Context, Document, Draft, Output } from './draft.ts';
import { Joiner } from './joiner.ts';
import { Entries } from './entries.ts';
import { Refusal } from './limits.ts';
import type { ReadOptions } from './options.ts';
import { markedIfCut } from './notations/deduce.ts';
import { htmlDocument } from './records/html.ts';
import { jsonDocument } from './records/json.ts';
import { xmlDocument } from './records/xml.ts';
import { Transcoder } from './source/decode.ts';
import { Lines, type LineTaker } from './source/lines.ts';
import { DATE } from './text/row.ts';
import { TextReader } from './text/text.ts';

/** Objects, or a list of strings. A list of numbers reads the same as a program's, which may have more than JSON allows. */
const JSON_START = /^[\s[]*\{\s*"|^\s*\[[\s[]*"(?:[^"]{26}|[^"]*"\s*,\s*"[^"]{26})/;
const PROLOGUE = /^(?:\s*(?:<\?[^>]*>|<!--.*?-->|<!DOCTYPE(?! html)[^>[]*(?:\[.*?\])?>))*\s*/is;
const HTML_START = /^<(?:!doctype html|html|head|body|meta|table|div|p|pre|h[1-6]|details|center|script)\b/i;
/** The start of an input is held up to this length, until it shows what the input is. */
const MAX_START = 4096;
/** How deep strings may stand within strings. */
const MAX_NESTING = 6;

function kindOf(start: string, isAll: boolean): 'json' | 'xml' | 'html' | 'text' | undefined {
  const rest = start.startsWith('<') || /^\s+</.test(start) ? start.slice(0, MAX_START).replace(PROLOGUE, '') : start;
  if (!isAll && /^[\s[{]*$|^<!(?!doctype html)/i.test(rest)) return undefined;
  if (HTML_START.test(rest)) return 'html';
  if (/^<[a-z_][\w:.-]*(?:\s+[\w:.-]+\s*=|\s*\/?>|\s*$)/i.test(rest)) return 'xml';
  return JSON_START.test(start) ? 'json' : 'text';
}

/** All that a string holds. If it has one puzzle at most, and anything in it is damaged, it gives that problem alone. */
function readInner(text: string, line: number, context: Context): Draft[] {
  const drafts: Draft[] = [];
  // A string that holds only a short word is as often something else.
  const evidenceOf = ({ form, evidence }: Draft): Draft['evidence'] =>
    form === 'line' && evidence === 'strong' ? undefined : evidence;
  const joiner = new Joiner((draft) => drafts.push({ ...draft, line, name: undefined, evidence: evidenceOf(draft) }));
  const output: Output = {
    add: (draft) => joiner.add(draft),
    last: () => joiner.held.at(-1),
    passOver() {},
    note() {},
  };
  const reader = new TextReader(output, context, false);
  // OpenSudoku's saved games have a line break in their one word.
  text
    .replace(/^(version: \d+)\n/, '$1 ')
    .split(/\r\n?|\n/)
    .forEach((each, at) => reader.take(each, at + 1, false));
  reader.end();
  joiner.release();
  const problems = drafts.filter(({ reading }) => reading.status !== 'read');
  if (problems.length === 0 || drafts.length - problems.length > 1) return drafts;
  const problem = problems.find(({ evidence }) => evidence !== 'weak') ?? problems[0];
  return [problems.length < drafts.length ? { ...problem, evidence: undefined } : problem];
}

export class Stages implements LineTaker {
  readonly context: Context;
  /** Why the input was not read to its end. */
  refusal: Refusal | undefined;
  private readonly builder = new BatchBuilder();
  private readonly transcoder = new Transcoder();
  private readonly lines = new Lines(this, this.builder);
  private readonly entries: Entries;
  private readonly text: TextReader;
  /** The reader of this input, which its first lines choose. */
  private document: Document | undefined;
  private start: Parameters<Document['take']>[] = [];
  private nesting = 0;
  private isOver = false;
  /** Whether the input has had one of our own lines with its givens, as Deduce writes them all. */
  private hasWholeLines = false;

  constructor(options: ReadOptions, libraries: Context['libraries']) {
    this.context = { options, libraries, readValue: (text, line) => this.readValue(text, line) };
    this.entries = new Entries(this.builder, options);
    this.text = new TextReader(this.entries, this.context, true);
  }

  read(bytes: Uint8Array, isLast: boolean): Batch {
    if (this.isOver) return this.builder.take();
    try {
      this.lines.push(this.transcoder.take(bytes, isLast, this.context.libraries));
      if (isLast) {
        this.isOver = true;
        this.lines.end();
        this.choose(true);
        this.document?.end();
        this.entries.end();
      }
      return this.builder.take();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.refuse(error);
    }
  }

  /** Ends the input early, and returns what has been read whole. */
  refuse(refusal: Refusal): Batch {
    this.isOver = true;
    this.refusal = refusal;
    this.text.endTable();
    this.entries.end();
    return { ...this.builder.take(), refusal: refusal.message };
  }

  take(written: string, line: number, goesOn: boolean): void {
    const text = this.isOver && this.hasWholeLines ? markedIfCut(written) : written;
    this.hasWholeLines ||= text.includes('/givens:');
    if (this.document !== undefined) return this.document.take(text, line, goesOn);
    // A line of tabs may be a grid's first row.
    if (this.start.length > 0 || text !== '') this.start.push([text, line, goesOn]);
    this.choose(goesOn || this.start.length > 100);
  }

  plainDelimiter(): number {
    return this.document === this.text && this.entries.isIdle() ? this.text.plainDelimiter() : -1;
  }

  passPlain(line: number): void {
    this.text.passPlain(line);
  }

  private choose(isAll: boolean): void {
    const { entries, context, text } = this;
    const kind = this.start.length === 0 ? undefined : kindOf(this.start.map(([each]) => each).join('\n'), isAll);
    if (kind === undefined) return;
    if (kind === 'json') this.document = jsonDocument(entries, context);
    else if (kind === 'xml') this.document = xmlDocument(entries, context);
    else this.document = kind === 'html' ? htmlDocument(text, context) : text;
    for (const line of this.start.splice(0)) this.document.take(...line);
  }

  private readValue(text: string, line: number): Draft[] {
    if (text.length === 81 && /^[\d.]+$/.test(text))
      return [{ line, reading: readCells(text), form: 'line', evidence: 'strong' }];
    if (text.length < 14 ? !ROUNDED.test(text) : !/[\d.]|[a-i]{9}/i.test(text) || DATE.test(text)) return [];
    if (this.nesting >= MAX_NESTING) return [];
    this.nesting++;
    const drafts = readInner(text, line, this.context);
    this.nesting--;
    return drafts;
  }
}

import type { Reading } from '../entry.ts';
import { readPair } from './cells/field.ts';
import { Grids } from './drawn/grids.ts';
import type { Find, ReadText, Sink } from './find.ts';
import { isComment } from './line/comments.ts';
import { readHodoku } from './line/hodoku.ts';
import { readLine, readWholeLine } from './line/one-line.ts';
import { Places, setsCell } from './line/places.ts';
import { Records } from './line/records.ts';
import { Brackets } from './nested/brackets.ts';
import type { Document } from './nested/markup.ts';
import { Tree, type TreeSink } from './nested/tree.ts';
import { startsXml, XmlDocument } from './nested/xml.ts';
import { normalise } from './source/normalise.ts';
import { unmarked } from './variants.ts';

/** A line that `Lines` may take without us. */
const PLAIN = /^[\d.]{81}(?:[\t,;|][1-9]{81})?$/;
/** The list of a killer's cages, in words or as SumoCue writes it. */
const CAGE = /^(?:\[?cages?\b[\s\d#]{0,8}[:=\]]|SumoCueV\d|\d{1,2} ?[:=] ?r\dc\d(?:[\s,+]+r\dc\d){0,8}$)/i;
const MAIL_QUOTE = /^\uFEFF?(?: ?>)+ ?/;

/** Sends each line to the first layout that takes it. An input may mix layouts freely. */
export class Layouts {
  private readonly sink: Sink;
  private readonly grids: Grids;
  private readonly records: Records;
  private readonly places = new Places();
  private readonly brackets: Brackets;
  private readonly inner: TreeSink;
  private document: Document | undefined;
  private lastTitle = { text: '', line: 0 };
  /** The last lines that were a bare puzzle, and a cage. */
  private lastPlain = -1;
  private lastCage = -1;
  /** The variant that the lines below a grid have shown it to be. */
  private variant: Reading | undefined;

  constructor(sink: Sink, readText: ReadText) {
    this.sink = sink;
    this.grids = new Grids({
      add: (find) => {
        find.reading = this.variant ?? find.reading;
        sink.add(find);
        this.variant = undefined;
      },
      title: (text) => sink.title(text),
      note: (line, message) => sink.note(line, message),
    });
    this.inner = {
      add: (find) => this.add(find),
      addRow: (row) => this.grids.addRow(row),
      readText,
    };
    this.brackets = new Brackets(new Tree(this.inner, 'brackets'));
    this.records = new Records({ ...this.inner, takeOther: (text, line) => this.takeText(text, text, line) });
  }

  /** Whether a bare puzzle on the next line would simply be the next find. */
  isIdle(): boolean {
    return (
      this.document === undefined &&
      this.records.isIdle() &&
      this.brackets.isIdle() &&
      this.grids.isIdle() &&
      this.places.isIdle()
    );
  }

  pairDelimiter(): number {
    return this.records.pairDelimiter();
  }

  passPlain(line: number): void {
    this.lastPlain = line;
  }

  /** Reads the whole input as one document. */
  readAs(create: (tree: Tree) => Document): void {
    this.document = create(new Tree(this.inner, 'tags'));
  }

  take(raw: string, line: number, goesOn: boolean): void {
    if (this.document === undefined && this.records.isIdle() && this.brackets.isIdle()) {
      if (!this.places.isIdle() && !setsCell(raw)) this.endPlaces();
      if (this.grids.takePlain(raw, line)) return;
      if (/^[\d.]{81}$/.test(raw)) {
        this.passPlain(line);
        return this.add({ line, reading: readPair(raw), form: 'line' });
      }
      if (raw.includes('<') && startsXml(raw, line))
        this.readAs((tree) => new XmlDocument(raw, tree, (...piece) => this.takeBack(...piece)));
    }
    const { document } = this;
    if (document === undefined) return this.takeBack(raw, line, goesOn);
    this.document = undefined;
    if (document.take(raw, line, goesOn)) this.document = document;
  }

  /** A file that stops after a few cells has been cut short, though such a line could be a number elsewhere. */
  takeLast(text: string, line: number): void {
    const follows = line === this.lastPlain + 1 || !(this.grids.isIdle() || this.grids.expectsRow());
    const isCut =
      follows && this.document === undefined && this.brackets.isIdle() && /^(?=.*[.0])[\d.]{3,8}$/.test(text);
    if (isCut) this.add({ line, reading: readPair(text), form: 'line' });
    else this.take(text, line, false);
  }

  end(): void {
    this.document?.end();
    this.records.end();
    this.brackets.end();
    this.endPlaces();
    this.grids.end();
  }

  /** Sends on what has been read whole, when the rest is refused. */
  abandon(): void {
    this.brackets.leave();
    this.grids.end();
  }

  private endPlaces(): void {
    const find = this.places.end();
    if (find !== undefined) this.add(find);
  }

  private add(find: Find): void {
    // What another layout has found in those same lines is not read twice.
    if (find.line <= this.places.lastLine) this.places.end();
    else this.endPlaces();
    this.grids.end();
    this.sink.add(find);
  }

  /** Takes a line that is no part of an XML document. */
  private takeBack(piece: string, line: number, goesOn: boolean): void {
    if (goesOn || this.brackets.isInLine()) {
      this.records.end();
      return void this.brackets.take(piece, line, goesOn);
    }
    const raw = piece.replace(MAIL_QUOTE, '');
    const text = normalise(raw);
    if (PLAIN.test(text)) this.passPlain(line);
    if (!this.brackets.isIdle() || !this.records.take(text, line)) this.takeText(raw, text, line);
  }

  private takeText(raw: string, text: string, line: number): void {
    const whole = readWholeLine(text) ?? readHodoku(text) ?? this.readCutShort(text, line);
    const isLeftOut = whole === undefined && isComment(text);
    if (!isLeftOut) this.places.take(text, line);
    if (whole === undefined && !isLeftOut && this.brackets.take(raw, line, false)) return;
    if (whole !== undefined) return this.add({ line, reading: whole, form: 'line' });
    // `#` also marks a cell in a grid of candidates.
    if (isLeftOut && !(/^\s*#\d/.test(text) && text.includes('|') && this.grids.expectsRow()))
      return this.takeComment(text, line);
    if (CAGE.test(text.trim())) return this.takeCage(line);
    const finds = readLine(text, line);
    if (finds.length === 0 && this.records.takeHeader(text)) return this.grids.end();
    if (finds.length === 0) return this.grids.take(text, line) ? undefined : this.takeTitle(raw, line);
    const above = this.lastTitle.line === line - 1 ? this.lastTitle.text : '';
    if (this.records.takeFirstRow(text, line, above)) return;
    if (finds.length > 1) this.sink.note(line, 'a line with several grids is taken for several puzzles');

    for (const find of finds) this.add(find);
  }

  /** Under a bare puzzle, a line of a few cells is the start of the next one. */
  private readCutShort(text: string, line: number): Reading | undefined {
    const isCut =
      line === this.lastPlain + 1 &&
      /^[\d.]{1,80}$/.test(text) &&
      text.length !== 9 &&
      /\.\.|^\.|^0|^\d{5,7}$|.{10}/.test(text);
    return isCut ? readPair(text) : undefined;
  }

  private takeTitle(text: string, line: number): void {
    this.grids.end();
    this.lastTitle = { text, line };
    this.sink.title(text);
  }

  private takeComment(text: string, line: number): void {
    const words = text.replace(/^[\s"#/]+/, '');
    if (this.inner.readText(words).length > 0) return this.sink.note(line, 'a puzzle in a comment is left out');
    if (/^(?=.*[.0].*[.0])(?:[ |]{0,3}[\d.]){9}[ |]*$/.test(words))
      this.sink.note(line, 'a puzzle in a comment is left out');
    // A comment may stand between the rows of a grid, but a title starts a new one.
    if (!this.grids.expectsRow() && this.brackets.isIdle()) this.takeTitle(text, line);
  }

  private takeCage(line: number): void {
    if (this.lastCage !== line - 1) {
      // The cages belong to the grid just above them, if there is one.
      this.variant = unmarked('killer');
      this.grids.end();
      if (this.variant !== undefined) this.sink.add({ line, reading: this.variant, form: 'line' });
      this.variant = undefined;
    }
    this.lastCage = line;
  }
}

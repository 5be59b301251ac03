import { CELL_COUNT, emptyGrid } from '@deduce/core/sudoku';
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { malformed, puzzle, type Reading, unsupported } from '../entry.ts';
import { printable } from '../printable.ts';
import { looksLikeGrid, readPair } from './field.ts';
import { MAX_DEPTH, MAX_RECORD, MAX_XML_ERRORS, Refusal } from './limits.ts';
import type { Sink } from './sink.ts';
import { variantInField, variantMessage } from './variants.ts';

const PUZZLE_ELEMENT = /^(?:game|sudoku|puzzle|grid)$/i;

/** Whether a line opens an XML document. */
export function startsXml(line: string): boolean {
  return /^\s*<(?:\?xml|!DOCTYPE (?!html)|opensudoku|sudokus?\b)/i.test(line);
}

/** OpenSudoku saves a game as `version: N` and then `value|notes|editable|` for each cell. Notes are a player's own. */
function readSavedGame(data: string): Reading {
  const cells = Array.from(data.replace(/^version: *\d+\s*/, '').matchAll(/(\d)\|[^|]*\|{1,2}([01])(?:\||$)/g));
  if (cells.length !== CELL_COUNT) return malformed(`the saved game has ${cells.length} cells, need ${CELL_COUNT}`);
  const [givens, grid] = [emptyGrid(), emptyGrid()];
  cells.forEach(([, value, editable], cell) => {
    grid[cell] = Number(value);
    if (editable === '0') givens[cell] = grid[cell];
  });
  return puzzle({ givens, grid, struck: new Uint16Array(CELL_COUNT) });
}

/** Reads one OpenSudoku or 1gsudoku document, line by line. Entities that it declares are never expanded. */
export class XmlDocument {
  private readonly parser = new SaxesParser();
  private readonly sink: Sink;
  private readonly open: string[] = [];
  private isClosed = false;
  private line = 0;
  private tagLine = 0;
  private errorLine = 0;
  private errors = 0;
  /** The characters since the last tag. */
  private waiting = 0;

  constructor(sink: Sink) {
    this.sink = sink;
    this.parser.on('opentagstart', () => (this.tagLine = this.line));
    this.parser.on('opentag', (tag) => this.openTag(tag));
    this.parser.on('text', (text) => this.takeText(text.trim()));
    this.parser.on('cdata', (text) => this.takeText(text.trim()));
    this.parser.on('closetag', () => {
      this.open.pop();
      this.isClosed = this.open.length === 0;
    });
    this.parser.on('error', ({ message }) => {
      if (++this.errors > MAX_XML_ERRORS)
        throw new Refusal(`line ${this.line}: the XML has too many errors to read on`);
      // One fault often raises several errors.
      if (this.errorLine !== this.line)
        this.sink.add(this.line, malformed(`XML: ${printable(message.replace(/^[\d:]+ |\.$/g, ''), 80)}`));
      this.errorLine = this.line;
    });
  }

  /** Takes a line, and returns whether the document goes on after it. */
  take(text: string, line: number): boolean {
    const isFirst = this.line === 0;
    this.line = line;
    this.waiting += text.length + 1;
    this.parser.write(`${isFirst ? text.trimStart() : text}\n`);
    if (this.waiting > MAX_RECORD)
      throw new Refusal(`line ${line}: an XML tag or text is longer than the limit of 1 MB`);
    return !this.isClosed;
  }

  /** The input has ended inside the document. */
  end(): void {
    this.sink.add(this.line, malformed('the XML ends early, so puzzles may be missing'));
  }

  private openTag({ name, attributes }: SaxesTagPlain): void {
    this.waiting = 0;
    if (this.open.push(name) > MAX_DEPTH)
      throw new Refusal(`line ${this.line}: XML nested deeper than the limit of ${MAX_DEPTH}`);
    if (!PUZZLE_ELEMENT.test(name)) return;
    const fields = new Map(Object.entries(attributes).map(([key, value]) => [key.toLowerCase(), value.trim()]));
    const variant = [...fields].map(([key, value]) => variantInField(key, value.toLowerCase())).find(Boolean);
    const data = fields.get('data') ?? fields.get('puzzle');
    if (variant !== undefined) this.sink.add(this.tagLine, unsupported(variantMessage(variant)));
    else if (data?.includes('|') === true) this.sink.add(this.tagLine, readSavedGame(data));
    else if (data !== undefined) this.sink.add(this.tagLine, readPair(data, fields.get('solution')));
    else if (name === 'game') this.sink.add(this.tagLine, malformed('a <game> has no "data"'));
  }

  private takeText(text: string): void {
    if (PUZZLE_ELEMENT.test(this.open.at(-1) ?? '') && looksLikeGrid(text.replace(/\s/g, '')))
      this.sink.add(this.tagLine, readPair(text));
  }
}

import { malformed } from '../../entry.ts';
import { MAX_DEPTH, Refusal } from '../limits.ts';
import type { Key } from './node.ts';
import type { Tree } from './tree.ts';

/** What one of these has in its `data` is meant for a puzzle. */
const PUZZLE_ELEMENT = /^(?:game|sudoku|puzzle|grid)$/;
/** HTML's elements that only dress or gather what is in them, and those that have nothing in them. */
const TRANSPARENT = /^(?:b|i|u|em|strong|font|tt|code|small|big|sub|sup|mark|br|tbody|thead|tfoot)$/;
const VOID = /^(?:input|img|hr|col|meta|link)$/;
/** The attributes of HTML that may hold a cell, its place, a puzzle or a link. */
const HTML_ATTRIBUTE = /^(?:value|href|src|content|data-.*)$/;

/** The end of a tag, in the text between elements. That is well-formed, but no other program will read its puzzle. */
const LOST_TAG = /["'] ?\/>/;

interface Element {
  name: string;
  line: number;
  attributes: [string, string][];
  /** Whether the tree has been told of it. An element with nothing but text is one value, and never is. */
  isOpen: boolean;
}

/** A parser of XML or HTML, which drives a `Markup`. */
export interface Document {
  /** Takes a line or a piece of one, and returns whether the document goes on after it. */
  take(text: string, line: number, goesOn: boolean): boolean;
  /** The input has ended inside the document. */
  end(): void;
}

function field(name: string): Key {
  return { name, isField: true };
}

/** A head of a table is a cell like any other. */
function nameOf(tag: string): string {
  const name = tag.slice(tag.indexOf(':') + 1).toLowerCase();
  return name === 'th' ? 'td' : name;
}

/** Tells the elements of XML or HTML to a tree. An element is a record, whose fields are its attributes and children. */
export class Markup {
  private readonly tree: Tree;
  private readonly isHtml: boolean;
  private readonly elements: Element[] = [];
  private text = '';
  private textLine = 0;

  constructor(tree: Tree, isHtml: boolean) {
    this.tree = tree;
    this.isHtml = isHtml;
  }

  get depth(): number {
    return this.elements.length;
  }

  open(tag: string, attributes: Record<string, string>, line: number): void {
    const name = nameOf(tag);
    if (this.isHtml && TRANSPARENT.test(name)) return name === 'br' ? this.addText('\r', line) : undefined;
    if (this.depth >= MAX_DEPTH)
      throw new Refusal(`line ${line}: elements nested deeper than the limit of ${MAX_DEPTH}`);
    this.enter();
    this.sendText();
    const pairs = Object.entries(attributes).map(([key, value]): [string, string] => [key.toLowerCase(), value]);
    const kept = this.isHtml ? pairs.filter(([key]) => HTML_ATTRIBUTE.test(key)) : pairs;
    this.elements.push({ name, line, attributes: kept, isOpen: false });
    if (this.isHtml && VOID.test(name)) this.leave();
  }

  addText(text: string, line: number): void {
    if (this.text === '') this.textLine = line;
    this.text += text;
  }

  close(tag: string): void {
    const name = nameOf(tag);
    if (!this.isHtml || !(TRANSPARENT.test(name) || VOID.test(name))) this.leave();
  }

  end(): void {
    while (this.depth > 0) this.leave();
    this.sendText();
    this.tree.closeAll();
  }

  private leave(): void {
    const element = this.elements.at(-1);
    if (element === undefined) return;
    const { name, line, attributes, isOpen } = element;
    const isEmpty = !isOpen && this.text.trim() === '';
    if (isEmpty && name === 'game' && !attributes.some(([key, value]) => key === 'data' || value.length > 80))
      this.tree.report(line, malformed('a <game> has no "data"'));
    if (isOpen || attributes.length > 0) {
      this.enter();
      this.sendText(isOpen ? undefined : field(name));
      this.tree.close();
    } else if (isEmpty) this.tree.value('', line, field(name));
    else this.sendText(field(name));
    this.text = '';
    this.elements.pop();
  }

  /** Opens the innermost element in the tree. */
  private enter(): void {
    const element = this.elements.at(-1);
    if (element === undefined || element.isOpen) return;
    const { name, line, attributes } = element;
    element.isOpen = true;
    this.tree.open(line, field(name));
    for (const [key, value] of attributes)
      this.tree.value(
        value.replaceAll('\n', '\r'),
        line,
        field(key === 'data' && PUZZLE_ELEMENT.test(name) ? 'puzzle' : key),
      );
  }

  /** Sends the text so far: an element's value, or else what stands between elements, which is only searched. */
  private sendText(key?: Key): void {
    // A line break in HTML's source beside a `<br>` makes no empty line.
    const text = this.text.replace(/\r\n|\n\r/g, '\n');
    this.text = '';
    if (text.trim() === '') return;
    const lost = key === undefined && !this.isHtml ? LOST_TAG.exec(text) : null;
    if (lost !== null) {
      const line = this.textLine + text.slice(0, lost.index).split('\n').length - 1;
      this.tree.report(line, malformed('XML: a tag has lost its "<"'), true);
    }
    if (key === undefined && this.isHtml) this.tree.search(text, this.textLine);
    else this.tree.value(text.includes('\n') ? text : text.trim(), this.textLine, key);
  }
}

import { SaxesParser } from 'saxes';
import { malformed } from '../../entry.ts';
import { printable } from '../../printable.ts';
import { MAX_TOKEN } from '../limits.ts';
import { type Document, Markup } from './markup.ts';
import type { Tree } from './tree.ts';

const DECLARED = /^\s*<(?:\?xml|!DOCTYPE (?!html)|opensudoku|sudokus?\b)/i;
const UNDECLARED = /^\s*<(?:\w{0,20}(?:puzzle|sudoku|board|grid|game)s?|table)(?:>|\s[^{]*$)/i;

/** On the first line any element will do, but for those of HTML with which Markdown and components start. */
const ANY_ROOT = /^\s*<(?!(?:div|pre|code|img|span|center|details|picture|template|script|style|svg)\b)[a-z]{3,20}[ >]/;

/** Whether a line opens XML, or a table of HTML. */
export function startsXml(text: string, line: number): boolean {
  return DECLARED.test(text) || UNDECLARED.test(text.slice(0, 200)) || (line === 1 && ANY_ROOT.test(text));
}

/** Takes back the text that a document could not read, as a line or a piece of one. */
export type Reread = (text: string, line: number, goesOn: boolean) => void;

/**
 * Reads one XML document. Entities that it declares are never expanded. After an error no parser can be trusted with
 * the rest, so it is reported, and the text from the last good tag on is given back, to be searched as plain text.
 */
export class XmlDocument implements Document {
  private readonly parser = new SaxesParser();
  private readonly tree: Tree;
  private readonly reread: Reread;
  private readonly isDeclared: boolean;
  private state: 'open' | 'closed' | 'broken' = 'open';
  private line = 0;
  /** The line on which the last tag or text ended, and the parser's position there. */
  private mark = { line: 0, position: 0 };
  /** The pieces since the mark, and the position at which each starts. */
  private unread: { text: string; line: number; goesOn: boolean; position: number }[] = [];
  private position = 0;

  constructor(firstLine: string, tree: Tree, reread: Reread) {
    const { parser } = this;
    const isHtml = /^\s*<table/i.test(firstLine);
    const markup = new Markup(tree, isHtml);
    [this.tree, this.reread, this.isDeclared] = [tree, reread, DECLARED.test(firstLine)];
    let tagLine = 0;
    const step =
      <T>(act: (event: T) => void) =>
      (event: T): void => {
        if (this.state !== 'open') return;
        act(event);
        this.mark = { line: this.line, position: parser.position };
      };
    const takeText = (text: string): void => {
      if (this.state === 'open') markup.addText(text, this.mark.line);
    };
    parser.ENTITIES.nbsp = ' ';
    parser.on('opentagstart', () => (tagLine = this.line));
    parser.on(
      'opentag',
      step(({ name, attributes }) => markup.open(name, attributes, tagLine)),
    );
    parser.on('text', takeText);
    parser.on('cdata', step(takeText));
    parser.on(
      'closetag',
      step(({ name }) => {
        markup.close(name);
        if (markup.depth === 0) this.state = 'closed';
      }),
    );
    parser.on(
      'error',
      ({ message }) =>
        (isHtml && !/unmatched|disallowed character in (?:clos|tag)/.test(message)) ||
        this.fail(`XML: ${printable(message.replace(/^[\d:]+ |\.$/g, ''), 80)}`),
    );
  }

  take(raw: string, line: number, goesOn: boolean): boolean {
    const text = this.line === 0 ? raw.trimStart() : raw;
    this.line = line;
    this.unread.push({ text, line, goesOn, position: this.position });
    this.position += text.length + (goesOn ? 0 : 1);
    this.parser.write(goesOn ? text : `${text}\n`);
    if (this.position - this.mark.position > MAX_TOKEN)
      this.fail('XML: a tag or a text is longer than the limit of 16 MB');
    while (this.unread.length > 1 && this.unread[1].position <= this.mark.position) this.unread.shift();
    if (this.state !== 'open') this.finish();
    return this.state === 'open';
  }

  end(): void {
    this.fail('the XML ends early, so puzzles may be missing');
    this.finish();
  }

  private fail(message: string): void {
    // A stray end tag closes every element before it is called an error. Anything after a good end is for others.
    if (this.state === 'broken' || (this.state === 'closed' && this.parser.position !== this.mark.position)) return;
    this.state = 'broken';
    const before = this.tree.yielded;
    this.tree.closeAll();
    this.tree.report(this.line, malformed(message), !this.isDeclared && this.tree.yielded === before);
  }

  private finish(): void {
    this.tree.closeAll();
    for (const { text, line, goesOn, position } of this.unread) {
      const rest = text.slice(Math.max(this.mark.position - position, 0));
      if (rest !== '' || position >= this.mark.position) this.reread(rest, line, goesOn);
    }
  }
}

import { malformed } from '../../entry.ts';
import { isFpuzzles, parseJson, readFpuzzles } from '../../fpuzzles/parse.ts';
import { cellIn } from '../cells/field.ts';
import { isUsualBlank } from '../cells/signs.ts';
import { MAX_TOKEN, Refusal } from '../limits.ts';
import { type Token, tokensOf } from './tokens.ts';
import type { Key } from './node.ts';
import { Source } from './source.ts';
import { DAMAGED_RECORD, MAX_NODES, type Tree } from './tree.ts';

const CELL = String.raw`(?:(?:-|0x)?\d\d?(?:\.0?|[uif]\d\d?)?|[.?*+_-]|\p{L}\w{0,5}|\w{1,9}\(\d?\))`;
/** A bracket that opens data: the line ends after it, or a string, a key or some cells follow. */
const OPENING = new RegExp(
  String.raw`(?<!\s\d)(?:\[|\{(?!\| ?[a-z])|(?<![:;-])\()\|?\s{0,40}(?:$|["'“‘]|\/\/|#\s|\w{1,40} ?[:=]|(?:${CELL}[\s,;|]{1,9}){2}${CELL}[\s,;|)\]}]|-?\d,?$)`,
  'u',
);
/** How many tokens at the end of a piece of a long line may depend on what follows. */
const LOOKAHEAD = 3;

function isCell({ kind, text }: Token): boolean {
  return kind === 'word' && (cellIn(text).length <= 2 || text === '...' || isUsualBlank(text) || /^nan$/i.test(text));
}

/**
 * Finds the lists and records of JSON and of programs, and tells them to a tree. It knows no language: any bracket
 * opens, a word before a colon or an equals sign is a key, and a line that is not data leaves whatever is open.
 */
export class Brackets {
  private readonly tree: Tree;
  /** The outermost open bracket and its line. */
  private root: { bracket: string; isRecord: boolean; first?: Token['kind'] } | undefined;
  private readonly source = new Source();
  /** Where each open bracket stands in the source. */
  private readonly starts: number[] = [];
  private key: Key | undefined;
  private last: Token['kind'] = 'break';
  /** The end of a long line's piece, which waits for the next, and the length at which it is tried again. */
  private rest: { text: string; due: number } | undefined;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  isIdle(): boolean {
    return this.tree.depth === 0 && this.rest === undefined;
  }

  /** Whether a long line has begun, and not ended. */
  isInLine(): boolean {
    return this.rest !== undefined;
  }

  /** Takes a line or a piece of one, and returns whether it was data. If not, it is for the other layouts. */
  take(text: string, line: number, goesOn: boolean): boolean {
    if (goesOn || this.rest !== undefined) return this.takePiece(text, line, goesOn);
    if (this.tree.depth === 0 && !OPENING.test(text)) return false;
    const tokens = tokensOf(text, false);
    if (this.tree.depth > 0 && this.isNewRecord(text)) this.end();
    else if (this.tree.depth > 0 && !this.continues(tokens)) {
      this.leave();
      if (!OPENING.test(text)) return false;
    }
    const wasOpen = this.tree.hasContent();
    const before = this.tree.yielded;
    this.source.add(`${text}\n`);
    this.feed(tokens, tokens.length, line);
    // A string that runs over lines holds text, not items.
    if (tokens.findLast(({ kind }) => kind === 'string')?.isCut === true && this.root?.isRecord !== true) this.leave();
    if (this.tree.depth === 0) this.leave();
    const isOnlyComment = tokens.length === 1 && tokens[0].kind === 'comment';
    const isOnlyBrackets = this.tree.depth > 0 && tokens.every(({ kind }) => kind !== 'word' && kind !== 'string');
    return !isOnlyComment && (wasOpen || isOnlyBrackets || this.tree.hasContent() || this.tree.yielded > before);
  }

  /** The input has ended, or the next record has begun, while brackets may still be open. */
  end(): void {
    this.tree.closeAll(
      this.root?.bracket === '(' ? undefined : 'the JSON ends early, so cells or puzzles may be missing',
    );
    this.leave();
  }

  /** Closes what is open, as it stands. */
  leave(): void {
    this.tree.closeAll();
    this.source.clear();
    this.root = this.key = undefined;
    this.last = 'break';
  }

  private takePiece(piece: string, line: number, goesOn: boolean): boolean {
    const text = (this.rest?.text ?? '') + piece;
    if (goesOn && text.length < (this.rest?.due ?? 0)) {
      this.rest!.text = text;
      return true;
    }
    const tokens = tokensOf(text, true);
    const count = goesOn ? Math.max(tokens.length - LOOKAHEAD, 0) : tokens.length;
    const rest = text.slice(tokens.at(count)?.start ?? text.length);
    this.source.add(text.slice(0, text.length - rest.length));
    this.feed(tokens, count, line);
    if (rest.length > MAX_TOKEN)
      throw new Refusal(`line ${line} has a word or a string longer than the limit of 16 MB`);
    this.rest = goesOn ? { text: rest, due: 2 * rest.length } : undefined;
    if (!goesOn && this.tree.depth === 0) this.leave();
    return true;
  }

  /** In JSON Lines, a line that was cut short must not swallow the next. */
  private isNewRecord(text: string): boolean {
    const { bracket, first } = this.root ?? {};
    if (bracket === '{') return text.startsWith('{"') && first === 'string' && this.root?.isRecord === true;
    return first === 'word' ? text.startsWith('[') : first === 'open' && text.startsWith('[[') && this.last !== 'comma';
  }

  /** Whether a line goes on with the open brackets, or is a statement, prose or a drawn row. */
  private continues(all: Token[]): boolean {
    const tokens = all.filter(({ kind }) => kind !== 'comment');
    const has = (...kinds: Token['kind'][]): boolean => tokens.some(({ kind }) => kinds.includes(kind));
    // An item of a YAML list.
    if (tokens.length <= 3 && tokens.at(0)?.text === '-' && !has('comma', 'string')) return false;
    if (tokens.every((token) => isCell(token) || token.kind === 'break')) return true;
    if (this.root?.isRecord === true && has('string')) return true;
    const isWord = (token: Token | undefined): boolean =>
      token?.kind === 'word' && !isCell(token) && token.text !== 'new';
    if (tokens.some((token, at) => isWord(token) && isWord(tokens[at + 1]))) return false;
    if (has('open', 'close', 'comma', 'string')) return true;
    const isLastItem =
      tokens.length === 1 && this.last !== 'word' && this.last !== 'string' && tokens[0].text.length < 9;
    return isLastItem || (this.root?.isRecord === true && tokens.length === 1) || tokens.at(1)?.kind === 'key';
  }

  private feed(tokens: Token[], count: number, line: number): void {
    const { tree } = this;
    for (let at = 0; at < count; at++) {
      const token = tokens[at];
      const { kind, text } = token;
      if (this.root !== undefined && kind !== 'comment') this.root.first ??= kind;
      if (kind === 'open') {
        if (tree.depth === 0) this.root = { bracket: text, isRecord: false };
        if (tree.depth < MAX_NODES) this.starts[tree.depth] = this.source.placeOf(token.start);
        tree.open(line, this.key, text);
        this.key = undefined;
      } else if (kind === 'close') {
        if (tree.mayBeFpuzzles()) this.readAgain(token, tokens.at(at + 1));
        tree.close();
        this.key = undefined;
      } else if (kind === 'comma') {
        if (this.last === 'comma') tree.value('', line);
        this.key = undefined;
      } else if (kind === 'break') tree.endRow();
      else if (kind === 'comment') {
        // A comment beside data is searched too, since one damaged character can start it.
        if (tokens.length > 1) tree.search(text.replace(/^[#/*%]+/, ''), line);
        continue;
      } else if (kind !== 'key') at = this.takeScalar(tokens, at, line);
      this.last = tokens[at].kind;
    }
  }

  /** Gives the tree what the record that is closing holds as f-puzzles' JSON, in which every key counts. */
  private readAgain(close: Token, next: Token | undefined): void {
    const text = this.source.between(this.starts[this.tree.depth - 1], this.source.placeOf(close.end));
    // A key straight after the brace means that the record has been closed too soon.
    const data = text === undefined || next?.kind === 'string' ? undefined : parseJson(text);
    if (isFpuzzles(data)) this.tree.replace(readFpuzzles(data));
    else if (text === undefined) this.tree.replace(malformed('f-puzzles: the JSON is longer than the limit of 1 MB'));
    else if (data === undefined) this.tree.replace(DAMAGED_RECORD);
  }

  /** Takes a word or a string, and returns the index of the last token that it has used. */
  private takeScalar(tokens: Token[], start: number, line: number): number {
    const token = tokens[start];
    const at = token.kind === 'word' ? afterIndexes(tokens, start) : start;
    const next = tokens.at(at + 1);
    const isShort = token.text.length < 60;
    if (next?.kind === 'key' && isShort) {
      // In `grid: Grid =`, the first word is the name.
      if (this.key === undefined || next.text !== '=' || this.last !== 'key')
        this.key = { name: token.text, isField: token.kind === 'string' };
      if (this.root !== undefined && token.kind === 'string') this.root.isRecord = true;
      return at + 1;
    }
    // A type or a function before its bracket, a `+` between strings and a rule between bands are not items.
    const isPrefix =
      next?.kind === 'open' || token.text === 'new' || (next?.kind === 'string' && next.start === token.end);
    const isJoint =
      (token.text === '+' && (this.last === 'string' || next?.kind === 'string')) ||
      /^[-+=]{3,40}$|^\.{3}$/.test(token.text);
    if (token.kind === 'word' && isShort && (isJoint || (isPrefix && !/^\d/.test(token.text)))) return at;
    if (token.isCut !== true || token.text !== '') this.tree.value(token.text.replaceAll('\n', '\r'), line, this.key);
    this.key = undefined;
    return at;
  }
}

/** The index of the last token of `int[][]`, `grid[9][9]` or `int[,]`. */
function afterIndexes(tokens: Token[], start: number): number {
  let at = start;
  while (tokens.at(at + 1)?.text === '[' && tokens[at + 1].start === tokens[at].end) {
    const inside = tokens
      .slice(at + 2, at + 6)
      .findIndex(({ kind, text }) => kind === 'close' || kind === 'open' || text.length > 8);
    if (inside < 0 || tokens[at + 2 + inside].text !== ']') break;
    at += 2 + inside;
  }
  return at;
}

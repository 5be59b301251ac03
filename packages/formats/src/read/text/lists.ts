// The lists and strings of a program, found by their tokens. No language is known.
import { malformed } from '../../entry.ts';
import { cellIn } from '../cells/signs.ts';
import { addKinds, type Context, failureAt, type Draft, isWeak, type Line } from '../draft.ts';
import { type Kind, kindsInField, kindsInLabel } from '../kinds.ts';
import { MAX_DEPTH, MAX_HELD } from '../limits.ts';
import { ASIDE_NAME, labelOfName, nameIn } from '../names.ts';
import { draftsIn } from '../records/siblings.ts';
import { branch, isScalar, leavesOf, type Node, scalar, Tree } from '../records/tree.ts';
import type { Row } from './row.ts';

/** A bracket that opens data: before a string, another bracket, a key, three cells, a comment or the end of the line. */
const OPENS =
  /(?:[[(]|(?<!\) ?)\{(?!\|))[\s|]{0,9}(?:["'`“‘]|[[({]\s{0,9}(?:[^\s\])}]|$)|\w{1,30} ?[:=] ?["'[]|(?:[\w.*()-]{1,9}(?:, ?| )){2}(?:[\d.*_-]|\w{1,9}(?:\(\d\))?[,\])}]|NaN)|$|# |\/[/*])/;
/** The left of an assignment, with any type. */
const ASSIGNED = /^[^"'`=({/]{1,200}?(?::?=(?!=)|<-)/;
const CALLED = /\w{4,40}(?=\()/;
const TOKEN =
  /\/\*.*?(?:\*\/|$)|(?<![^\s,[\]{}();])(?:\/\/|#(?![\d.#/])|%\s|--\s\p{L}).*|"""|'''|"(?:[^"\\]|\\.)*"|'(?!\(\(|\($)(?:[^'\\]|\\.)*'|`[^`]*`|https?:\/\/[^\s"',)\]}]*|sudoku\d+\/[\w%.:/-]*|[^\s,;:=|()[\]{}"'`]+|\S/gu;
/** Types, sizes and indexes, outside strings: `new`, `<int>`, the `[9]` of `int[9]`. */
const NOISE =
  /("[^"]*"|`[^`]*`)|\bnew\b|<[\w<>, :]{1,40}>(?=\s?[({[])|(?<=\w)(?:\[[\w, ]{0,9}\])+|(?:\[\d{0,2}\]){1,3}(?=\w)|\.{3}$/g;
/** Separators, comments, and the quotes of a string that goes on. */
const NO_VALUE = /^(?:[,;:=|"'`]|"""|'''|\/[/*].*|[#%].*\s.*|--\s.*)$/;
const CELL = /^(?:\P{L}+|[xX]|None|null|nil|NaN|[A-Z]+|\d[\w.+]*|\S{16,})$/u;
const ESCAPES: Record<string, string | undefined> = { n: '\n', t: '\t', r: '' };

/** What the lines of one statement came to. */
export interface Statement {
  lines: Line[];
  drafts: Draft[];
  /** What it says of the rules, by its name, as `cages = [...]` does. */
  kinds: Kind[];
  /** Itself as a row of a grid, if it is one short list. */
  row?: Row;
  /** Whether it is plainly a program's data. Otherwise a bracket of prose may have started it. */
  isData: boolean;
  /** Whether it is a list of numbers that has no name, and holds no grid. */
  isBare: boolean;
}

export class Lists {
  private readonly context: Context;
  private readonly emit: (statement: Statement) => void;
  private readonly tree = new Tree((root) => this.emit(this.statementOf(root)));
  /** The open lists that have turned out to hold code or prose. */
  private readonly code = new Set<Node>();
  private lines: Line[] = [];
  private key = '';
  /** Whether the statement's brackets match, and whether the input has ended within it. */
  private state: 'sound' | 'unmatched' | 'cut' = 'sound';

  constructor(context: Context, emit: (statement: Statement) => void) {
    [this.context, this.emit] = [context, emit];
  }

  static opens(text: string): boolean {
    return OPENS.test(text) && !/^\{?\\|^\W*https?:/.test(text);
  }

  get isOpen(): boolean {
    return this.tree.open.length > 0;
  }

  take(text: string, line: number): void {
    const { tree } = this;
    // A list that was never closed ends where the next statement starts.
    if (this.isOpen && /^\w[^=([,]*(?:\(|= ?[[({"'])/.test(text) && this.state === 'unmatched') this.end(false);
    const assigned = this.isOpen ? '' : (ASSIGNED.exec(text)?.[0] ?? '');
    if (!this.isOpen) {
      [this.lines, this.key, this.state] = [[], '', 'sound'];
      tree.push(branch('tuple', nameIn(assigned.replace(/^\w+: (?=\w+ ?=)/, '').replace(/:?=$|<-$/, '=')) ?? '', line));
    }
    if (this.lines.length < MAX_HELD) this.lines.push({ text, line });
    const tokens = text.slice(assigned.length).replace(NOISE, '$1').match(TOKEN) ?? [];
    tokens.forEach((token, at) => this.takeToken(token, tokens[at - 1] ?? '', tokens[at + 1] ?? '', line));
    // A long string holds lines of text, and so does a bracket that has no data in it.
    if (tree.open.length === 1 || this.code.has(tree.open.at(-1)!) || /^(?:"""|'''|`)$/.test(tokens.at(-1) ?? ''))
      this.end(false);
  }

  /** Closes all that is open. */
  end(isCut: boolean): void {
    if (this.tree.open.length > 1) this.state = isCut ? 'cut' : 'unmatched';
    while (this.isOpen) this.close();
  }

  private close(): void {
    const node = this.tree.open.at(-1)!;
    if (this.code.delete(node) && node.items.length < 14) node.kind = 'tuple';
    if (this.tree.open.length > 1 && node.items.some(({ name }) => name !== '')) node.kind = 'record';
    this.tree.pop();
  }

  private takeToken(token: string, before: string, after: string, line: number): void {
    const { tree, key } = this;
    const parent = tree.open.at(-1)!;
    const isString = /^["'`]./.test(token);
    if (token === ';' && /[)}"']$/.test(before)) this.code.add(parent);
    if (/^["'`]$/.test(token)) this.state = 'unmatched';
    if (token === ',' && before === ',') tree.add(scalar('word', '', line, ''));
    if (NO_VALUE.test(token) || (token === '+' && /^["']/.test(before))) return;
    this.key = '';
    if (/^[[({]$/.test(token)) {
      const kind = token === '(' && /\w$/.test(before) ? 'tuple' : token + after === '{}' ? 'record' : 'list';
      if (tree.open.length < MAX_DEPTH - 1) tree.push(branch(kind, key, line));
    } else if (/^[\])}]$/.test(token)) {
      if (tree.open.length > 1) this.close();
    } else {
      const inner = isString ? token.slice(1, -1) : token.replace(/^[“‘]|[”’]$/g, '');
      const text = inner.replace(/\\(.)/g, (_, sign: string) => ESCAPES[sign] ?? sign);
      const isBesideWord = /^[^,;:=|[({]/.test(before) || /^[^,;:=|()[\]{}]/.test(after);
      if (!isString && !CELL.test(token) && isBesideWord) this.code.add(parent);
      if ((after === ':' || after === '=') && (isString || !/^[\d.]/.test(token))) this.key = text;
      // The name of a call or of a type is no value.
      else if (/^[[({]$/.test(after) && /^(?:[\p{L}@&].{0,40}|-)$/u.test(token)) this.key = key;
      else tree.add(scalar(isString ? 'text' : 'word', key, line, text));
    }
  }

  private statementOf({ name, line, items }: Node): Statement {
    const { lines, state } = this;
    const root = branch('tuple', '', line, items.length === 1 ? [{ ...items[0], name: items[0].name || name }] : items);
    const all = ASIDE_NAME.test(name) ? [] : draftsIn(root, this.context);
    // Where a string is broken, the rest of a notation may look like a puzzle without its rules.
    const broken = (state === 'sound' ? [] : all).find(
      ({ reading }) => reading.hasGivens === false || (reading.status !== 'read' && reading.statesRules),
    );
    if (broken?.reading.status === 'read') broken.reading = malformed('this string or its list is never closed');
    const drafts = broken ? [broken] : all.filter(({ evidence }) => evidence !== 'weak');
    const named = drafts.length === 0 ? [] : [name, CALLED.exec(lines[0].text)?.[0] ?? ''].flatMap(kindsInLabel);
    for (const draft of drafts) {
      if (name !== '') draft.name = name;
      if (drafts.length === 1 && name !== '') draft.label = labelOfName(name);
      // The solutions of a variable's puzzles may follow in another.
      draft.form = (drafts.length === 1 || name !== '') && draft.form !== 'value' ? 'rows' : 'value';
      addKinds(draft, named);
    }
    const list = items.findLast((item) => !isScalar(item)) ?? root;
    const cells = drafts.every(isWeak) ? leavesOf(list, 26).map(cellIn) : [];
    const isCells = cells.length >= 4 && cells.every(({ length }) => length <= 5) && /\d/.test(cells.join());
    const isCut =
      drafts.length > 0 ? state === 'cut' : isCells && (state === 'cut' || (state === 'unmatched' && lines.length > 1));
    if (isCut) drafts.push(failureAt(line, 'this list is never closed', 'weak'));
    const isFlat =
      lines.length === 1 && (list.items.length === 1 || list.items.every(({ items: own }) => own.length < 2));
    const isRow =
      isFlat && !isCut && cells.length >= 4 && cells.length <= 25 && cells.every(({ length }) => length <= 5);
    const kinds = /\d/.test(cells.join()) ? kindsInField(name, cells.join(' ')) : [];
    const row =
      isRow && kinds.length === 0
        ? { text: cells.join('\t'), line, isGap: false, prefix: '', isCode: true }
        : undefined;
    const isData =
      state === 'sound' && (name !== '' || lines.length > 1 || all.length > 0 || /^[[{]/.test(lines[0].text));
    const isBare = cells.length > 1 && /^[\s*-]*[[(][\s[(]*\d+,/.test(lines[0].text);
    return { lines, drafts, kinds, row: row && { ...row, isBare }, isData, isBare };
  }
}

// Text, line by line. A line is part of a puzzle, blank, a frame, a comment or words. Any other is a failure.
import { malformed, type Problem, unsupported } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { hasPiece, NO_VALUE } from '../cells/signs.ts';
import { addKinds, type Context, type Document, type Draft, isWeak, type Line, type Output } from '../draft.ts';
import { type Kind, isPlainTitle, kindsInLine, statesRule, unreadRules } from '../kinds.ts';
import { checkLength } from '../limits.ts';
import { Inserts } from '../records/sql.ts';
import { startTable, type Table } from '../records/table.ts';
import { normalise } from '../source/normalise.ts';
import { Blocks, type BlockOutput } from './blocks.ts';
import { Captions } from './captions.ts';
import { Headings } from './headings.ts';
import { IssLines } from './iss-lines.ts';
import { LINKS, noPuzzle, readLine } from './line.ts';
import { Lists, type Statement } from './lists.ts';
import { CELL_TAG, rowOf } from './row.ts';
import { readSpread } from './splits.ts';

/** `#12` before a puzzle is its number, `#/sudoku` is a link, `#N/A` is a field, and a grid's blank may be `#`. */
const COMMENT =
  /^\s*(?:\/\/|#(?!\d+\W|\/[a-z]|[#\d]*\d[#\d]{3}|[#\d ]{8,}$|[A-Z/]+\d?[!?]?,|N\/A$|[A-Z/0]{3,6}[!?]$|[,;\t]))/;
/** The commonest row by far, which need not be tried as anything else. */
const PLAIN_ROW = /^[\d.](?: ?[\d.]){8}$/;
const COMMENT_NOTE = 'a line that starts with # or // is a comment, even if it holds a puzzle';
const REST_OF_LINK = 'this is the rest of the link above; join the two lines';
const UNKNOWN_LINK = 'a link that holds no puzzle that Deduce can read; open it, and copy the puzzle';
/** A line that only a program has. */
const PROGRAM =
  /^\s*(?:#include ?[<"]|(?:from \S+ )?import [\w{*].*|def \w+\(|(?:public |export )?(?:class|function|func|fn) \w+ ?[({:<])/;
/** A line that ends in a shortened link may stand for a puzzle, whatever is before it. */
const SHORTENED = /\b(?:tinyurl\.com|bit\.ly|t\.co|is\.gd|goo\.gl)\/\w+\W*$/;
/** Where a list or a log has its puzzle: after the line's number, or after a key such as `puzzle=`. */
const PLACE = /(?:^\d+[.):]? +(?=\S+(?: +\S+){0,2}$)|(?<!\S)(?:puzzle|grid|board)=)(\S+)/;
/** How many lines of words are kept, in case one is the header of a table. */
const MAX_ABOVE = 20;

/** Why a line that gave no puzzle is not mere words, if it is not. */
function problemIn(text: string): Problem | undefined {
  if (/^[\W\d]*\n\W*$/.test(text.replace(LINKS, '\n')) || SHORTENED.test(text)) return unsupported(UNKNOWN_LINK);
  const value = PLACE.exec(text)?.[1] ?? text.trim();
  if (NO_VALUE.test(value)) return noPuzzle(value);
  const isPiece = hasPiece(text.replace(/%2C|%5[BD]/gi, '')) || CELL_TAG.test(text);
  return isPiece ? malformed(`${quoted(text.trim())} has only part of a puzzle`) : undefined;
}

export class TextReader implements Document, BlockOutput {
  isProgram = false;
  private readonly output: Output;
  private readonly context: Context;
  /** Whether this is a whole input, which may have tables, and not a string within one. */
  private readonly isWhole: boolean;
  private readonly headings = new Headings();
  private readonly captions = new Captions();
  private readonly blocks = new Blocks(this);
  private readonly lists: Lists;
  private readonly iss = new IssLines((line) => this.takeLine(line));
  private table: Table | Inserts | undefined;
  /** The last lines of words. They are not counted until it is clear that no table starts with them. */
  private readonly above: Line[] = [];
  /** Rules that were stated since the last puzzle. If no other follows, they are that one's. */
  private rulesBelow: { kinds: Kind[]; line: number } | undefined;
  private piece = '';
  /** The line being read, the last that gave a puzzle or a field of one, and the last that ended in a broken link. */
  private line = 0;
  private lastFound = 0;
  private lastBroken = -1;
  /** Whether that link ended where its cells should start. */
  private lacksCells = false;

  constructor(output: Output, context: Context, isWhole: boolean) {
    [this.output, this.context, this.isWhole] = [output, context, isWhole];
    this.lists = new Lists(context, (statement) => this.takeStatement(statement));
  }

  get hasPuzzles(): boolean {
    return this.lastFound > 0;
  }

  /** For the fast path: the byte between a puzzle and its solution, 0 for bare puzzles, or -1 if no line may skip us. */
  plainDelimiter(): number {
    if (this.piece !== '' || !this.headings.isIdle() || this.above.length > 0 || this.lastBroken === this.line)
      return -1;
    return this.table?.plainDelimiter ?? (this.blocks.isIdle && !this.lists.isOpen && !this.iss.isOpen ? 0 : -1);
  }

  /** The lines up to this one have gone straight into the batch. */
  passPlain(line: number): void {
    this.lastFound = line;
  }

  take(piece: string, line: number, goesOn: boolean): void {
    const written = this.piece + piece;
    checkLength(written.length, 'a line of text');
    [this.piece, this.line] = [goesOn ? written : '', line];
    if (goesOn || this.table?.take(written, line) === true) return;
    this.endTable();
    const text = normalise(written).replace(/^(?: ?>)+ ?/, '');
    if (this.lists.isOpen) return this.lists.take(text, line);
    if (!this.iss.isOpen && PLAIN_ROW.test(text)) return this.blocks.add({ text, line, isGap: false, prefix: '' });
    this.isProgram ||= PROGRAM.test(text);
    const isComment = COMMENT.test(text);
    if (this.iss.take(text, line, isComment)) return;
    if (isComment) return this.takeComment(text, line);
    const mayBeRow = this.blocks.isIdle && !/^[\w .]{1,80}= ?[[({]/.test(text) && this.lastBroken < line - 1;
    this.table = Inserts.startingAt(text, this, this.context);
    if (this.isWhole && mayBeRow) this.table ??= startTable(written, this.above, this, this.context);
    if (this.table !== undefined) {
      this.blocks.flush();
      this.headings.forgetName();
      this.passOverWords();
      this.table.take(written, line);
    } else if (Lists.opens(text)) this.lists.take(text, line);
    else this.takeLine({ text, line });
  }

  end(): void {
    this.endTable();
    this.iss.flush();
    this.lists.end(this.isWhole);
    this.blocks.flush();
    this.closeCaptions();
    if (this.hasPuzzles && this.rulesBelow !== undefined) this.applyToLast(this.rulesBelow.kinds, this.rulesBelow.line);
    this.passOverWords();
  }

  endTable(): void {
    this.table?.end();
    this.table = undefined;
  }

  add(draft: Draft): void {
    this.passOverWords();
    if (draft.reading.status !== 'read' && draft.reading.statesRules === true) this.lastBroken = this.line;
    if (!isWeak(draft)) [this.lastFound, this.rulesBelow] = [this.line, undefined];
    if (draft.evidence !== 'weak') {
      this.closeCaptions(draft);
      this.headings.cover(draft);
    }
    this.output.add(draft);
  }

  takeWords(text: string, line: number, isBare: boolean = false): void {
    if (!this.isProgram || !text.includes(':')) this.captions.take(text, line);
    // A sentence may be wrapped.
    const kinds = isBare ? this.kindsOfBareList(line) : kindsInLine(text);
    const isWrapped = kinds.length === 0 && !this.isProgram && statesRule(`${this.above.at(-1)?.text} ${text}`);
    this.takeKinds(text, line, isWrapped ? [unreadRules(`the sentence at line ${line}`)] : kinds);
    if (this.above.push({ text, line }) > MAX_ABOVE) this.passOverWords();
  }

  /** Outside a program, a list of numbers that we cannot place may be a cage or a line. */
  private kindsOfBareList(line: number): Kind[] {
    return this.isProgram ? [] : [unreadRules(`the list at line ${line}`)];
  }

  private takeLine({ text, line }: Line): void {
    // A cell of a sheet, or a string that was printed, has its line breaks written out.
    const lines = text.includes('\\n') ? text.replace(/^[^"\\]*"|"[^"\\]*$/g, '').split('\\n') : [];
    const drafts = lines.length > 3 ? this.context.readValue(lines.join('\n'), line) : readLine(text, line);
    // A short word may as well be a row of a large grid.
    const mayBeRow = drafts.every(({ reading }) => (reading.unsure?.size ?? 9) <= 5) && kindsInLine(text).length === 0;
    const row = mayBeRow && !/:\/\/|\\N|^""$/.test(text) ? rowOf(text, line) : undefined;
    const spread = row?.isGap === false && drafts.length === 0 ? readSpread(row) : undefined;
    if (spread !== undefined) drafts.push(spread);
    if (this.isRestOfLink(text, line, drafts))
      return this.add({ line, reading: malformed(REST_OF_LINK), form: 'line' });
    if (row !== undefined && spread === undefined && (drafts.length === 0 || row.prefix === ''))
      return this.blocks.add(row);
    this.blocks.flush();
    this.lacksCells = /[=?]$/.test(text);
    for (const draft of drafts) this.add(draft);
    if (drafts.length > 0) return;
    if (text.replace(LINKS, '\n').endsWith('\n')) this.lastBroken = line;
    const problem = problemIn(text);
    if (problem === undefined || (this.isProgram && problem.message === UNKNOWN_LINK)) this.takeWords(text, line);
    else this.add({ line, reading: problem, form: 'line', evidence: 'weak' });
  }

  /** The rest of a link that was wrapped may look like a puzzle without its rules. */
  private isRestOfLink(text: string, line: number, drafts: Draft[]): boolean {
    if (this.lastBroken !== line - 1 || drafts.length === 0 || drafts.some(({ reading }) => reading.statesRules))
      return false;
    return /^\S{40}/.test(text) && (this.lacksCells || !/^[\d.]{81}(?![\d.])|:\/\//.test(text));
  }

  private closeCaptions(next?: Draft): void {
    for (const empty of this.isWhole ? this.captions.close(next) : []) this.output.add(empty);
  }

  private takeComment(text: string, line: number): void {
    this.blocks.flush();
    if (/[\d.]{81}/.test(text)) this.output.note(line, COMMENT_NOTE);
    // Within a function, a comment speaks of the code.
    if (this.isProgram && /^\s/.test(text) && !/sudoku/i.test(text)) return;
    // A comment that lists cells is more often a solver's log than a rule.
    this.headings.take(
      this.isProgram ? text.replace('#', '//') : text,
      /r\dc\d/i.test(text) ? [] : kindsInLine(text.replace(/^[\s#/]+/, '')),
    );
  }

  /** A field that states rules is for the puzzle just above it, if that has none yet, and otherwise for those below. */
  private takeKinds(text: string, line: number, kinds: Kind[]): void {
    const isBelow = kinds.length > 0 && this.hasPuzzles && line - this.lastFound <= 1;
    if (isBelow && (!this.headings.isSet() || /^\s/.test(text))) return this.applyToLast(kinds, line);
    if (kinds.length > 0 && !/r\dc\d/i.test(text.split(':')[0])) this.rulesBelow = { kinds, line };
    this.headings.take(text, kinds);
  }

  private applyToLast(kinds: Kind[], line: number): void {
    const last = this.output.last();
    this.lastFound = line;
    if (last !== undefined) addKinds(last, kinds);
    else this.output.add({ line, reading: unreadRules('this line, below a puzzle,'), form: 'value' });
  }

  private passOverWords(): void {
    if (this.above.length === 0) return;
    const unread = this.above.findLast(({ text }) => !isPlainTitle(text));
    this.output.passOver(this.above[0].line, this.above.splice(0).length, unread && `line ${unread.line}`);
  }

  /** A statement gives puzzles, rules for the puzzles around it, a row of a grid, or nothing. */
  private takeStatement({ drafts, kinds: named, row, lines, isData, isBare }: Statement): void {
    if (row !== undefined) return this.blocks.add(row);
    const kinds = isBare && drafts.length === 0 ? this.kindsOfBareList(lines[0].line) : named;
    if (drafts.length + kinds.length === 0 && !isData) return lines.forEach((line) => this.takeLine(line));
    this.blocks.flush();
    for (const draft of drafts) this.add(draft);
    const last = this.output.last();
    if (kinds.length > 0) this.headings.take('', kinds);
    if (kinds.length > 0 && last !== undefined) addKinds(last, kinds);
    if (drafts.length === 0) this.output.passOver(lines[0].line, lines.length, `line ${lines[0].line}`);
  }
}

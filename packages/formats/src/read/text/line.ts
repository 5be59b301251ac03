// The puzzles that stand on one line, whatever words are around them.
import { CELL_COUNT } from '../../batch.ts';
import { malformed, type Problem, type Reading } from '../../entry.ts';
import { unescaped } from '../../link.ts';
import { quoted } from '../../printable.ts';
import { isGridWord, readCells, readWord } from '../cells/grid.ts';
import { NO_VALUE } from '../cells/signs.ts';
import { addKinds, type Draft } from '../draft.ts';
import { kindsInLabel, kindsInLine, listsCells, unreadRules } from '../kinds.ts';
import { labelOfName, nameIn, SOLVED_WORD } from '../names.ts';
import { NOTATIONS } from '../notations/table.ts';
import { readRecord } from '../records/record.ts';
import type { Field } from '../records/roles.ts';
import { branch, scalar } from '../records/tree.ts';
import { isFull } from '../solutions.ts';

export const LINKS =
  /(?:\bhttps?:\/\/|file:\/\/|\bwww\.|#\/(?:sudoku|analyse)|\b(?:sudoku(?:pad|maker)\.app|f-puzzles\.com)\/)[^\s"<>]*/g;
const IN_LINK = NOTATIONS.flatMap(({ inLink }) => inLink ?? []);
const IN_TEXT = NOTATIONS.flatMap(({ inText }) =>
  inText ? { ...inText, all: new RegExp(inText.pattern.source, `g${inText.pattern.flags}`) } : [],
);
/** What a grid cannot hold. A `#` before a letter starts a comment. */
const WORD = /(?:[^\s,;:|"'`“”‘’()[\]{}<>=\\#]|#(?![A-Za-z]))+/g;
/** Stands for a puzzle in what is left of its line. */
const MARK = '\n';

/** The problem with a word such as NULL where a puzzle is due. */
export function noPuzzle(word: string): Problem {
  return malformed(`${quoted(word)} stands in the place of a puzzle`);
}

/** A link without what a mail filter or a search engine has wrapped it in. */
function unwrapped(link: string): string {
  const inner = /[?&]\w{1,20}=(https?(?::|%3A)[^&]*)/i.exec(link.split('#')[0])?.[1];
  return inner === undefined ? link : unescaped(inner);
}

function readLink(written: string, after: string): Reading | undefined {
  const link = unwrapped(unwrapped(written.replace(/(?<![),;'`\]])[),;'`\]]+\.?$/, '').replace(/\]\(.*/, '')));
  for (const { pattern, read } of IN_LINK) {
    // Where a plus of a packed string has become a space, the link goes on after it.
    const rest = /N4Ig|[/=](?:scl|ctc)/.test(link) ? (/^(?: {1,3}[\dA-Za-z+/%=-]+)+/.exec(after)?.[0] ?? '') : '';
    const reading = pattern.test(link) ? read(link) : undefined;
    if (reading?.status === 'read' || reading?.isAddress) return reading;
    if (reading !== undefined) return { ...((rest && read(link + rest)) || reading), statesRules: true };
  }
  return undefined;
}

/** What a word is without Markdown's emphasis, and the stop of a sentence that it ends. */
function trimmed(word: string, isInSentence: boolean): string {
  const bare = word.length > CELL_COUNT ? word.replace(/^(\*\*|__|~~|\*|_)(.{81})\1$/, '$2') : word;
  return isInSentence && bare.length === CELL_COUNT + 1 ? bare.replace(/[.!?]$/, '') : bare;
}

/** Takes a label and a variant from the words around the one puzzle of a line. */
function describe(draft: Draft, rest: string): void {
  const [before, ...after] = rest.split(MARK);
  const word = before.trim().split(/\s/).at(-1)!;
  if (isFull(draft.reading) && NO_VALUE.test(word)) draft.reading = noPuzzle(word);
  const name = before.includes('\\') ? undefined : nameIn(before);
  const remarks = after
    .join()
    .split(/[,\t|]/)
    .filter((field) => /^["'#/;:( -]{0,4}(?:\p{L}|(?<=#)\d)[^=]*$/u.test(field.trim()));
  if (/[:=]\W*$/.test(before) || SOLVED_WORD.test(before)) draft.name = name;
  draft.label = labelOfName(name) ?? (remarks.length > 0 ? nameIn(remarks[0]) : undefined);
  const named = /[:=]/.test(after[0]) ? kindsInLine(after[0]).filter((kind) => typeof kind === 'string') : [];
  addKinds(draft, named);
  for (const words of [name ?? '', ...remarks]) if (/\p{L}{4}/u.test(words)) addKinds(draft, kindsInLabel(words));
}

/** Whether 81 characters are the cells. Spaces may be the blanks, unless they only set apart a row's candidates. */
function isBare(text: string): boolean {
  return /^[\d.]+$/.test(text) || (/^[1-9 ]+$/.test(text) && ![1, 9].includes(text.trim().split(/ +/).length));
}

/** None if it is words, or a row of a grid. */
export function readLine(text: string, line: number): Draft[] {
  if (text.length === CELL_COUNT && isBare(text))
    return [{ line, reading: readCells(text.replaceAll(' ', '.')), form: 'line', evidence: 'strong' }];
  const found: { word: string; reading: Reading }[] = [];
  const claim = (word: string, reading: Reading | undefined): string =>
    reading === undefined ? word : (found.push({ word, reading }), MARK);
  let rest = text.replace(LINKS, (link, at: number) =>
    claim(link, readLink(link, text.slice(at + link.length, at + 99_999))) === MARK ? MARK : ' ',
  );
  for (const { all, read } of IN_TEXT) {
    rest = rest.replace(all, (word) => {
      const reading = read(word);
      return claim(word, reading?.status === 'malformed' ? { ...reading, statesRules: true } : reading);
    });
  }
  rest = rest.replace(WORD, (written, at: number) => {
    if (written.length < 5) return written;
    const word = trimmed(written, /\p{L}{2}\W* $/u.test(rest.slice(Math.max(at - 6, 0), at)));
    return isGridWord(word) ? claim(word, readWord(word)) : written;
  });
  const isAlone = rest.trim() === '';
  const fields = found.map(({ word, reading }, at): Field => {
    const drafts: Draft[] = [{ line, reading, form: 'line', evidence: isAlone ? 'strong' : undefined }];
    return { key: `${at + 1}`, node: scalar('word', '', line, word), drafts };
  });
  const isRecord = fields.length > 1 && fields.length <= 8;
  const drafts = isRecord ? readRecord(branch('tuple', '', line), fields, {}) : fields.flatMap((field) => field.drafts);
  if (drafts.length === 1 && !isAlone) describe(drafts[0], rest);
  if (drafts.length > 0 && listsCells(rest))
    for (const draft of drafts) addKinds(draft, [unreadRules('the list of numbers on its line')]);
  return drafts;
}

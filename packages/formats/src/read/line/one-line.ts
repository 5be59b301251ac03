import { CELL_COUNT, CLASSIC } from '@deduce/core/sudoku';
import type { Reading } from '../../entry.ts';
import { unescaped } from '../../link.ts';
import { cellIn, readCellList, readPair, readUnlike, withoutRowEnds } from '../cells/field.ts';
import { isRegionMap, withRegions } from '../cells/jigsaw.ts';
import { looksLikeCellList, looksLikeGrid, MORE_THAN_A_ROW, resemblesSudoku } from '../cells/likeness.ts';
import { cellShare, ownBlank } from '../cells/signs.ts';
import type { Find } from '../find.ts';
import { labelOfName, nameIn } from '../names.ts';
import { bareGrid, builds, withStated } from '../solutions.ts';
import { underNames, variantsInTitle } from '../variants.ts';
import { readKiller } from './killers.ts';
import { LINK, linksIn, readLink } from './links.ts';
import { readRemains } from './remains.ts';

/** A comma ends a word, unless it is the decimal comma of a rounded number. So does an escape such as `\n`. */
const WORD = /(?<!\d)\d,\d{1,20}E\+\d+|\\[nrt]?|[^\s,;:|"'=#()[\]{}<>`/\\]+/gi;
/** No grid has fewer cells. */
const MIN_WORD = 16;

function hasNoBlank(word: string): boolean {
  return (!/[.0xX*_-]/.test(word) && ownBlank(word) === undefined) || /E\+?\d\d$/i.test(word);
}

/** A word without the emphasis around it, or the stop that ends its sentence. */
function withoutStop(word: string, isInSentence: boolean): string {
  if (word.length <= CELL_COUNT || word.length > CELL_COUNT + 5) return word;
  const [, , cells, stop] = /^([*_~]{0,2})([^*_~]{81}|.{81})\1([.!?]?)$/.exec(word) ?? [];
  if (cells === undefined) return word;
  return stop === '' || isInSentence || !cells.includes(stop) ? cells : word;
}

/** The words of a line that were meant as whole grids. */
export function gridWords(line: string): string[] {
  if (line.length < MIN_WORD && !line.includes('E')) return [];
  const words = line.match(WORD) ?? [];
  const isInSentence = /^\p{L}+$/u.test(words[0] ?? '') && !/["=,\t]\s?[\d.]{82}/.test(line);
  // Beside its map, a jigsaw is known by its length, however few its givens.
  const map = words.length > 1 && words.length < 9 ? words.find(isRegionMap) : undefined;
  const isGrid = (word: string): boolean =>
    (word.length === map?.length && cellShare(word) > 0.6) || looksLikeGrid(word, words.length === 1);
  const grids = words.map((word) => withoutStop(word, isInSentence)).filter(isGrid);
  return grids.length === 1 && words.length > 1 && grids[0] === map && map.length < CELL_COUNT ? [] : grids;
}

/** Grids on one line are puzzles, except that a full grid is the solution of the puzzle beside it. */
function readWords(words: string[]): Reading[] {
  const map = words.length > 1 ? words.find(isRegionMap) : undefined;
  if (map !== undefined && words.some((word) => word !== map))
    return readWords(words.filter((word) => word !== map)).map((each) => withRegions(each, map));
  // A stray space or comma cuts one puzzle into two words, which are not two puzzles.
  if (
    words.length === 2 &&
    words[0].length > 20 &&
    words.join('').length <= CELL_COUNT + 1 &&
    words[0].length !== words[1].length
  )
    return [readPair(words[0])];
  if (words.length === 2 && hasNoBlank(words[0]) && !hasNoBlank(words[1])) return [readPair(words[1], words[0])];
  const readings: Reading[] = [];
  for (let index = 0; index < words.length; index++) {
    const isPair = index + 1 < words.length && hasNoBlank(words[index + 1]);
    readings.push(readPair(words[index], isPair ? words[++index] : ''));
  }
  return readings;
}

/** 81 columns, or 162 with the solution. Labels before and after them are left out. */
function readColumns(fields: string[]): Reading | undefined {
  if (fields.length < MORE_THAN_A_ROW) return undefined;
  const all = fields.map(cellIn);
  const isCell = (cell: string): boolean => cell.length <= 1 || /^(?:-1|None|null|NaN)$/.test(cell);
  const cells = all.slice(all.findIndex(isCell), all.findLastIndex(isCell) + 1);
  if (cells.indexOf('') === cells.length - 1 && cells.length % CELL_COUNT === 1) cells.pop();
  if (cells.length < MORE_THAN_A_ROW || !looksLikeCellList(cells)) return undefined;
  if (cells.length !== 2 * CELL_COUNT) return readCellList(cells);
  return readCellList(cells.slice(0, CELL_COUNT), cells.slice(CELL_COUNT));
}

/** A puzzle that is all of its line, whose blank is a sign that parts words elsewhere, such as a space or `#`. */
export function readWholeLine(line: string): Reading | undefined {
  const blank = line.length === CELL_COUNT ? ownBlank(line) : undefined;
  if (blank === undefined) return undefined;
  // A row of pencil marks has nine groups of digits; a puzzle with spaces for blanks has more.
  const isSpaced = / {2}/.test(line) && !/\d{3} +\d{3} +\d{3}/.test(line) && line.trim().split(/ +/).length > 10;
  return (blank === ' ' ? isSpaced : /[#=:/]/.test(blank) && resemblesSudoku(line)) ? readPair(line) : undefined;
}

/** A puzzle whose cells, or rows, are set apart on one line. Words may stand before and after it. */
function readSpread(line: string): Reading | undefined {
  const text = line
    .replace(/^\W{0,4}\p{L}{2}[^:=,;]{0,40}[:=]|\s(?:#\s|\/\/).*|["']/gu, '')
    .replace(/\\n|<br ?\/?>/g, ' ');
  const joined = withoutRowEnds(text.replace(/[\s,;]/g, ''));
  if (joined.length === CELL_COUNT && /^[\d.]+$/.test(joined) && !/,,|;;|\t\t|^[1-9\s,;]+$/.test(text))
    return readPair(joined);
  for (const delimiter of [',', ';', '\t', '|']) {
    const reading = readColumns(text.split(delimiter));
    if (reading !== undefined) return reading;
  }
  const words = text.split(/[\s,;:=|/()[\]{}]+/).filter((word) => word !== '');
  const isCells = (word: string): boolean => word.length === 1 || cellShare(word) > 0.6 || word === 'None';
  const kept = words.slice(words.findIndex(isCells), words.findLastIndex(isCells) + 1);
  if (kept.length >= MORE_THAN_A_ROW && kept.join('').length !== CELL_COUNT && looksLikeCellList(kept))
    return readCellList(kept);
  const groups = ownBlank(kept.join('')) === '+' ? kept : kept.flatMap((word) => word.split('+')).filter(Boolean);
  const cells = groups.join('');
  const isEven = groups.filter((group) => group.length % 3 === 0).length > groups.length * 0.7;
  if (groups.length >= MORE_THAN_A_ROW)
    return looksLikeCellList(Array.from(cells)) && cells.length < groups.length + 9 ? readPair(cells) : undefined;
  // Candidates have no blanks, and the row of a larger grid has short groups.
  const isGrid = /[^1-9]/.test(cells) || (cells.length === CELL_COUNT && groups.length === 9 && resemblesSudoku(cells));
  return isEven && isGrid && cells.length > 36 && looksLikeGrid(cells) ? readPair(cells) : undefined;
}

/** What may be a small puzzle with faults: a word among others, or cells that are set apart. */
function readFaulty(line: string): Reading[] {
  const words = line.length > MIN_WORD && line.length < 300 ? (line.match(WORD) ?? []) : [];
  const grids = words.length >= MORE_THAN_A_ROW ? [words] : words.length > 1 ? words : [];
  return grids.flatMap((cells) => (cells.length >= MIN_WORD - 2 && readUnlike(cells)) || []);
}

/** Takes a label and a variant from the words around the one puzzle of a line. */
function describe(find: Find, line: string, grids: string[]): void {
  const [before, ...after] = grids.reduce((text, grid) => text.replace(grid, '\n'), line).split('\n');
  const fields = after
    .join(',')
    .split(/[,\t|]/)
    .map((field) => field.trim());
  const name = before.includes('\\') ? undefined : nameIn(before);
  if (/[:=]\W*$/.test(before)) find.name = name;
  const trailing = fields.find((field) => /^["'#/;:( -]{0,4}(?:\p{L}|(?<=#)\d)[^=]*$/u.test(field));
  find.label = labelOfName(name) ?? (trailing && nameIn(trailing));
  const names = [before, ...fields].flatMap((field) => (field.length > 4 ? variantsInTitle(nameIn(field) ?? '') : []));
  find.reading = underNames(find.reading, names);
}

/** The word beside a link that is its solution: it has a digit for each of its cells. */
function solutionBeside([reading, ...others]: Reading[], rest: string): string | undefined {
  if (reading?.status !== 'read' || others.length > 0) return undefined;
  return rest.match(WORD)?.find((word) => word.length === reading.position.givens.length && /^[1-9A-G]+$/.test(word));
}

/** The puzzles on a line, whatever text is around them. None if it is a title, or only a row of a grid. */
export function readLine(text: string, line: number): Find[] {
  const killer = text.includes('bd=') ? undefined : readKiller(text);
  const links = killer === undefined ? linksIn(text) : [killer.word];
  const linked = killer === undefined ? links.flatMap(readLink) : [killer.reading];
  let rest = links.length === 1 ? text.replace(links[0], ' ') : text.replace(LINK, ' ');
  // A link that holds no puzzle as a word may have a list of cells in its query.
  if (linked.length === 0 && (/%2c/i.test(text) || links.some((link) => link.includes(','))))
    rest = unescaped(text).replace(/^[^=,]*=|[[\]]/g, '');
  const solution = solutionBeside(linked, rest);
  if (solution !== undefined)
    [linked[0], rest] = [withStated(linked[0], readPair(solution)), rest.replace(solution, ' ')];
  const words = gridWords(rest);
  const readings = readWords(words);
  const spread = words.length === 0 && rest.length >= MORE_THAN_A_ROW ? readSpread(rest) : undefined;
  if (spread !== undefined) readings.push(spread);
  const remains =
    spread === undefined ? readRemains(words.reduce((left, word) => left.replace(word, ' and '), rest)) : undefined;
  if (remains !== undefined) readings.push(remains);
  if (readings.length + links.length === 0) readings.push(...readFaulty(rest));
  const finds = readings.map((reading): Find => ({ line, reading, form: 'line' }));
  const own = finds[0]?.reading.status === 'read' ? finds[0].reading.position.givens : undefined;
  for (const reading of linked) {
    const find: Find = { line, reading, form: 'line' };
    const grid = reading.status === 'read' && reading.position.variant === CLASSIC ? bareGrid(find) : undefined;
    // A puzzle and a link to it are one puzzle.
    if (own === undefined || grid === undefined || !builds(own, grid) || !builds(grid, own)) finds.push(find);
  }
  if (finds.length === 1 && spread === undefined && words[0] !== text)
    describe(finds[0], text, [...words, ...links, ...(solution === undefined ? [] : [solution])].slice(0, 4));
  return finds;
}

// One object, element or row of a table: which of its fields is the puzzle, and what the others say of it.
import { BLANK } from '@deduce/core/sudoku';
import { malformed, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { withRegions } from '../cells/jigsaw.ts';
import { type Find, isWeak } from '../find.ts';
import { type Kind, kindsInField, kindsInLabel, statesRule, unreadRules } from '../kinds.ts';
import {
  ASIDE_NAME,
  GRID_NAME,
  LABEL_NAMES,
  labelOfName,
  MAP_NAME,
  PUZZLE_NAME,
  SIZE_NAME,
  SOLUTION_NAME,
  stemOf,
} from '../names.ts';
import type { ReadOptions } from '../options.ts';
import { builds, fits, isFull, isSound, withoutSolution, withSolution } from '../solutions.ts';
import { isScalar, leavesOf, type Node } from './tree.ts';

/** A value of a record, and what was found in it. One without a name goes by its number. */
export interface Field {
  key: string;
  node: Node;
  finds: Find[];
}

/** The keys that hold the puzzle and the solution in the other records of a list. */
export interface Known {
  puzzles: Set<string>;
  solutions: Set<string>;
}

export interface Roles {
  puzzles: Field[];
  answers: Field[];
  maps: Field[];
}

const NOTHING_KNOWN: Known = { puzzles: new Set(), solutions: new Set() };
const REMARK_NAME = /^$|name|title|label|desc|comment|note|author|source/i;
const PROSE = /(?:\p{L}{2,20}[ ,.]{1,3}){5}/u;
const CELL_NAME = /r\d{1,2}c\d|\b[a-i][1-9][ ,-]{1,2}[a-i][1-9]\b/i;

function isSure(find: Find): boolean {
  return !isWeak(find) && find.reading.isAddress !== true;
}

function isAnswerName({ key, node }: Field): boolean {
  // `solutions: 1` and `solved: true` are findings.
  return SOLUTION_NAME.test(key) && !(/[sd]$/.test(key) && /^(?:\d{1,7}|true|false)$/i.test(node.text));
}

/** Whether a field holds full grids, or one with a slip. */
function isSolved({ node, finds }: Field): boolean {
  return finds.every(({ reading }) => isFull(reading)) || /^[1-9]{60,}$/.test(node.text);
}

/** Whether one field only repeats the puzzle of another, perhaps partly solved or without its rules. */
function repeats(one: Field, other: Field, isLater: boolean): boolean {
  const [own, start] = [one, other].map(({ finds }) => (finds.length === 1 ? finds[0].reading : undefined));
  if (own?.status !== 'read' || start?.status !== 'read' || !builds(own.position.givens, start.position.givens))
    return false;
  if (one.node.name !== '' && stemOf(one.key) === stemOf(other.key)) return false;
  if (!builds(start.position.givens, own.position.givens))
    return own.statesRules !== true && isSound(own.position.givens, start.position);
  return own.statesRules === true ? false : start.statesRules === true || isLater;
}

/** Where most fields are puzzles, as under dates or names, so is one with no grid that is empty or lies among them. */
function withGaps(puzzles: Field[], fields: Field[]): Field[] {
  const [held, first, last] = [new Set(puzzles), fields.indexOf(puzzles[0]), fields.indexOf(puzzles.at(-1)!)];
  const isGap = ({ key, node, finds }: Field, at: number): boolean =>
    finds.length === 0 && !REMARK_NAME.test(key) && ((at > first && at < last) || (isScalar(node) && isEmpty(node)));
  return fields.filter((field, at) => held.has(field) || (field.node.name !== '' && isGap(field, at)));
}

/** Tells the fields apart: by what the caller and the other records say, then by what they hold, and last by name. */
export function rolesOf(fields: Field[], known: Known, { puzzleField, solutionField }: ReadOptions): Roles {
  const isAnswer = (field: Field): boolean =>
    field.key !== puzzleField &&
    (solutionField === undefined ? known.solutions.has(field.key) || isAnswerName(field) : field.key === solutionField);
  const answers = fields.filter(isAnswer);
  const others = fields.filter((field) => !answers.includes(field));
  const holders = others.filter(({ finds }) => finds.some(isSure));
  const maps = holders.filter(({ key, finds }) => finds.every(({ reading }) => reading.map) && !known.puzzles.has(key));
  const isNamed = ({ key }: Field): boolean => known.puzzles.has(key) || PUZZLE_NAME.test(key);
  const open = new Set(holders.filter((field) => !maps.includes(field) && (isNamed(field) || !isSolved(field))));
  // Among `p1`, `p2` and `p3`, each holds a puzzle.
  const stems = new Set([...open].map(({ node }) => stemOf(node.name)));
  const isAlike = ({ node: { name } }: Field): boolean => stemOf(name) !== '' && stems.has(stemOf(name));
  const hasNamed = [...open].some(isNamed);
  const isQuoting = (field: Field): boolean => hasNamed && !isNamed(field) && PROSE.test(field.node.text);
  let puzzles = others.filter(
    (field) =>
      (open.has(field) && !isQuoting(field)) || known.puzzles.has(field.key) || (!open.has(field) && isAlike(field)),
  );
  const solved = holders.filter((field) => !open.has(field) && !maps.includes(field) && !puzzles.includes(field));
  if (puzzleField !== undefined) {
    const named = fields.filter(({ key }) => key === puzzleField);
    puzzles = named.length > 0 ? named : puzzles.filter(({ finds }) => finds.some(({ isOfRecord }) => isOfRecord));
  } else if (puzzles.length === 0 && known.puzzles.size === 0) {
    const doubted = others.filter(
      ({ key, finds }) => (PUZZLE_NAME.test(key) || GRID_NAME.test(key)) && finds.some(({ reading }) => reading.doubt),
    );
    const linked = others.filter(({ finds }) => finds.some(({ reading }) => reading.isAddress));
    puzzles =
      [doubted, linked, solved].find(({ length }) => length > 0) ??
      answers.filter(({ finds }) => finds.some(isSure)).slice(0, 1);
  } else if (puzzles.length > 1 && puzzles.length <= 8) {
    puzzles = puzzles.filter(
      (one, at, all) => !all.some((other, place) => place !== at && repeats(one, other, at > place)),
    );
    if (solutionField !== undefined) puzzles = [puzzles.find(isNamed) ?? puzzles[0]];
  }
  if (puzzleField === undefined && puzzles.length > 1 && 2 * puzzles.length > others.length)
    puzzles = withGaps(puzzles, others);
  const stated = solutionField === undefined ? [...answers, ...solved] : answers;
  return { puzzles, answers: stated.filter((field) => !puzzles.includes(field)), maps };
}

function titleOf({ key, node }: Field): string {
  return node.name !== '' ? `the field ${quoted(key)}` : key === '' ? 'the item' : `field ${key}`;
}

function isEmpty({ text, items }: Node): boolean {
  return /^(?:null|)$/.test(text.trim()) && items.length === 0;
}

/** Why a field that should hold a grid does not. */
function emptiness(field: Field): string {
  const { node } = field;
  if (isEmpty(node)) return `${titleOf(field)} is empty`;
  return `${titleOf(field)} holds no grid${isScalar(node) ? `, but ${quoted(node.text)}` : ''}`;
}

/** What a field says of the rules. A list of numbers or cells that is `isBeside` a grid may state some. */
function kindsIn(node: Node, isBeside: boolean): Kind[] {
  const { name, text, items } = node;
  if (name === 'hints' || (ASIDE_NAME.test(name) && !(isScalar(node) && /^notes\W*\p{L}/iu.test(name + text))))
    return [];
  const leaves = isScalar(node) ? [text] : leavesOf(node, 50);
  const stated = name === '' ? [] : kindsInField(name, leaves.join(' '));
  if (stated.length > 0) return stated;
  const unread = (): Kind[] =>
    isBeside ? [unreadRules(name === '' ? 'a list beside it' : `the field ${quoted(name)}`)] : [];
  if (isScalar(node)) {
    const isData = /^\s*[[{].*\d|^\S{81}$/s.test(text) || (CELL_NAME.test(text) && !PROSE.test(text));
    if ((isData && !/^\w+:\/\//.test(text)) || (CELL_NAME.test(name) && text !== '')) return unread();
    if (statesRule(text)) return [unreadRules(`the field ${quoted(name)}`)];
    return text.length > 3 && REMARK_NAME.test(name) ? kindsInLabel(text) : [];
  }
  const numbers = leaves.filter((leaf) => /^(?:\d+|[a-i][1-9])$/i.test(leaf)).length;
  // A map from letters or numbers is a list too, and so are elements of one name.
  const isKeyed = items.length > 2 && items.every((item) => /^\w\d?$/.test(item.name) || item.name === items[0].name);
  const isList = node.kind === 'list' || node.kind === 'tuple' || isKeyed;
  if (isList && numbers >= (name === '' ? 4 : SIZE_NAME.test(name) ? 3 : 1)) return unread();
  return items.slice(0, 50).flatMap((item) => kindsIn(item, isBeside));
}

/** A map may be one of several rules in a list, of which the others still count. */
function withoutMaps(node: Node): Node {
  return { ...node, items: MAP_NAME.test(node.name) ? [] : node.items.map(withoutMaps) };
}

/** Gives each puzzle its solution: a lone puzzle has them all, lists of one length are matched, and others must fit. */
function solve(readings: Reading[], answers: Field[]): Reading[] {
  const all = answers.flatMap(({ finds }) => finds);
  if (readings.length === 1)
    return [
      answers.reduce((own, field) => {
        // An answer in words may draw several grids on its way.
        const last = field.finds.findLast(({ reading }) => isFull(reading)) ?? field.finds.at(-1);
        if (last === undefined) return withoutSolution(own, emptiness(field));
        const finds = isScalar(field.node) ? [last] : field.finds;
        return finds.reduce(
          (each, { reading }) => withSolution(each, reading, field.node.name === '' ? undefined : titleOf(field)),
          own,
        );
      }, readings[0]),
    ];
  const lists = [...answers.map(({ finds }) => finds), ...(answers.length > 1 ? [all] : [])].filter(
    ({ length }) => length === readings.length,
  );
  if (lists.length > 0)
    return readings.map((own, at) => lists.reduce((each, list) => withSolution(each, list[at].reading), own));
  return readings.map((own, at) => {
    const answer = all.slice(Math.max(at - 50, 0), at + 50).find(({ reading }) => fits(reading, own));
    return answer === undefined
      ? withoutSolution(own, `${titleOf(answers[0])} has none that fits it`)
      : withSolution(own, answer.reading);
  });
}

/** The puzzles of a record, each with its solution, its map, its label and what the other fields say of its rules. */
export function findsOf(record: Node, fields: Field[], { puzzles, answers, maps }: Roles, known: Known): Find[] {
  if (puzzles.length === 0) {
    const named = fields.find(
      ({ key, node }) =>
        PUZZLE_NAME.test(key) &&
        (node.kind === 'text' || (!key.endsWith('s') && /^(?:\d|true|false|null)/.test(node.text))),
    );
    if (named === undefined) return fields.flatMap(({ finds }) => finds);
    return [
      {
        line: record.line,
        reading: named.finds[0]?.reading ?? malformed(emptiness(named)),
        form: 'value',
        isStray: true,
        isMeant: true,
      },
    ];
  }
  const held = puzzles.flatMap((field): Find[] => {
    const { node } = field;
    const finds: Find[] =
      field.finds.length > 0 ? field.finds : [{ line: node.line, reading: malformed(emptiness(field)), form: 'value' }];
    const label =
      record.kind === 'element' ||
      finds.length > 1 ||
      (known.puzzles.size > 0 && puzzles.length === 1 && fields.length > 1)
        ? undefined
        : labelOfName(node.name);
    const kinds = node.name.length > 3 && !PUZZLE_NAME.test(node.name) ? kindsInLabel(node.name) : [];
    return finds.map((find) => ({
      ...find,
      isStray: false,
      isMeant: true,
      label: find.label ?? (label || undefined),
      kinds: [...(find.kinds ?? []), ...kinds],
    }));
  });
  // What is left of a damaged notation may look like a puzzle without its rules.
  const damaged = held.find(({ reading }) => reading.status === 'malformed' && reading.statesRules === true);
  const finds =
    damaged !== undefined && held.length <= 3 && fields.every(({ node }) => isScalar(node)) ? [damaged] : held;

  let readings = finds.map(({ reading }) => reading);
  for (const { finds: own } of maps)
    readings = readings.map((each, at) => withRegions(each, own[own.length === finds.length ? at : 0].reading.map!));
  if (answers.length > 0) readings = solve(readings, answers);
  const placed = new Set([...puzzles, ...answers, ...maps]);
  const rest = fields.filter((field) => !placed.has(field) && !field.finds.some(isSure));
  const isBeside = puzzles.some((field) => field.finds.length === 1);
  const besideMaps = maps
    .filter(({ node }) => node.items.some(({ kind }) => kind === 'record'))
    .map(({ node }) => withoutMaps(node));
  const kinds = [...rest.map(({ node }) => node), ...besideMaps].flatMap((node) => kindsIn(node, isBeside));
  const prose = rest.find(({ key, node }) => PROSE.test(node.text) && !ASIDE_NAME.test(key));
  const size = Number(rest.find(({ key }) => SIZE_NAME.test(key))?.node.text);
  const labels =
    finds.length === 1
      ? LABEL_NAMES.map((name) => rest.find(({ key, node }) => node.text !== '' && name.test(key)))
      : [];
  finds.forEach((find, at) => {
    const reading = readings[at];
    const lacks =
      answers.length === 0 &&
      known.solutions.size > 0 &&
      reading.status === 'read' &&
      reading.solution === undefined &&
      reading.position.givens.includes(BLANK);
    find.reading = lacks
      ? withoutSolution(reading, `the record has no field ${quoted([...known.solutions][0])}`)
      : reading;
    if (reading.doubt?.size === size) find.reading = { ...find.reading, doubt: undefined };
    find.kinds!.push(...kinds);
    find.unread ??= prose && titleOf(prose);
    if (find.isOfRecord === true) return;
    find.label = labels.find(Boolean)?.node.text.replace(/^'(?!.*'$)/, '') ?? find.label;
    if (finds.length === 1 && record.kind !== 'tuple') Object.assign(find, { line: record.line, isOfRecord: true });
    if (answers.length > 0) find.form = 'value';
  });
  return finds;
}

/** The puzzles of a record that has no siblings. */
export function readRecord(record: Node, fields: Field[], options: ReadOptions): Find[] {
  return findsOf(record, fields, rolesOf(fields, NOTHING_KNOWN, options), NOTHING_KNOWN);
}

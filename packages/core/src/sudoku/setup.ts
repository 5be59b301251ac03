// A setup is one line that holds a whole puzzle. A classic one is its 81 cells. Any other is parts between slashes:
//   sudoku4/title:Two%20cages/diagonal:rising/cage:r1c1r1c2:3/cage:r4c3r4c4/givens:0000-0010-0000-2000
// It needs no quoting in a shell, a CSV field or a link. A line with rules or regions may leave out its givens. We
// always write them, and last, so that a reader who insists on them can tell a line that was cut short.
import { failure, type Result, success } from '../result.ts';
import { counted } from '../words.ts';
import { BLANK, symbolOf } from './digit.ts';
import { makeGrid, parseGrid } from './grid.ts';
import type { Puzzle } from './puzzle.ts';
import { faultOf } from './fault.ts';
import { type Field, type Spelling, SPELLINGS } from './fields.ts';
import type { Rule } from './rule.ts';
import { isRuleType, kindOf, ruleSuggestion } from './rules/lookup.ts';
import { MAX_SIZE, MIN_SIZE, Square } from './square.ts';
import { type About, boxRegions, CLASSIC, isClassic, type Variant } from './variant.ts';

const TEXTS = [
  'title',
  'author',
  'prose',
  'unread',
  'lacks',
  'tints',
  'drawings',
  'fog',
  'hidden',
  'solution',
] as const;

const CUT_SHORT = 'the line stops before its givens';

/** What is wrong with one part of a setup. */
class Damage extends Error {}

function shown(text: string): string {
  return JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}...` : text);
}

function makeText(text: string): string {
  const escaped = encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
  return escaped.replace(/[!'()*~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function parseText(name: string, text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Damage(`the ${name} has a damaged % escape`);
  }
}

/** A number from 0 to the size for each cell, with a hyphen between the rows. */
function makeRows(values: ArrayLike<number>, size: number): string {
  let text = '';
  for (let cell = 0; cell < size * size; cell++)
    text += (cell > 0 && cell % size === 0 ? '-' : '') + (values[cell] === BLANK ? '0' : symbolOf(values[cell]));
  return text;
}

function parseRows(name: string, text: string, { size, digits }: Square): number[] {
  const symbols = `0${digits.map(symbolOf).join('')}`;
  const rows = text.split('-');
  if (rows.length !== size) throw new Damage(`the ${name} have ${counted(rows.length, 'row')}, need ${size}`);
  return rows.flatMap((row, index) => {
    if (row.length !== size) throw new Damage(`row ${index + 1} of the ${name} has ${row.length} cells, need ${size}`);
    return Array.from(row, (symbol, column) => {
      if (symbols.includes(symbol)) return symbols.indexOf(symbol);
      throw new Damage(`${shown(symbol)} at r${index + 1}c${column + 1} of the ${name} is not one of ${symbols}`);
    });
  });
}

export function fieldsOf(type: Rule['type']): { name: string; isOptional: boolean; spelling: Spelling<unknown> }[] {
  return kindOf({ type }).fields.map((field) => {
    const name = field.replace('?', '') as Field;
    return { name, isOptional: name !== field, spelling: SPELLINGS[name] };
  });
}

/** A rule as a part of a setup: `cage:r1c1r1c2:3`. */
export function makeRule(rule: Rule, square: Square): string {
  const values: Record<string, unknown> = { ...rule };
  const fields = fieldsOf(rule.type).filter(({ name }) => values[name] !== undefined);
  return [rule.type, ...fields.map(({ name, spelling }) => spelling.make(values[name], square))].join(':');
}

function parseFields(type: string, texts: string[], square: Square): Rule {
  if (!isRuleType(type))
    throw new Damage(
      `${shown(type)} is not a rule that Deduce knows${ruleSuggestion(type, ['givens', 'regions', 'title', 'author'])}`,
    );
  const fields = fieldsOf(type);
  const part = shown([type, ...texts].join(':'));
  if (texts.length > fields.length) throw new Damage(`${part} has more fields than the rule takes`);
  const values = fields.flatMap(({ name, isOptional, spelling }, index) => {
    if (isOptional && index >= texts.length) return [];
    if (index >= texts.length) throw new Damage(`${part} lacks its ${name}, which must be ${spelling.need}`);
    const value = spelling.parse(texts[index], square);
    if (value === undefined) throw new Damage(`the ${name} of ${part} must be ${spelling.need}`);
    return [[name, value]];
  });
  return { type, ...Object.fromEntries(values) };
}

function undamaged<T>(parse: () => T): Result<T> {
  try {
    return success(parse());
  } catch (error) {
    if (error instanceof Damage) return failure(error.message);
    throw error;
  }
}

/** Reads what `makeRule` writes. */
export function parseRule(text: string, square: Square): Result<Rule> {
  const [type, ...texts] = text.split(':');
  return undamaged(() => parseFields(type, texts, square));
}

/** The setup of a puzzle. */
export function makeSetup({ givens, variant }: Puzzle): string {
  const texts = TEXTS.flatMap((name) => (variant.about?.[name] ? `${name}:${makeText(variant.about[name])}` : []));
  if (texts.length === 0 && isClassic(variant)) return makeGrid(givens);
  const { size, rules } = variant;
  const parts = [`sudoku${size}`, ...texts];
  if (boxRegions(size).some((box, cell) => box !== variant.regions[cell])) {
    const numbers = variant.regions.map((region) => region + 1);
    parts.push(`regions:${makeRows(numbers, size)}`);
  }
  let square: Square | undefined;
  for (const rule of rules) parts.push(makeRule(rule, (square ??= new Square(size))));
  return `${parts.join('/')}/givens:${makeRows(givens, size)}`;
}

function parseParts(size: number, parts: string[]): Puzzle {
  if (size < MIN_SIZE || size > MAX_SIZE) throw new Damage(faultOf({ size, regions: [], rules: [] }));
  const square = new Square(size);
  if (parts.at(-1) === '') throw new Damage(CUT_SHORT);
  const about: About = {};
  const rules: Rule[] = [];
  let regions: number[] | undefined;
  let digits: number[] | undefined;
  for (const [name, ...texts] of parts.map((part) => part.split(':'))) {
    const text = TEXTS.find((each) => each === name);
    if ((name === 'givens' && digits) || (name === 'regions' && regions) || (text && text in about))
      throw new Damage(`"${name}:" stands twice`);
    if (text !== undefined) about[text] = parseText(name, texts.join(':'));
    else if (name === 'regions') regions = parseRows(name, texts.join(':'), square).map((number) => number - 1);
    else if (name === 'givens') digits = parseRows(name, texts.join(':'), square);
    else rules.push(parseFields(name, texts, square));
  }
  if (!digits && !regions && rules.length === 0) throw new Damage(CUT_SHORT);
  const givens = Uint8Array.from(digits ?? square.cells.map(() => BLANK));
  const variant: Variant = { size, regions: regions ?? boxRegions(size), rules };
  if (Object.keys(about).length > 0) return { givens, variant: { ...variant, about } };
  return { givens, variant: isClassic(variant) ? CLASSIC : variant };
}

/** Reads a setup. The rules' structure is not judged, so that a draft can be kept: `faultOf` does that. */
export function parseSetup(setup: string): Result<Puzzle> {
  const [head, ...parts] = setup.split('/');
  if (!/^sudoku\d+$/.test(head)) {
    const givens = parseGrid(setup);
    return givens.ok ? success({ variant: CLASSIC, givens: givens.value }) : givens;
  }
  return undamaged(() => parseParts(Number(head.slice('sudoku'.length)), parts));
}

import type { Cell, Digit, Place, Square } from '@deduce/core/sudoku';
import { malformed, type Problem, unsupported } from '../entry.ts';
import { quoted } from '../printable.ts';

/** Ends the reading of one puzzle. */
export class Unreadable extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether a value says nothing. */
export function isEmpty(value: unknown): boolean {
  return [undefined, null, false, ''].some((empty) => value === empty) || (Array.isArray(value) && value.length === 0);
}

export function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'string'
    ? quoted(value)
    : value === undefined || value === null
      ? 'nothing'
      : JSON.stringify(value);
}

/** The value of some JSON, or `undefined` if it is damaged. */
export function parseJson(text: string, revive?: (key: string, value: unknown) => unknown): unknown {
  try {
    return JSON.parse(text, revive);
  } catch {
    return undefined;
  }
}

/** A name such as `R3C7`. Row and column 0 lie just outside the grid. */
export function placeNamed(name: unknown): Place | undefined {
  const [, row, column] = (typeof name === 'string' ? /^R(\d\d?)C(\d\d?)$/i.exec(name) : null) ?? [];
  return row === undefined ? undefined : [Number(row) - 1, Number(column) - 1];
}

/** The program that wrote some JSON, and the grid that it is about. */
export interface Source {
  program: string;
  square: Square;
  /** The place that a value stands for. */
  placeOf(value: unknown): Place | undefined;
  /** How a cell is written, for a message. */
  example: string;
}

/** One object of a puzzle's JSON. It notes which keys were asked for, so that none is ignored by oversight. */
export class Item {
  readonly square: Square;
  /** What it is called in a message: `killercage 3`, `r4c7`. */
  private readonly name: string;
  private readonly source: Source;
  private readonly fields: Record<string, unknown>;
  private readonly asked: Set<string>;

  /** The `harmless` keys impose nothing. */
  constructor(name: string, fields: unknown, source: Source, harmless: readonly string[]) {
    [this.name, this.source] = [name, source];
    if (!isRecord(fields)) throw this.damaged(`is ${shown(fields)}, and must be an object`);
    [this.fields, this.square, this.asked] = [fields, source.square, new Set(harmless)];
  }

  /** An object within this one. */
  child(name: string, fields: unknown, harmless: readonly string[] = []): Item {
    return new Item(name, fields, this.source, harmless);
  }

  /** Reads each object of a list, whole. `name` is what one is called. */
  each<T>(key: string, name: string, read: (item: Item) => T[], harmless?: readonly string[]): T[] {
    return this.list(key).flatMap((fields, at) => {
      const item = this.child(`${name} ${at + 1}`, fields, harmless);
      const values = read(item);
      item.finish();
      return values;
    });
  }

  damaged(reason: string): Unreadable {
    return new Unreadable(malformed(`${this.source.program}: ${this.name} ${reason}`));
  }

  unknown(what: string): Unreadable {
    return new Unreadable(unsupported(`${this.name} has ${what}, which Deduce cannot read`));
  }

  get(key: string): unknown {
    this.asked.add(key);
    return this.fields[key];
  }

  unasked(): string[] {
    return Object.keys(this.fields).filter((key) => !this.asked.has(key));
  }

  /** Refuses the puzzle if this has a key that nobody has asked for. */
  finish(): void {
    const keys = this.unasked();
    if (keys.length > 0) throw this.unknown(keys.slice(0, 9).map(quoted).join(', '));
  }

  flag(key: string): boolean {
    const value = this.get(key);
    if (value !== true && !isEmpty(value)) throw this.damaged(`has ${shown(value)} for "${key}", need true or false`);
    return value === true;
  }

  text(key: string, value: unknown = this.get(key)): string {
    if (isEmpty(value)) return '';
    if (typeof value !== 'string' && typeof value !== 'number')
      throw this.damaged(`has ${shown(value)} for its "${key}"`);
    return String(value).trim();
  }

  /** A list, which is empty where the key is absent. */
  list(key: string, value: unknown = this.get(key)): unknown[] {
    if (Array.isArray(value)) return value;
    if (isEmpty(value)) return [];
    throw this.damaged(`has ${shown(value)} for "${key}", need a list`);
  }

  /** A whole number, which may be written as a string. */
  number(key: string = 'value', value: unknown = this.get(key)): number | undefined {
    if (isEmpty(value)) return undefined;
    if ((typeof value !== 'string' && typeof value !== 'number') || !/^\s*\d{1,4}\s*$/.test(String(value)))
      throw this.unknown(`${shown(value)} for its "${key}"`);
    return Number(value);
  }

  digit(value: unknown): Digit {
    const digit = this.square.digits.find((each) => each === value || `${each}` === value);
    if (digit === undefined) throw this.damaged(`has ${shown(value)}, need a digit from 1 to ${this.square.size}`);
    return digit;
  }

  /** The place of a clue, which may lie just outside the grid. */
  place(name: unknown = this.get('cell')): Place {
    const place = this.source.placeOf(name);
    if (place === undefined || Math.max(...place) > this.square.size)
      throw this.damaged(`has ${shown(name)} for a cell, need one such as ${this.source.example} of this grid`);
    return place;
  }

  cell(name: unknown = this.get('cell')): Cell {
    const place = this.place(name);
    if (!this.square.has(...place)) throw this.damaged(`has ${shown(name)}, which is outside the grid`);
    return this.square.cellAt(...place);
  }

  cells(names: unknown = this.get('cells')): Cell[] {
    const list = this.list('cells', names);
    if (list.length === 0) throw this.damaged('has no cells');
    return list.map((name) => this.cell(name ?? ''));
  }

  lines(): Cell[][] {
    const lines = this.list('lines');
    if (lines.length === 0) throw this.damaged('has no "lines"');
    return lines.map((line) => this.cells(line ?? []));
  }
}

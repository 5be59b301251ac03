import { malformed } from '../entry.ts';
import { readObject, readValue, type Value } from './json-value.ts';
import { MAX_DEPTH, MAX_RECORD, Refusal } from './limits.ts';
import { SOLUTION_NAME } from './names.ts';
import type { Sink } from './sink.ts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^']*'|\/\/.*|[[\]{}:]|[^\s[\]{}:,"]+/g;

interface Open {
  line: number;
  value: Value[] | Map<string, Value>;
  /** In an object, the key that awaits its value. */
  key?: string;
  /** Whether this lies under a key for solutions or cages, where nothing is a puzzle of its own. */
  isMuted: boolean;
}

/** Whether a line opens JSON, or a list in a program's source. `[Puzzle]` and `[1] ...` do not. */
export function startsJson(line: string): boolean {
  if (/^\s*\{\s*(?:["']|$)/.test(line)) return true;
  const list = /^\s*(?:[\w ]{1,40}=\s*)?\[\s*(.*)/.exec(line)?.[1];
  if (list === undefined || !/^(?:[[{"'\d]|null|$)/.test(list)) return false;
  const flat = /^([^[\]{}]*)\]/.exec(list)?.[1];
  // A short list that closes on its line is a label, or one row of a grid.
  return flat === undefined || flat.length > 60;
}

function unquoted(token: string): string {
  if (!/^["']/.test(token)) return token;
  try {
    return token.includes('\\') ? String(JSON.parse(token)) : token.replace(/^.|["']$/g, '');
  } catch {
    return token;
  }
}

/**
 * Reads one JSON value, line by line. Each puzzle is sent on and forgotten as soon as it is complete, so a list may be
 * of any length. Commas are not checked: they change nothing about the cells.
 */
export class JsonDocument {
  private readonly sink: Sink;
  private readonly open: Open[] = [];
  private held = 0;

  constructor(sink: Sink) {
    this.sink = sink;
  }

  /** Takes a line, and returns whether the value goes on after it. */
  take(text: string, line: number): boolean {
    if (this.isNewRecord(text)) this.end();
    for (const [token] of text.matchAll(TOKEN)) {
      if (token === '[' || token === '{') this.start(token, line);
      else if (token === ']' || token === '}') {
        const closed = this.open.pop();
        if (closed !== undefined) this.finish(closed.value, closed.line, closed.isMuted);
      } else if (token !== ':' && !token.startsWith('//')) this.takeScalar(unquoted(token), line);
    }
    return this.open.length > 0;
  }

  /** The input has ended inside the value, or the next one has begun. */
  end(): void {
    const outermost = this.open.find(({ value }) => !Array.isArray(value) || value.length > 0) ?? this.open[0];
    this.sink.add(outermost.line, malformed('the JSON ends early, so cells or puzzles may be missing'));
    this.open.length = 0;
  }

  /** In JSON Lines, a line that was cut short must not swallow the next. */
  private isNewRecord(text: string): boolean {
    const root = this.open.at(0)?.value;
    if (root instanceof Map) return text.startsWith('{"');
    const first = root?.[0];
    return typeof first === 'string' ? text.startsWith('[') : Array.isArray(first) && text.startsWith('[[');
  }

  private start(bracket: string, line: number): void {
    const parent = this.open.at(-1);
    const key = parent?.key ?? '';
    const isMuted =
      parent?.isMuted === true || SOLUTION_NAME.test(key) || /cage|region|candidates|notes|steps/.test(key);
    if (parent === undefined) this.held = 0;
    if (this.open.push({ line, value: bracket === '[' ? [] : new Map(), isMuted }) > MAX_DEPTH) {
      throw new Refusal(`line ${line}: JSON nested deeper than the limit of ${MAX_DEPTH}`);
    }
  }

  private takeScalar(text: string, line: number): void {
    const parent = this.open.at(-1);
    if (parent?.value instanceof Map && parent.key === undefined) parent.key = text.toLowerCase();
    else this.finish(text, line, parent?.isMuted === true);
  }

  private finish(value: Value, line: number, isMuted: boolean): void {
    const parent = this.open.at(-1);
    // An object judges its own values, since one may be the solution of another.
    const standsAlone = parent === undefined || Array.isArray(parent.value);
    const readings = isMuted
      ? []
      : value instanceof Map
        ? readObject(value)
        : standsAlone && !this.isRow(value)
          ? (readValue(value) ?? [])
          : [];
    const found = [readings].flat();
    for (const reading of found) this.sink.add(line, reading);
    if (found.length > 0) this.held = 0;
    else if (++this.held > MAX_RECORD)
      throw new Refusal(`line ${line}: more than a million JSON values with no puzzle among them`);
    if (parent?.value instanceof Map) {
      parent.value.set(parent.key ?? '', found.length > 0 ? [] : value);
      parent.key = undefined;
    } else if (found.length === 0) parent?.value.push(value);
  }

  /** A list of 16 or 25 cells inside another is the row of a large grid, not a small grid. */
  private isRow(value: Value): boolean {
    return (
      Array.isArray(value) &&
      value.length <= 25 &&
      this.open.length > 0 &&
      value.every((cell) => typeof cell === 'string' && cell.length <= 4)
    );
  }
}

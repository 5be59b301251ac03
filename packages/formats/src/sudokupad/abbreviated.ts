// SudokuPad shortens its JSON: keys are bare and abbreviated, strings have single quotes, and empty objects are left out.
import { isRecord, parseJson } from '../setters/item.ts';

const KEYS = new Map(
  `a:arrows c:color c1:borderColor c2:backgroundColor ca:cages ce:cells cs:cellSize ct:center d:duration d2:d fs:fontSize
  h:height hl:headLength l:lines o:overlays r:rounded re:regions t:title te:text th:thickness u:underlays v:value
  vd:videos w:width wp:wayPoints`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);
const WORDS = new Map(Object.entries({ t: 'true', f: 'false', '#0': '"#000000"', '#F': '"#FFFFFF"' }));

/** A string, a bare word with any colon after it, or the gap where an object was left out. A string may be unclosed. */
const TOKEN = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|[^\s"',:[\]{}]+:?|(?<=[[,])(?=,)|(?<=,)(?=\])/gs;

function jsonOf(token: string): string {
  if (token === '') return '{}';
  if (token.startsWith('"')) return token;
  if (token.startsWith("'"))
    return token.replace(/\\.|'/gs, (part) => (part === "'" ? '"' : part === "\\'" ? "'" : part));
  if (token.endsWith(':')) return `"${token.slice(0, -1)}":`;
  // Six digits may be a colour or a number, so they stay text for their reader to judge.
  return WORDS.get(token) ?? (/^[\da-f]{6}$/i.test(token) ? `"${token}"` : token);
}

function withLongKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [KEYS.get(key) ?? key, each]));
}

/** The value of SudokuPad's text, which is JSON or its abbreviation; `undefined` if it is damaged. Nothing is evaluated. */
export function parseAbbreviated(text: string): unknown {
  return parseJson(text) ?? parseJson(text.replace(TOKEN, jsonOf), withLongKeys);
}

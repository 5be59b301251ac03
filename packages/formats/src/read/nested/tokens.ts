/** A piece of a line of data or of a program. Whatever only parts items, such as a space, is no token. */
export interface Token {
  /** `key` is a colon or an equals sign. A `break` is `;` or `|`, which may end a row. */
  kind: 'open' | 'close' | 'comma' | 'break' | 'key' | 'word' | 'string' | 'comment';
  /** A string's is without its quotes and escapes. */
  text: string;
  start: number;
  end: number;
  /** A string that its line does not close. */
  isCut?: boolean;
}

const STRING = String.raw`"""|"[^"\\]*(?:\\.[^"\\]*)*\\?"?|(?<![\w'])'[^']*'|“[^“”]*”|‘[^‘’]*’`;
const COMMENT = String.raw`\/\/.*|\/\*[^*]*\*\/|(?:#|%|--)\s.*|#[a-z].*`;
const WORD = String.raw`https?:\/\/[^\s"'<>()[\]{},]*|(?:[^\s[\]{}(),;|:="'“‘\x60\\/]+|::|\/(?![/*])){1,99}`;
const SIGN = String.raw`=>|[[\]{}(),;|:=\x60]`;
const IN_LINE = new RegExp(`(${STRING})|(${COMMENT})|(${SIGN})(?<!:(?=:))|${WORD}`, 'gs');
/** A line too long to be typed has no comment, and a sign that seemed to start one would hide the rest of it. */
const IN_LONG_LINE = new RegExp(`(${STRING})|((?!))|(${SIGN})(?<!:(?=:))|${WORD}`, 'gs');

const KINDS: Record<string, Token['kind'] | undefined> = {
  '[': 'open',
  '{': 'open',
  '(': 'open',
  ']': 'close',
  '}': 'close',
  ')': 'close',
  ',': 'comma',
  ';': 'break',
  '|': 'break',
};

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|(.))/gis, (_, code: string | undefined, sign: string) =>
    code === undefined ? ({ n: '\n', r: '\r', t: '\t' }[sign] ?? sign) : String.fromCharCode(Number.parseInt(code, 16)),
  );
}

function stringToken(quoted: string, start: number): Token {
  const end = start + quoted.length;
  if (quoted === '"""' || quoted === '`') return { kind: 'string', text: '', start, end, isCut: true };
  const hasEscapes = quoted.includes('\\');
  const isCut = quoted[0] === '"' && !(hasEscapes ? quoted.replace(/\\./gs, '') : quoted).slice(1).endsWith('"');
  const text = quoted.slice(1, isCut ? undefined : -1);
  return { kind: 'string', text: hasEscapes ? unescaped(text) : text, start, end, isCut };
}

/** The tokens of a line. Each line starts afresh, so a lost quote does no harm beyond its own. */
export function tokensOf(line: string, isLong: boolean): Token[] {
  const pattern = isLong ? IN_LONG_LINE : IN_LINE;
  const tokens: Token[] = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(line)) !== null;) {
    const [text, string, comment, sign] = match;
    const start = match.index;
    if (string !== undefined || sign === '`') tokens.push(stringToken(text, start));
    else {
      const kind = comment !== undefined ? 'comment' : sign !== undefined ? (KINDS[sign] ?? 'key') : 'word';
      tokens.push({ kind, text, start, end: start + text.length });
    }
  }
  return tokens;
}

import type { Context, Document, Output } from '../draft.ts';
import { checkLength, Refusal } from '../limits.ts';
import { recordsFor } from './siblings.ts';
import { branch, type Node, scalar, Tree } from './tree.ts';

/** Python writes these for a value that is missing or has no bound, although JSON has no such words. */
const NAN = /(?=[NI-])(?<=": ?|[,[] ?|^ {0,40})(?:NaN|-?Infinity)(?=[,\]}]|$)/;
/** Those words, and the escapes and quotes that show whether one stands within a string. */
const NAN_OR_QUOTE = new RegExp(String.raw`\\.|"|${NAN.source}`, 'g');

/** Whether a value is only a few short numbers, as the pieces of a grid are that was appended to the JSON. */
function isStray(value: Node): boolean {
  const parts = value.kind === 'list' ? value.items : [value];
  const isShortNumber = ({ kind, text }: Node): boolean => kind === 'word' && Math.abs(Number(text)) < 1e15;
  return parts.length > 0 && parts.length < 16 && parts.every(isShortNumber);
}

/** Reads JSON and JSON Lines. After a syntax error it goes on at the next line that starts a record, if there is one. */
export function jsonDocument(output: Output, context: Context): Document {
  const { Tokenizer, TokenParser, TokenType } = context.libraries!;
  const records = recordsFor(output, context);
  let [line, pending] = [0, 0];
  let key: string | undefined;
  /** Whether a whole value has stood on one line, as in JSON Lines. */
  let isLines = false;
  let isMidLine = false;
  const tree = new Tree((root: Node) => {
    if (tree.open.length === 0 && isStray(root)) throw new Error('Unexpected digits outside any record');
    // A list on a line of its own is one more record, such as a name and its puzzle.
    const isRow = root.kind !== 'list' || (tree.open.length === 0 && root.line === line && isTuple(root));
    isLines ||= root.line === line;
    if (isRow) records.addRow(root);
    else records.addDocument(root);
  });
  const isTuple = ({ items }: Node): boolean =>
    items.length <= 4 && items.every(({ items: own }) => own.length === 0) && (isLines || items[0]?.text.length < 16);

  function start(): InstanceType<typeof Tokenizer> {
    const grammar = new TokenParser({ paths: [], keepStack: false, separator: '' });
    grammar.onValue = (): void => {};
    // A number stays as it is written: a grid may be one of 81 digits.
    const tokens = Object.assign(new Tokenizer(), { parseNumber: (text: string) => text });
    key = undefined;
    tokens.onToken = (info): void => {
      grammar.write(info);
      pending = 0;
      const { token } = info;
      const text = String(info.value);
      if (token === TokenType.COLON || token === TokenType.COMMA) return;
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) return tree.pop();
      if (key === undefined && tree.open.at(-1)?.kind === 'record') return void (key = text);
      const name = key ?? '';
      key = undefined;
      if (token === TokenType.LEFT_BRACE) tree.push(branch('record', name, line));
      else if (token === TokenType.LEFT_BRACKET) tree.push(branch('list', name, line));
      else tree.add(scalar(token === TokenType.STRING ? 'text' : 'word', name, line, text));
    };
    return tokens;
  }

  let isQuoted = false;

  /** A piece of a line, with null for each such word that is not in a string. */
  function withNulls(text: string, goesOn: boolean): string {
    if (!goesOn && !/NaN|Infinity/.test(text)) return text;
    return text.replace(NAN_OR_QUOTE, (sign) => {
      if (sign === '"') isQuoted = !isQuoted;
      return isQuoted || /^["\\]/.test(sign) ? sign : 'null';
    });
  }

  /** Absent after an error, until a record starts. */
  let parser: ReturnType<typeof start> | undefined = start();
  let canGoOn = true;

  function fail(at: number, message: string): void {
    canGoOn = isLines || tree.open.at(0)?.kind !== 'list';
    if (isLines) tree.open.length = 0;
    tree.abandon();
    records.fail(at, canGoOn ? message : `${message}; the rest is not read`);
    parser = undefined;
  }

  return {
    take(text, at, goesOn) {
      const startsRecord = !isMidLine && (isLines ? text.trim() !== '' : text.startsWith('{"'));
      const root = tree.open.at(0);
      if (
        startsRecord &&
        root?.line === at - 1 &&
        /^[[{]/.test(text) &&
        (isLines || tree.open.at(-1)!.kind === 'record')
      )
        fail(root.line, 'the JSON ends early');
      isQuoted &&= isMidLine;
      [line, isMidLine] = [at, goesOn];
      if (startsRecord && canGoOn) parser ??= start();
      if (parser !== undefined) checkLength((pending += text.length), 'a word or a string');
      try {
        parser?.write(withNulls(text, goesOn) + (goesOn ? '' : '\n'));
      } catch (error) {
        if (error instanceof Refusal || !(error instanceof Error) || !error.message.startsWith('Unexpected'))
          throw error;
        const cause = error.message
          .replace(/ (?:at chunk|in state).*/s, '')
          .replace(/^Unexpected (?:\w+ \((.*)\)$)?/, 'unexpected $1');
        fail(at, cause.includes('\n') ? 'the JSON ends early, within a string' : `JSON: ${cause}`);
      }
    },
    end() {
      if (tree.open.length > 0) fail(isLines ? tree.open[0].line : line, 'the JSON ends early');
      records.end();
    },
  };
}

import { existsSync } from 'node:fs';
import yargs from 'yargs';
import { UsageError } from './exit.ts';
import type { Options, Values } from './options.ts';
import { dashed, flagsOf } from './outline.ts';
import { suggestion } from './suggestion.ts';

/** A dash before anything but a letter starts an operand or a value: `-`, or a puzzle with dashes for blanks. */
const FLAG = /^-+\p{L}[^=]*/u;

/** The words before `--`, and those after it, which are operands whatever they look like. */
export function splitAtDashes(words: readonly string[]): [string[], string[]] {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  return [words.slice(0, end), words.slice(end + 1)];
}

/** Refuses what yargs would let through, or could not suggest a correction for. */
function checkedWord(word: string, next: string | undefined, options: Options): string {
  const flag = FLAG.exec(word)?.[0];
  if (flag === undefined) return word;
  const positive = flag.replace(/^--no-/u, '--');
  const name = Object.keys(options).find((each) => positive === `--${each}` || positive === `--${dashed(each)}`);
  if (name === undefined)
    throw new UsageError(`unknown option "${flag}"${suggestion(flag, [...flagsOf(options).keys()])}`);
  if (options[name].help.type !== 'boolean') {
    if (flag !== positive) throw new UsageError(`unknown option "${flag}": ${positive} needs a value`);
    return word;
  }
  if (![flag, `${positive}=true`, `${positive}=false`].includes(word))
    throw new UsageError(`${flag} takes no value, so it cannot be "${word.slice(flag.length + 1)}"`);
  // yargs takes a `true` or `false` after a switch as its value, which would leave a file of that name unread.
  return word === positive && (next === 'true' || next === 'false') && existsSync(next) ? `${word}=true` : word;
}

function parse(words: string[], options: Options): Record<string, unknown> & { _: unknown[] } {
  const parser = yargs(words)
    .detectLocale(false)
    .help(false)
    .version(false)
    .parserConfiguration({ 'parse-positional-numbers': false, 'unknown-options-as-args': true })
    .strictOptions()
    .fail((message) => {
      throw new UsageError(message);
    });
  for (const [name, { help }] of Object.entries(options))
    parser.option(dashed(name), help.type === 'boolean' ? { type: 'boolean' } : { type: 'string', requiresArg: true });
  return parser.parseSync();
}

/** Reads the words after a command's name. Each is used, or is a `UsageError`. */
export function readArguments(words: readonly string[], operands: Options, options: Options): Values<Options> {
  const [before, after] = splitAtDashes(words);
  const parsed = parse(
    before.map((word, index) => checkedWord(word, before[index + 1], options)),
    options,
  );
  const values: Values<Options> = {};
  for (const [name, option] of Object.entries(options))
    values[name] = option.read([parsed[dashed(name)] ?? []].flat().map(String), `--${dashed(name)}`);
  const unused = [...parsed._.map(String), ...after];
  for (const [name, operand] of Object.entries(operands))
    values[name] = operand.read(unused.splice(0, operand.help.array === true ? unused.length : 1), `<${name}>`);
  if (unused.length > 0) throw new UsageError(`unknown argument "${unused[0]}"`);
  return values;
}

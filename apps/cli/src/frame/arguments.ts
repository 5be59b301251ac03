import { parseArgs } from 'node:util';
import { UsageError } from './exit.ts';
import type { Options, Values } from './options.ts';
import { dashed, flagsOf } from './outline.ts';
import { suggestion } from './suggestion.ts';

/** A dash before anything but a letter starts an operand or a value: `-`, or a puzzle with dashes for blanks. */
const FLAG = /^-+\p{L}[^=]*/u;

/** The name of the option that a word gives, and its value as text. `next` is the word after it. */
function readOption(word: string, next: string | undefined, options: Options): [name: string, value: string] {
  const [flag] = word.split('=', 1);
  const attached = flag === word ? undefined : word.slice(flag.length + 1);
  const positive = flag.replace(/^--no-/u, '--');
  const name = Object.keys(options).find((each) => positive === `--${each}` || positive === `--${dashed(each)}`);
  if (name === undefined)
    throw new UsageError(`unknown option "${flag}"${suggestion(flag, [...flagsOf(options).keys()])}`);
  if (options[name].help.isSwitch === true) {
    if (attached === undefined) return [name, String(flag === positive)];
    if (flag === positive && (attached === 'true' || attached === 'false')) return [name, attached];
    throw new UsageError(`${flag} takes no value, so it cannot be "${attached}"`);
  }
  if (flag !== positive) throw new UsageError(`unknown option "${flag}": ${positive} needs a value`);
  const value = attached ?? (next === '--' || FLAG.test(next ?? '') ? undefined : next);
  if (value === undefined) throw new UsageError(`${flag} needs a value`);
  return [name, value];
}

/** Reads the words after a command's name. Each is used, or is a `UsageError`. */
export function readArguments(words: readonly string[], operands: Options, options: Options): Values<Options> {
  const valued = Object.keys(options).filter((name) => options[name].help.isSwitch !== true);
  const { tokens } = parseArgs({
    args: words.map((word) => (word === '--' || FLAG.test(word) ? word : 'text')),
    options: Object.fromEntries([...valued, ...valued.map(dashed)].map((name) => [name, { type: 'string' }])),
    strict: false,
    tokens: true,
  });
  const given = tokens.flatMap(({ kind, index }) =>
    kind === 'option' ? [readOption(words[index], words.at(index + 1), options)] : [],
  );
  const unused = tokens.filter(({ kind }) => kind === 'positional').map(({ index }) => words[index]);

  const values: Values<Options> = {};
  for (const [name, option] of Object.entries(options))
    values[name] = option.read(
      given.filter(([each]) => each === name).map(([, value]) => value),
      `--${dashed(name)}`,
    );
  for (const [name, operand] of Object.entries(operands))
    values[name] = operand.read(unused.splice(0, operand.help.isList === true ? unused.length : 1), `<${name}>`);
  if (unused.length > 0) throw new UsageError(`unknown argument "${unused[0]}"`);
  return values;
}

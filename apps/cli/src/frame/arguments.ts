// yargs's own parser reads the words. The rest of yargs takes as long to load as Node does, and is left to the help.
import { suggestion } from '@deduce/core';
import parse from 'yargs-parser';
import { UsageError } from './exit.ts';
import type { Options, Values } from './options.ts';
import { beforeDashes, dashed } from './outline.ts';

/** A dash before anything but a letter starts an operand or a value: `-`, or a puzzle with dashes for blanks. */
const FLAG = /^-+\p{L}[^=]*/u;

/** Refuses a flag that the command does not have, and suggests the nearest that it has. */
function checkFlags(words: readonly string[], options: Options): void {
  const known = Object.entries(options).flatMap(([name, { help }]) =>
    [dashed(name), name].flatMap((each) => (help.type === 'boolean' ? [`--${each}`, `--no-${each}`] : `--${each}`)),
  );
  const flag = beforeDashes(words)
    .map((word) => FLAG.exec(word)?.[0])
    .find((each) => each !== undefined && !known.includes(each));
  if (flag === undefined) return;
  const positive = flag.replace(/^--no-/u, '--');
  const advice = known.includes(positive)
    ? `: ${positive} needs a value`
    : suggestion(flag, [...known, '--help', '--version']);
  throw new UsageError(`unknown option "${flag}"${advice}`);
}

/** Reads the words after a command's name. Each is used, or is a `UsageError`. */
export function readArguments(words: readonly string[], operands: Options, options: Options): Values<Options> {
  checkFlags(words, options);
  const flags = Object.keys(options).map((name) => ({
    name,
    key: dashed(name),
    isSwitch: options[name].help.type === 'boolean',
  }));
  const { argv, error } = parse.detailed([...words], {
    boolean: flags.filter(({ isSwitch }) => isSwitch).map(({ key }) => key),
    string: flags.filter(({ isSwitch }) => !isSwitch).map(({ key }) => key),
    alias: Object.fromEntries(flags.map(({ key, name }) => [key, name === key ? [] : [name]])),
    narg: Object.fromEntries(flags.map(({ key, isSwitch }) => [key, isSwitch ? 0 : 1])),
    configuration: { 'parse-positional-numbers': false, 'unknown-options-as-args': true },
  });
  if (error !== null) throw new UsageError(error.message);

  const values: Values<Options> = {};
  for (const [name, option] of Object.entries(options))
    values[name] = option.read([argv[dashed(name)] ?? []].flat().map(String), `--${dashed(name)}`);
  const unused = argv._.map(String);
  for (const [name, operand] of Object.entries(operands))
    values[name] = operand.read(unused.splice(0, operand.help.array === true ? unused.length : 1), `<${name}>`);
  if (unused.length > 0) throw new UsageError(`unknown argument "${unused[0]}"`);
  return values;
}

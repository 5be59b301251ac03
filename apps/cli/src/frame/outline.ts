import yargs, { type Argv } from 'yargs';
import type { Command, Group } from './command.ts';

/** What yargs knows of the options declared so far. */
export interface Declared {
  key: Record<string, boolean>;
  array: string[];
  boolean: string[];
  default: Record<string, unknown>;
  choices: Record<string, string[] | undefined>;
}

/** How far the first words of a command line lead. */
export interface Place {
  entry: Command | Group;
  /** The words that led there, from `deduce`. */
  path: string[];
  /** The words after them. */
  rest: string[];
}

/** The word that chooses a command or a group. */
export function nameOf(entry: Command | Group): string {
  return 'commands' in entry ? entry.name : entry.usage.split(' ')[0];
}

/** Follows the words down from a group for as long as they name something in it. */
export function locate(entry: Command | Group, words: string[], path: string[] = [nameOf(entry)]): Place {
  const at = words.findIndex((word) => !word.startsWith('-'));
  const child = 'commands' in entry ? entry.commands.find((command) => nameOf(command) === words[at]) : undefined;
  if (child === undefined) return { entry, path, rest: words };
  return locate(child, words.toSpliced(at, 1), [...path, words[at]]);
}

/** The options declared on a parser. The published types of yargs leave this method out. */
export function declaredOn(parser: Argv): Declared {
  return (parser as unknown as { getOptions(): Declared }).getOptions();
}

/** The flags of a command as people type them, each with its choices if it has any. */
export async function flagsOf(entry: Command | Group): Promise<Map<string, string[]>> {
  if ('commands' in entry) return new Map(['--help', '--version'].map((flag) => [flag, []]));
  const parser = yargs().version(false);
  // Outside a command, yargs refuses positionals; they are not flags anyway.
  parser.positional = (): Argv<never> => parser as Argv<never>;
  await entry.options(parser);
  const declared = declaredOn(parser);
  const spell = (name: string): string => (declared.default[name] === true ? `--no-${name}` : `--${name}`);
  const names = Object.keys(declared.key).filter((name) => name.length > 1);
  return new Map(names.map((name) => [spell(name), declared.choices[name] ?? []]));
}

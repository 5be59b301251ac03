import parse from 'yargs-parser';
import type { Command, Group } from './command.ts';
import type { Options } from './options.ts';

/** How far the first words of a command line lead. */
export interface Place {
  entry: Command | Group;
  /** The words that led there, from `deduce`. */
  path: string[];
  /** The other words. */
  rest: string[];
}

/** Follows the words down from a group for as long as they name something in it. `help` stands for `--help` there. */
export function locate(entry: Command | Group, words: string[], path: string[] = [entry.name]): Place {
  const at = words.findIndex((word) => word === '--' || !word.startsWith('-'));
  const canOnlyBeHelp = 'commands' in entry || (entry.operands === undefined && at === 0);
  if (words[at] === 'help' && canOnlyBeHelp) return locate(entry, words.with(at, '--help'), path);
  const child = 'commands' in entry ? entry.commands.find(({ name }) => name === words[at]) : undefined;
  if (child === undefined) return { entry, path, rest: words };
  return locate(child, words.toSpliced(at, 1), [...path, child.name]);
}

export async function optionsOf(entry: Command | Group): Promise<Options> {
  return 'commands' in entry ? {} : entry.options();
}

export async function operandsOf(entry: Command | Group): Promise<Options> {
  return ('run' in entry ? entry.operands?.() : undefined) ?? {};
}

/** `per-page` for `perPage`. */
export function dashed(name: string): string {
  return parse.decamelize(name, '-');
}

/** The words before `--`. Those after it are operands, whatever they look like. */
export function beforeDashes(words: readonly string[]): readonly string[] {
  return words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
}

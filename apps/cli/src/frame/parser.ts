import { suggestion } from '@deduce/core';
import manifest from '../../../../package.json' with { type: 'json' };
import { readArguments } from './arguments.ts';
import type { Group } from './command.ts';
import { BROKEN, complain, type ExitCode, IncompleteError, PASSED, UsageError } from './exit.ts';
import { beforeDashes, locate, operandsOf, optionsOf, type Place } from './outline.ts';
import { note, print } from './output.ts';

async function helpOf(place: Place): Promise<string> {
  return (await import('./help.ts')).helpOf(place);
}

/** Runs the command that the arguments name. */
export async function runCommandLine(root: Group, args: string[]): Promise<ExitCode> {
  const place = locate(root, args);
  try {
    return await run(place);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    if (error instanceof IncompleteError) note(`${await helpOf(place)}\n`);
    complain(error.message);
    if (!(error instanceof IncompleteError)) note(`Run "${place.path.join(' ')} --help" for usage.`);
    return BROKEN;
  }
}

async function run(place: Place): Promise<ExitCode> {
  const { entry, rest } = place;
  const stray = rest.find((word) => !word.startsWith('-'));
  if ('commands' in entry && stray !== undefined) throw new UsageError(unknownCommand(stray, entry));
  const flags = beforeDashes(rest);
  const wantsHelp = flags.includes('--help') || flags.includes('-h');
  if (wantsHelp || flags.includes('--version')) {
    await print(`${wantsHelp ? await helpOf(place) : manifest.version}\n`);
    return PASSED;
  }
  const values = readArguments(rest, await operandsOf(entry), await optionsOf(entry));
  if ('run' in entry) return entry.run(values);
  throw new IncompleteError('name a command');
}

function unknownCommand(typed: string, group: Group): string {
  const known = group.commands.flatMap((entry) => [
    entry.name,
    ...('commands' in entry ? entry.commands.map(({ name }) => `${entry.name} ${name}`) : []),
  ]);
  return `unknown command "${typed}"${suggestion(typed, known)}`;
}

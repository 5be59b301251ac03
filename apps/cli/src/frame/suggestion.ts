import leven from 'leven';
import type { Group } from './command.ts';
import { flagsOf, nameOf, type Place } from './outline.ts';

/** `. Did you mean "validate"?` for the known word closest to a mistyped one, or nothing if none is close. */
export function suggestion(typed: string, known: readonly string[]): string {
  const word = typed.toLowerCase().replace(/^-+/u, '');
  const distanceTo = (candidate: string): number => {
    const name = candidate.replace(/^.* |^-+/u, '');
    return word.length > 2 && name !== word && (name.startsWith(word) || word.startsWith(name)) ? 1 : leven(word, name);
  };
  const closest = known.toSorted((a, b) => distanceTo(a) - distanceTo(b)).at(0);
  if (closest === undefined || distanceTo(closest) > Math.max(Math.min(2, word.length - 1), word.length / 3)) return '';
  return `. Did you mean "${closest}"?`;
}

/** The complaint about a value that is none of a flag's choices. */
export function wrongChoice(flag: string, typed: string, choices: readonly string[]): string {
  return `${flag} cannot be "${typed}"${suggestion(typed, choices) || '.'} Choose from ${choices.join(', ')}.`;
}

/** The complaint about a word that names nothing in a group. */
export function unknownCommand(typed: string, group: Group): string {
  const known = group.commands.flatMap((entry) => [
    nameOf(entry),
    ...('commands' in entry ? entry.commands.map((command) => `${entry.name} ${nameOf(command)}`) : []),
  ]);
  return `unknown command "${typed}"${suggestion(typed, known)}`;
}

/** A complaint of yargs about a flag or a choice, reworded with the nearest right one. */
export async function reword(complaint: string, { entry, rest }: Place): Promise<string> {
  const flags = await flagsOf(entry);
  const choice = /Argument: (\S+), Given: "(.*)", Choices/u.exec(complaint);
  if (choice !== null) return wrongChoice(`--${choice[1]}`, choice[2], flags.get(`--${choice[1]}`) ?? []);
  if (!complaint.startsWith('Unknown argument')) return complaint;
  const positive = (flag: string): string => flag.replace(/^--no-/u, '--');
  const known = new Set(['-h', ...[...flags.keys()].map(positive)]);
  const typed = rest
    .map((word) => word.split('=')[0])
    .find((word) => /^--?\p{L}/u.test(word) && !known.has(positive(word)));
  return typed === undefined ? complaint : `unknown option "${typed}"${suggestion(typed, [...flags.keys()])}`;
}

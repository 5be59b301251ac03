import yargs, { type Argv } from 'yargs';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Command, Group } from './command.ts';
import { BROKEN, complain, type ExitCode, PASSED, UsageError } from './exit.ts';
import { note, print } from './output.ts';

/** No real argument holds a NUL, so one in front hides a leading dash from yargs without ambiguity. */
const SHIELD = '\0';

/** What yargs knows of the options declared so far; its published types leave this method out. */
interface Declared {
  getOptions(): { key: Record<string, boolean>; array: string[]; choices: Record<string, string[]> };
}

/** Runs the command that the arguments name. */
export async function runCommandLine(table: readonly (Command | Group)[], args: string[]): Promise<ExitCode> {
  let chosen: (() => Promise<ExitCode>) | undefined;
  let path = 'deduce';

  const register = (parent: Argv, entries: readonly (Command | Group)[], parentPath: string): Argv => {
    for (const entry of entries) {
      const entryPath = `${parentPath} ${nameOf(entry)}`;
      const build = (child: Argv): Argv<unknown> => {
        path = entryPath;
        if ('commands' in entry) return register(child, entry.commands, entryPath);
        for (const [rest, what] of entry.examples) child.example(`${entryPath} ${rest}`.trimEnd(), what);
        return entry.options(child);
      };
      parent.command('commands' in entry ? entry.name : entry.usage, entry.summary, build, (options) => {
        if ('run' in entry) chosen = () => entry.run(options);
      });
    }
    return parent;
  };

  const parser = yargs()
    .scriptName('deduce')
    .version(manifest.version)
    .detectLocale(false)
    .alias('help', 'h')
    .parserConfiguration({
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'greedy-arrays': false,
      'dot-notation': false,
    })
    .strict()
    .exitProcess(false)
    .fail((message, error) => {
      throw new UsageError(message ?? error.message);
    });
  parser.middleware((options) => tidy(options, (parser as unknown as Declared).getOptions().array), true);
  register(parser, table, path);

  try {
    let help = '';
    await parser.parseAsync(shield(args), {}, (_error, _options, output) => {
      help = output;
    });
    if (chosen !== undefined) return await chosen();
    await print(`${help}\n`);
    return PASSED;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    complain(error.message);
    note(`Run "${path} --help" for usage.`);
    return BROKEN;
  }
}

function nameOf(entry: Command | Group): string {
  return 'commands' in entry ? entry.name : entry.usage.split(' ')[0];
}

/** Hides what only looks like a flag: `-`, a puzzle with dashes for blanks, and anything after `--`. */
function shield(args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args
    .map((arg, index) => (index > end || /^-(?:[-\d\s|+]{20,})?$/u.test(arg) ? SHIELD + arg : arg))
    .filter((_, index) => index !== end);
}

/** Takes the shields off, and lets the last of a repeated option win. */
function tidy(options: Record<string, unknown>, lists: readonly string[]): void {
  const bare = (value: unknown): unknown => (typeof value === 'string' ? value.replace(SHIELD, '') : value);
  for (const [name, value] of Object.entries(options)) {
    if (!Array.isArray(value)) options[name] = bare(value);
    else options[name] = name === '_' || lists.includes(name) ? value.map(bare) : bare(value.at(-1));
  }
}

import yargs, { type Argv } from 'yargs';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Command, Group } from './command.ts';
import { BROKEN, complain, type ExitCode, IncompleteError, PASSED, UsageError } from './exit.ts';
import { declaredOn, locate, nameOf } from './outline.ts';
import { note, print } from './output.ts';
import { reword, unknownCommand } from './suggestion.ts';

/** No real argument holds a NUL, so one in front hides a leading dash from yargs without ambiguity. */
const SHIELD = '\0';
const HELP_WIDTH = 100;

/** A command line is either a job to run, or a request for a text such as the help. */
type Request = (() => Promise<ExitCode>) | string;

/** Runs the command that the arguments name. */
export async function runCommandLine(root: Group, args: string[]): Promise<ExitCode> {
  const words = shield(args);
  const place = locate(root, words);
  try {
    const stray = place.rest.find((word) => !word.startsWith('-') && word !== 'help');
    if ('commands' in place.entry && stray !== undefined)
      throw new UsageError(unknownCommand(bare(stray), place.entry));
    const request = await parse(root, words[0] === 'help' ? [...words.slice(1), '--help'] : words);
    if (request === '') throw new IncompleteError('name a command');
    if (typeof request !== 'string') return await request();
    await print(`${request}\n`);
    return PASSED;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    if (error instanceof IncompleteError) note(`${String(await parse(root, [...place.path.slice(1), '--help']))}\n`);
    complain((await reword(error.message, place)).replaceAll(SHIELD, '').replace(/\s*\n\s*/gu, ' '));
    if (!(error instanceof IncompleteError)) note(`Run "${place.path.join(' ')} --help" for usage.`);
    return BROKEN;
  }
}

async function parse(root: Group, words: string[]): Promise<Request> {
  let request: Request = '';
  const parser = yargs()
    .scriptName(root.name)
    .version(manifest.version)
    .detectLocale(false)
    .alias('help', 'h')
    .wrap(Math.min(HELP_WIDTH, process.stdout.columns || HELP_WIDTH))
    .parserConfiguration({
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'greedy-arrays': false,
      'dot-notation': false,
    })
    .strict()
    .exitProcess(false)
    .fail((message, error) => {
      throw message ? new UsageError(message) : error;
    });
  parser.middleware((options) => tidy(options, declaredOn(parser).array), true);

  const declare = (entry: Command | Group, path: string): Argv<unknown> | Promise<Argv<unknown>> => {
    for (const [rest, what] of entry.examples ?? []) parser.example(`${path} ${rest}`.trimEnd(), what);
    if (!('commands' in entry)) return entry.options(parser);
    parser.usage(`${path} <command>\n\n${entry.summary}`);
    for (const child of entry.commands) {
      const build = (): ReturnType<typeof declare> => declare(child, `${path} ${nameOf(child)}`);
      parser.command('commands' in child ? child.name : child.usage, child.summary, build, (options) => {
        if ('run' in child) request = () => child.run(options);
        // yargs now lays out the help in case it is wanted. It is not, and that is far quicker without wrapping.
        parser.wrap(null);
      });
    }
    return parser;
  };

  await declare(root, root.name);
  await parser.parseAsync(words, {}, (_error, _options, output) => {
    request ||= output;
  });
  return request;
}

/** Hides what only looks like a flag: `-`, a puzzle with dashes for blanks, and anything after `--`. */
function shield(args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args
    .map((arg, index) => (index > end || /^-(?:$|[-\d\s|+]{20})/u.test(arg) ? SHIELD + arg : arg))
    .filter((_, index) => index !== end);
}

function bare<T>(value: T): T | string {
  return typeof value === 'string' ? value.replace(SHIELD, '') : value;
}

/** Takes the shields off, and lets the last of a repeated option win. */
function tidy(options: Record<string, unknown>, lists: readonly string[]): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Array.isArray(value)) options[name] = bare(value);
    else options[name] = name === '_' || lists.includes(name) ? value.map(bare) : bare(value.at(-1));
  }
}

// Help and completion, both by yargs. This file loads only for them.
import yargs, { type Argv } from 'yargs';
import type { Command, Group } from './command.ts';
import { dashed, operandsOf, optionsOf, type Place } from './outline.ts';

const HELP_WIDTH = 100;

/** The name and the operands, in yargs's notation: `score <secret> <guess>`. */
async function usageOf(entry: Command | Group): Promise<string> {
  const operands = Object.entries(await operandsOf(entry)).map(([name, { help }]) => {
    const operand = help.array === true ? `${name}..` : name;
    return help.demandOption === true ? `<${operand}>` : `[${operand}]`;
  });
  return [entry.name, ...operands].join(' ');
}

/** Tells yargs of an entry's commands, operands, options and notes. */
async function builderOf({ entry }: Place): Promise<(parser: Argv) => Argv> {
  const [operands, options] = [await operandsOf(entry), await optionsOf(entry)];
  const children = await Promise.all(
    ('commands' in entry ? entry.commands : []).map(async (child) => [await usageOf(child), child.summary]),
  );
  return (parser) => {
    for (const [usage, summary] of children) parser.command(usage, summary);
    for (const [name, { help }] of Object.entries(operands)) parser.positional(name, help);
    for (const [name, { help }] of Object.entries(options)) parser.option(dashed(name), help);
    return 'run' in entry && entry.notes ? parser.epilogue(entry.notes.join('\n\n')) : parser;
  };
}

/** Each example on one line, to be copied. yargs would wrap it beside its description. */
function examplesOf({ entry, path }: Place): string {
  const examples = entry.examples.map(([rest, what]) => `  # ${what}\n  ${[...path, rest].join(' ').trimEnd()}`);
  return ['Examples:', ...examples].join('\n');
}

/** What `--help` prints. */
export async function helpOf(place: Place): Promise<string> {
  const { entry, path } = place;
  const build = await builderOf(place);
  const parser = yargs('run' in entry ? [entry.name] : [])
    .scriptName(('run' in entry ? path.slice(0, -1) : path).join(' '))
    .detectLocale(false)
    .version('')
    .alias('help', 'h')
    .wrap(Math.min(HELP_WIDTH, process.stdout.columns || HELP_WIDTH));
  if ('run' in entry) parser.command(await usageOf(entry), entry.summary, build);
  else build(parser).usage(`$0 <command>\n\n${entry.summary}`);
  return `${await parser.getHelp()}\n\n${examplesOf(place)}`;
}

/** What a word that is being typed could become, after the words that led to a place. */
export async function completionsOf(place: Place, current: string): Promise<string[]> {
  const parser = (await builderOf(place))(yargs([]).version(''));
  const offers = await parser.getCompletion([...place.rest.slice(-1), current]);
  return (
    offers
      // Under zsh and fish, a description follows each.
      .map((offer) => offer.split(/[:\t]/u)[0])
      // With no dash typed, the shell should complete a file's name instead.
      .filter((offer) => offer.startsWith(current) && offer.startsWith('-') === current.startsWith('-'))
  );
}

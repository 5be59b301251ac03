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

/** What `--help` prints. */
export async function helpOf({ entry, path }: Place): Promise<string> {
  const [operands, options] = [await operandsOf(entry), await optionsOf(entry)];
  const build = (parser: Argv): Argv => {
    for (const [rest, what] of entry.examples) parser.example([...path, rest].join(' ').trimEnd(), what);
    for (const [name, { help }] of Object.entries(operands)) parser.positional(name, help);
    for (const [name, { help }] of Object.entries(options)) parser.option(dashed(name), help);
    return parser;
  };
  const parser = yargs('run' in entry ? [entry.name] : [])
    .scriptName(('run' in entry ? path.slice(0, -1) : path).join(' '))
    .detectLocale(false)
    .version('')
    .alias('help', 'h')
    .wrap(Math.min(HELP_WIDTH, process.stdout.columns || HELP_WIDTH));
  if ('run' in entry) return parser.command(await usageOf(entry), entry.summary, build).getHelp();
  for (const child of entry.commands) parser.command(await usageOf(child), child.summary);
  return build(parser).usage(`$0 <command>\n\n${entry.summary}`).getHelp();
}

import { Command as Layout } from 'commander';
import type { Command, Group } from './command.ts';
import type { Option } from './options.ts';
import { dashed, operandsOf, optionsOf, type Place } from './outline.ts';

const HELP_WIDTH = 100;

function describe({ describe: text, choices, fallback, isRequired, isSwitch }: Option<unknown>['help']): string {
  const remarks = [
    choices?.join(', '),
    fallback === undefined || isSwitch === true ? '' : `default: ${fallback}`,
    isRequired === true ? 'required' : '',
  ].filter(Boolean);
  return remarks.length === 0 ? text : `${text} (${remarks.join('; ')})`;
}

async function layoutOf(entry: Command | Group, name: string): Promise<Layout> {
  const layout = new Layout(name).description(entry.summary);
  for (const [operand, { help }] of Object.entries(await operandsOf(entry))) {
    const word = help.isList === true ? `${operand}...` : operand;
    layout.argument(help.isRequired === true ? `<${word}>` : `[${word}]`, describe({ ...help, isRequired: false }));
  }
  return layout;
}

/** What `--help` prints. commander only lays it out: it would take a puzzle that starts with a dash for an option. */
export async function helpOf({ entry, path }: Place): Promise<string> {
  const layout = (await layoutOf(entry, path.join(' ')))
    .configureHelp({ helpWidth: Math.min(HELP_WIDTH, process.stdout.columns || HELP_WIDTH), minWidthToWrap: 20 })
    .helpCommand(false)
    .helpOption('-h, --help', 'Show this help');
  for (const [name, { help }] of Object.entries(await optionsOf(entry)))
    layout.option(
      `--${help.fallback === true ? 'no-' : ''}${dashed(name)}${help.isSwitch === true ? '' : ' <value>'}`,
      describe(help),
    );
  layout.option('--version', 'Show the version');
  for (const child of 'commands' in entry ? entry.commands : []) layout.addCommand(await layoutOf(child, child.name));
  const examples = entry.examples.map(([rest, what]) => `  ${[...path, rest].join(' ').trimEnd()}\n      ${what}`);
  return `${layout.helpInformation()}\nExamples:\n${examples.join('\n')}`;
}

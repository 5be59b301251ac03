import { defineCommand } from '../../frame/command.ts';
import { anyTextOption, required, withDefault } from '../../frame/options.ts';
import { note, printable } from '../../frame/output.ts';
import { formatOption, inputOptions, INPUTS, report } from '../report/options.ts';
import type { Outcome } from '../report/outcome.ts';

/** Where `deduce web` serves the game. */
const LOCAL_APP = 'http://127.0.0.1:4981/';

export const convert = defineCommand({
  name: 'convert',
  summary: 'Write the puzzles in another format',
  examples: [['book.csv --format opensudoku', 'Make a file for an Android app']],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    format: required(await formatOption('The format to write')),
    baseUrl: withDefault(anyTextOption('The address of the web app, for links'), LOCAL_APP),
  }),
  async run(options) {
    const [{ losses }, { writerOf }] = await Promise.all([import('@deduce/formats'), import('../report/writer.ts')]);
    const writer = writerOf(options.format, options.baseUrl);
    const warned = new Set<string>();
    const plain = (outcome: Outcome): string => {
      const position = outcome.position;
      for (const lost of [
        ...losses(position, options.format),
        ...(outcome.hasStatedSolution ? ['stated solutions'] : []),
      ]) {
        if (!warned.has(lost))
          note(`${printable(outcome.source)}:${outcome.line}: warning: ${options.format} does not keep ${lost}`);
        warned.add(lost);
      }
      return writer.position(position);
    };
    return report(options, {
      ...writer.layout,
      questions: {},
      plain,
      problems: ({ position }) => writer.problems(position),
      fields: (outcome) => (outcome.problems.length > 0 ? {} : { text: plain(outcome) }),
    });
  },
});

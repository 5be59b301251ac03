import { writeFileSync } from 'node:fs';
import { defineCommand } from '../frame/command.ts';
import { UsageError } from '../frame/exit.ts';
import { textOption, wholeNumberOption } from '../frame/options.ts';
import { note, printable } from '../frame/output.ts';
import { counted } from '../frame/table.ts';
import type { Printed } from './booklet.ts';
import { report, withInputs } from './options.ts';
import type { Outcome } from './outcome.ts';

/** A PDF is made in memory. */
const MAX_PUZZLES = 10_000;

export const printBooklet = defineCommand({
  usage: 'print [inputs..]',
  summary: 'Make a PDF booklet',
  examples: [['book.txt --output book.pdf --solutions', 'Four puzzles a page, with the solutions at the back']],
  options: (parser) =>
    withInputs(parser)
      .option('output', { ...textOption('The PDF file to write'), demandOption: true })
      .option('per-page', { ...wholeNumberOption('per-page', 'Puzzles on a page', 1, 12), default: 4 })
      .option('solutions', { type: 'boolean', describe: 'Add the solutions at the back' })
      .option('paper', {
        choices: ['a4', 'letter'] as const,
        default: 'a4' as const,
        requiresArg: true,
        describe: 'The size of the page',
      }),
  async run(options) {
    if (options.inputs?.includes(options.output) === true)
      throw new UsageError(`${options.output} is an input, and would be overwritten`);
    const puzzles: Printed[] = [];
    const add = ({ source, line, status, givens, solution, detail: { message, rating } }: Outcome): number => {
      if (puzzles.length === MAX_PUZZLES)
        throw new Error(`a booklet holds at most ${counted(MAX_PUZZLES, 'puzzle')}; split the input`);
      if (status !== 'unique')
        note(`${printable(source)}:${line}: warning: ${status}: ${message}; it is printed with no solution`);
      const level = rating && `${rating.level}${rating.rating === null ? '' : `, ${rating.rating.toFixed(1)}`}`;
      return puzzles.push({
        givens: givens.slice(),
        solution: solution?.slice(),
        caption: level ?? (status === 'multiple' ? 'several solutions' : 'no solution'),
      });
    };
    const code = await report(options, {
      questions: { solve: true, solutions: true, coach: 'rate' },
      fields: (outcome) => ({ number: add(outcome) }),
      plain(outcome) {
        add(outcome);
        return '';
      },
    });
    if (puzzles.length === 0) throw new Error('no puzzle could be read, so no PDF was written');
    const { makeBooklet } = await import('./booklet.ts');
    const { bytes, pages } = await makeBooklet(puzzles, options);
    try {
      writeFileSync(options.output, bytes);
    } catch (error) {
      throw new Error(`cannot write ${options.output}`, { cause: error });
    }
    note(`${printable(options.output)}: ${counted(puzzles.length, 'puzzle')} on ${counted(pages, 'page')}`);
    return code;
  },
});

import { defineCommand } from '../frame/command.ts';
import { BROKEN, UsageError } from '../frame/exit.ts';
import { choiceOption, required, switchOption, textOption, wholeNumberOption, withDefault } from '../frame/options.ts';
import { note, printable } from '../frame/output.ts';
import { startProgress } from '../frame/progress.ts';
import { counted } from '../frame/table.ts';
import type { Printed } from './booklet.ts';
import { inputOptions, INPUTS, report } from './options.ts';
import type { Outcome } from './outcome.ts';

/** A PDF is made in memory. */
const MAX_PUZZLES = 10_000;

export const printBooklet = defineCommand({
  name: 'print',
  summary: 'Make a PDF booklet',
  examples: [['book.txt --output book.pdf --solutions', 'Four puzzles a page, with the solutions at the back']],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    output: required(textOption('The PDF file to write; "-" for standard output')),
    perPage: withDefault(wholeNumberOption('Puzzles on a page', 1, 12), 4),
    solutions: switchOption('Add the solutions at the back'),
    paper: withDefault(choiceOption('The size of the page', ['a4', 'letter']), 'a4'),
  }),
  async run(options) {
    const [{ destinationOf }, { QUICK_CEILING }] = await Promise.all([
      import('./destination.ts'),
      import('@deduce/coach'),
    ]);
    const { output } = options;
    if (destinationOf(output).isStandardOutput && options.json === true)
      throw new UsageError('--json and the PDF cannot both go to standard output');
    const puzzles: Printed[] = [];
    const add = ({ source, line, status, givens, solution, detail: { message, rating } }: Outcome): number => {
      if (puzzles.length === MAX_PUZZLES)
        throw new Error(`a booklet holds at most ${counted(MAX_PUZZLES, 'puzzle')}; split the input`);
      if (status !== 'unique')
        note(`${printable(source)}:${line}: warning: ${status}: ${message}; it is printed with no solution`);
      const level = rating && `${rating.level}, ${rating.rating?.toFixed(1) ?? `over ${QUICK_CEILING}`}`;
      return puzzles.push({
        givens: givens.slice(),
        solution: solution?.slice(),
        caption: level ?? (status === 'multiple' ? 'several solutions' : 'no solution'),
      });
    };
    const code = await report(options, {
      questions: { solve: true, solutions: true, coach: 'rate', ceiling: QUICK_CEILING },
      fields: (outcome) => ({ number: add(outcome) }),
      plain(outcome) {
        add(outcome);
        return '';
      },
    });
    if (puzzles.length === 0) throw new Error('no puzzle could be read, so no PDF was written');
    if (code === BROKEN && destinationOf(output).isTaken)
      throw new Error(`an input could not be read, so ${output} is left as it was`);
    const { makeBooklet } = await import('./booklet.ts');
    const progress = startProgress();
    const { bytes, pages } = await makeBooklet(puzzles, options, (fraction) => progress.update('drawing', fraction));
    progress.stop();
    // The file may have changed while the booklet was being made, so it is looked at again.
    await destinationOf(output).write(bytes);
    const title = output === '-' ? 'standard output' : printable(output);
    note(`${title}: ${counted(puzzles.length, 'puzzle')} on ${counted(pages, 'page')}`);
    return code;
  },
});

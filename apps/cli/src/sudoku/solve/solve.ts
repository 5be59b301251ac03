import { type Grid, makeGrid, type Position, startPosition } from '@deduce/core/sudoku';
import { defineCommand } from '../../frame/command.ts';
import { UsageError } from '../../frame/exit.ts';
import { switchOption, wholeNumberOption } from '../../frame/options.ts';
import { isTerminal, STDOUT } from '../../frame/terminal.ts';
import { formatOption, inputOptions, INPUTS, report } from '../report/options.ts';
import type { Outcome } from '../report/outcome.ts';
import type { Report } from '../report/report.ts';

/** What `--all` changes: any puzzle with a solution passes, and is printed once for each, up to a limit. */
async function everySolution(limit: number, maxGuesses: number | undefined): Promise<Partial<Report>> {
  const { solutionsOf, Undecided } = await import('@deduce/engine/sudoku');
  return {
    needsUnique: false,
    *solutions({ variant, givens, status, detail, problems }: Outcome): Iterable<Grid> {
      if (status !== 'unique' && status !== 'multiple') problems.push({ word: status, message: detail.message! });
      let count = 0;
      try {
        for (const solution of problems.length > 0 ? [] : solutionsOf({ variant, givens }, { maxGuesses })) {
          yield solution;
          if (++count === limit) return;
        }
      } catch (error) {
        if (!(error instanceof Undecided)) throw error;
        problems.push({ word: 'undecided', message: `${error.message}, so there may be more solutions` });
      }
    },
  };
}

function solved({ solution, givens, variant }: Outcome): Position {
  return startPosition({ givens: solution ?? givens, variant });
}

export const solve = defineCommand({
  name: 'solve',
  summary: 'Print the solution of each puzzle',
  examples: [
    ['puzzles.txt > solutions.txt', 'One line for each puzzle'],
    ['draft.txt --all --limit 20', 'See where the solutions of a draft differ'],
  ],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    format: await formatOption('By default line, or grid on a terminal'),
    all: switchOption('Every solution, one a line'),
    limit: wholeNumberOption('With --all, at most this many for each puzzle', 1),
  }),
  async run(options) {
    const { all = false, limit, maxGuesses, json } = options;
    if (limit !== undefined && !all) throw new UsageError('--limit needs --all');
    const format = options.format ?? (isTerminal(STDOUT) && !all ? 'grid' : 'line');
    const writer = (await import('../report/writer.ts')).writerOf(format);
    // A line or a drawn grid shows the digits alone. The other formats are read by programs, which need the rules.
    const needsRules = json !== true && format !== 'line' && format !== 'grid';
    return report(options, {
      ...writer.layout,
      questions: { solve: true, solutions: true },
      needsUnique: true,
      problems: needsRules ? (outcome) => writer.problems(solved(outcome)) : undefined,
      fields: ({ solution }) => ({ solution: solution && makeGrid(solution) }),
      plain: (outcome) => (format === 'line' ? `${makeGrid(outcome.solution!)}\n` : writer.position(solved(outcome))),
      ...(all && (await everySolution(limit ?? Infinity, maxGuesses))),
    });
  },
});

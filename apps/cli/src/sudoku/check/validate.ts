import { clueCount, LEVELS, makeGrid } from '@deduce/core/sudoku';
import { defineCommand } from '../../frame/command.ts';
import { choicesOption, rangeOption, switchOption } from '../../frame/options.ts';
import { note, printable } from '../../frame/output.ts';
import { inputOptions, INPUTS, report, symmetryOption } from '../report/options.ts';
import type { Outcome, Problem } from '../report/outcome.ts';

/** A rating that goes this far tells every level. */
const BELOW_DIABOLICAL = 4.9;

/** How far each check goes with a puzzle that is not classic. */
const REACH = {
  minimal: 'minimal checks that no given can go, and leaves the rules as they are',
  distinct: 'distinct finds an exact copy, but not one that is turned or relabelled',
};

export const validate = defineCommand({
  name: 'validate',
  summary: 'Check that each puzzle has exactly one solution',
  examples: [
    ['puzzles.txt', 'Name each puzzle that fails'],
    ['puzzles/ --level hard --symmetry rotate180 --require minimal,distinct', 'Check a book'],
  ],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    require: choicesOption('Also require', ['minimal', 'distinct', 'classic']),
    level: choicesOption('Require one of these levels', LEVELS),
    rating: rangeOption('Require a rating', '2.5-4.0'),
    clues: rangeOption('Require a number of clues', '24-28'),
    symmetry: await symmetryOption('Require this pattern of clues; minimal then means minimal for it'),
    ignoreDrawings: switchOption('Pass a puzzle whose drawings may state rules that were not read'),
    quiet: switchOption('Give only the exit code'),
  }),
  async run(options) {
    const { unmet } = await import('./demands.ts');
    const { require: checks, level, rating, clues, symmetry, quiet } = options;
    const demands = { isClassic: checks.includes('classic'), level, rating, clues, symmetry };
    const isRated = level.length > 0 || rating !== undefined;
    const unsaid = Object.entries(REACH).filter(([check]) => quiet !== true && checks.some((each) => each === check));
    const problems = (outcome: Outcome): Problem[] => {
      for (const [, reach] of outcome.isClassic ? [] : unsaid.splice(0))
        note(`${printable(outcome.source)}:${outcome.line}: note: in a puzzle that is not classic, ${reach}`);
      return unmet(outcome, demands);
    };
    return report(options, {
      questions: {
        solve: true,
        stated: true,
        suspects: quiet !== true,
        solutions: options.json,
        minimal: checks.includes('minimal'),
        symmetry,
        canon: checks.includes('distinct'),
        ...(isRated && { coach: 'rate', ceiling: Math.max(rating?.[1] ?? 0, BELOW_DIABOLICAL) }),
      },
      needsUnique: true,
      drawings: options.ignoreDrawings === true ? 'ignore' : 'fail',
      distinct: checks.includes('distinct'),
      problems: checks.length > 0 || isRated || clues || symmetry ? problems : undefined,
      fields: ({ givens, solution, detail, geometry }) => ({
        clues: clueCount(givens),
        solution: solution && makeGrid(solution),
        suspects: detail.suspects?.map(geometry.cellName),
        level: detail.rating?.level,
        rating: rating && detail.rating?.rating,
      }),
    });
  },
});

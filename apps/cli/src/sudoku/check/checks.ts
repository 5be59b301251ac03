// The checks of `validate`, which `convert --only-ok` has too.
import { LEVELS } from '@deduce/core/sudoku';
import { choicesOption, listOption, rangeOption, switchOption, type Values } from '../../frame/options.ts';
import { note, printable } from '../../frame/output.ts';
import type { InputOptions } from '../input/options.ts';
import { report, symmetryOption } from '../report/options.ts';
import type { Outcome, Problem } from '../report/outcome.ts';
import type { Report } from '../report/report.ts';

/** A rating that goes this far tells every level. */
const BELOW_DIABOLICAL = 4.9;

/** How far each check goes with a puzzle that is not classic. */
const REACH = {
  minimal: 'minimal checks that no given can go, and leaves the rules as they are',
  distinct: 'distinct finds an exact copy, but not one that is turned or relabelled',
};

const OPTIONS = {
  require: choicesOption('Also require', ['minimal', 'distinct', 'classic', 'solution']),
  distinctFrom: listOption('Require that this input does not have the puzzle, up to symmetry'),
  level: choicesOption('Require one of these levels', LEVELS),
  rating: rangeOption('Require a rating', '2.5-4.0'),
  clues: rangeOption('Require a number of clues', '24-28'),
  ignoreDrawings: switchOption('Pass a puzzle whose drawings may state rules that were not read'),
  strict: switchOption('Fail if any line or file was passed over'),
};

type CheckOptions = typeof OPTIONS & { symmetry: Awaited<ReturnType<typeof symmetryOption>> };

export async function checkOptions(): Promise<CheckOptions> {
  const symmetry = await symmetryOption('Require this pattern of clues; minimal then means minimal for it');
  return { ...OPTIONS, symmetry };
}

/** Whether any check was asked for. */
export function hasChecks({ require, distinctFrom, level, rating, clues, symmetry }: Values<CheckOptions>): boolean {
  return require.length + distinctFrom.length + level.length > 0 || (rating ?? clues ?? symmetry) !== undefined;
}

/**
 * The part of a report that checks each puzzle. It first reads the inputs that the puzzles must differ from. To a
 * filter, a puzzle is no copy of one that was left out.
 */
export async function checksOf(
  options: InputOptions & Values<CheckOptions>,
  isFilter: boolean = false,
): Promise<Omit<Report, 'fields'>> {
  const [{ unmet }, { Distinct }] = await Promise.all([import('./demands.ts'), import('../report/distinct.ts')]);
  const { require, distinctFrom, level, rating, clues, symmetry, quiet, rules, jobs, solutionField } = options;
  const needsSolution = require.includes('solution') || solutionField !== undefined;
  const demands = {
    isClassic: require.includes('classic'),
    needsSolution,
    solutionField,
    level,
    rating,
    clues,
    symmetry,
  };
  const distinct = require.includes('distinct') || distinctFrom.length > 0 ? new Distinct() : undefined;
  const asked = { minimal: require.includes('minimal'), distinct: distinct !== undefined };
  const unsaid = (['minimal', 'distinct'] as const).filter((check) => quiet !== true && asked[check]);

  if (distinct !== undefined && distinctFrom.length > 0) {
    const remember = (outcome: Outcome): Problem[] => distinct.problems(outcome, true).slice(1);
    const reading = { questions: { canon: true }, problems: remember, fields: () => ({}), plain: () => '' };
    if ((await report({ inputs: distinctFrom, rules, jobs }, reading)) !== 0)
      throw new Error('--distinct-from names an input that could not be read whole, so nothing was checked');
  }

  function problems(outcome: Outcome): Problem[] {
    for (const check of outcome.isClassic ? [] : unsaid.splice(0))
      note(`${printable(outcome.source)}:${outcome.line}: note: in a puzzle that is not classic, ${REACH[check]}`);
    const found = unmet(outcome, demands);
    const isLeftOut = isFilter && outcome.problems.length + found.length > 0;
    return [...found, ...(distinct?.problems(outcome, require.includes('distinct') && !isLeftOut) ?? [])];
  }

  const isRated = level.length > 0 || rating !== undefined;
  return {
    questions: {
      solve: true,
      stated: true,
      suspects: quiet !== true,
      minimal: asked.minimal,
      symmetry,
      canon: asked.distinct,
      ...(isRated && { coach: 'rate', ceiling: Math.max(rating?.[1] ?? 0, BELOW_DIABOLICAL) }),
    },
    needsUnique: true,
    drawings: options.ignoreDrawings === true ? 'ignore' : 'fail',
    problems: hasChecks(options) || needsSolution ? problems : undefined,
  };
}

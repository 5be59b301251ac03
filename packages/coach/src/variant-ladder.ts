import { techniqueOf } from './catalogue.ts';
import type { Level } from './level.ts';
import type { TechniqueId } from './step.ts';
import type { Search } from './technique.ts';
import { findArrangements, findPlainCombinations } from './techniques/cage-combination.ts';
import { findHiddenSingles } from './techniques/hidden-single.ts';
import { findFewLoose, findManyLoose, findTwoLoose } from './techniques/innies-outies.ts';
import { findFewLeftovers } from './techniques/leftovers.ts';

function searches(...rungs: (TechniqueId | Search)[]): Search[] {
  return rungs.map((rung) => (typeof rung === 'string' ? techniqueOf(rung).find : rung));
}

/**
 * The searches for other sizes and rules, in the order that they are tried. Each comes at the level that it has in
 * classic Sudoku, or beside its like there. None relies on there being one solution.
 */
export const VARIANT_FLIGHTS: Readonly<Record<Level, readonly Search[]>> = {
  easy: searches('full-house', 'cage-single', findHiddenSingles('regions')),
  medium: searches(
    'hidden-single',
    'naked-single',
    'direct-pointing',
    'direct-hidden-pair',
    'rule-of-45',
    findPlainCombinations,
  ),
  hard: searches(
    'direct-hidden-triple',
    'pointing',
    'claiming',
    'locked-in-cage',
    findFewLeftovers,
    'naked-pair',
    findTwoLoose,
    'common-peer',
    'x-wing',
    findArrangements,
    'hidden-pair',
  ),
  expert: searches(
    'naked-triple',
    'leftovers',
    'swordfish',
    findFewLoose,
    'hidden-triple',
    'xy-wing',
    'xyz-wing',
    'w-wing',
  ),
  diabolical: searches('naked-quad', 'jellyfish', 'hidden-quad', findManyLoose, 'x-chain', 'xy-chain', 'aic'),
};

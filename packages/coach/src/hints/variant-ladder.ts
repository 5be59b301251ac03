// The coach's order for other sizes and rules.
import type { Variant } from '@deduce/core/sudoku';
import { infoOf, type TechniqueInfo, techniqueOf, TECHNIQUES } from '../techniques/catalogue.ts';
import type { Ladder } from '../techniques/ladder.ts';
import { isVariant } from '../board/layout.ts';
import { type Level, LEVELS } from '../rating/level.ts';
import { inVariant } from './premises.ts';
import type { TechniqueId } from '../techniques/step.ts';
import { firstStep, type Search } from '../techniques/technique.ts';
import { findArrangements, findPlainCombinations } from '../techniques/sums/cage-combination.ts';
import { findShortXChains } from '../techniques/chains/chain.ts';
import { findHiddenSingles } from '../techniques/singles/hidden-single.ts';
import { findFewLoose, findManyLoose, findTwoLoose } from '../techniques/sums/innies-outies.ts';
import { findFewLeftovers } from '../techniques/intersections/leftovers.ts';
import { findPairRules } from '../techniques/rules/rule.ts';

/** A technique, or the part of it that one search finds. */
type Entry = TechniqueId | [TechniqueId, Search];

/** Each comes at the level that it has in classic Sudoku, or beside its like there. None relies on uniqueness. */
const FLIGHTS: Readonly<Record<Level, readonly Entry[]>> = {
  easy: ['full-house', 'cage-single', ['hidden-single', findHiddenSingles('regions')]],
  medium: [
    'hidden-single',
    'naked-single',
    'direct-pointing',
    'direct-hidden-pair',
    'rule-of-45',
    ['cage-combination', findPlainCombinations],
    ['rule', findPairRules],
  ],
  hard: [
    'direct-hidden-triple',
    'rule',
    'pointing',
    'claiming',
    'naked-pair',
    'locked-in-cage',
    ['leftovers', findFewLeftovers],
    ['innies-outies', findTwoLoose],
    'common-peer',
    'x-wing',
    ['cage-combination', findArrangements],
    'hidden-pair',
  ],
  expert: [
    'naked-triple',
    'leftovers',
    'swordfish',
    ['innies-outies', findFewLoose],
    'hidden-triple',
    ['x-chain', findShortXChains],
    'xy-wing',
    'xyz-wing',
    'w-wing',
  ],
  diabolical: [
    'naked-quad',
    'jellyfish',
    'hidden-quad',
    ['innies-outies', findManyLoose],
    'x-chain',
    'xy-chain',
    'aic',
  ],
};

/** For each of `LEVELS`, its searches in the order that they are tried. */
export const VARIANT_SEARCHES: readonly (readonly Search[])[] = LEVELS.map((level) =>
  FLIGHTS[level].map((entry) => (typeof entry === 'string' ? techniqueOf(entry).find : entry[1])),
);

/** The ladder for other sizes and rules, up to a level. Its steps know their variant. */
export function variantLadder(top: Level = 'diabolical'): Ladder {
  return VARIANT_SEARCHES.slice(0, LEVELS.indexOf(top) + 1)
    .flat()
    .map((search) => (board) => {
      const step = firstStep(search, board);
      return step && inVariant(board, step);
    });
}

const IDS = new Set(
  LEVELS.flatMap((level) => FLIGHTS[level].map((entry) => (typeof entry === 'string' ? entry : entry[0]))),
);
const SERVING = [...IDS].map((id) => infoOf(techniqueOf(id)));

/** The techniques that the coach tries on a variant, or on classic Sudoku, in the order that a player would learn them. */
export function techniquesFor(variant: Variant): readonly TechniqueInfo[] {
  return isVariant({ variant }) ? SERVING : TECHNIQUES;
}

// Puzzles of other sizes and rules, to order. The engine draws them, and the coach says how hard each draft is.
import type { Random } from '@deduce/core';
import { BLANK, geometryOf } from '@deduce/core/sudoku';
import {
  type Aim,
  type Dealt,
  generate,
  ifDecided,
  type Kind,
  kindFault,
  pairedRulesOf,
  type Symmetry,
} from '@deduce/engine/sudoku';
import { gradeIn, skimIn } from './grade.ts';
import { CEILINGS, type Level, LEVELS } from '../rating/level.ts';
import { rateUpTo } from '../rating/rate.ts';

const MOST_REDEALS = 20;

const CAGE_SIZES: Record<Level, readonly number[]> = {
  easy: [2, 2, 2, 3],
  medium: [2, 2, 2, 3],
  hard: [2, 2, 3, 3, 4],
  expert: [2, 2, 3, 3, 4],
  diabolical: [3, 3, 4, 4, 5],
};

/**
 * The share of an easy puzzle's cells that is given at least. Cages and other marks say so much that fewer do, and with
 * many givens a second rule would not be needed.
 */
function easyShareOf({ rules }: Kind): number {
  if (pairedRulesOf({ rules }).length > 0) return 0.25 / new Set(rules).size;
  return rules.includes('killer') ? 0.15 / new Set(rules).size : 0.42;
}

/**
 * The hardest level that is generated for a kind. On a small grid, harder puzzles are too rare to find, or do not exist.
 * Among many marks they take seconds to find, since nearly every draft is either easier or beyond chains.
 */
function topLevelOf({ size, rules }: Kind): Level {
  const isPair = pairedRulesOf({ rules }).length > 1;
  const isKiller = rules.includes('killer');
  if (size === 4) return isKiller || rules.includes('jigsaw') ? 'medium' : 'easy';
  if (size === 6) return isKiller || rules.includes('anti-knight') || isPair ? 'hard' : 'expert';
  if (isPair && rules.includes('sandwich')) return 'hard';
  return isPair || rules.includes('xv') || rules.includes('sandwich') ? 'expert' : 'diabolical';
}

/** The levels at which a size and some rules are generated; none if they are not generated at all. */
export function levelsOf(kind: Kind): Level[] {
  return kindFault(kind) === undefined ? LEVELS.slice(0, LEVELS.indexOf(topLevelOf(kind)) + 1) : [];
}

/** A kind in words: `6x6 diagonal killer`. */
function nameOf({ size, rules }: Kind): string {
  return [`${size}x${size}`, ...rules].join(' ');
}

/** Why a kind is not generated at a level; `undefined` if it is. */
export function variantFault(kind: Kind, level: Level | undefined): string | undefined {
  const fault = kindFault(kind);
  if (fault !== undefined || level === undefined || levelsOf(kind).includes(level)) return fault;
  const why = kind.size < 9 ? `is too small to be generated as ${level}` : `is too seldom ${level} to be generated so`;
  return `a ${nameOf(kind)} puzzle ${why}; its hardest level is ${topLevelOf(kind)}`;
}

function hasGivenHouse({ puzzle: { variant, givens } }: Dealt): boolean {
  return geometryOf(variant).houses.some((house) => house.every((cell) => givens[cell] !== BLANK));
}

/** The grader takes many steps at once. Among marks, one step at a time can end at another level, or stop short. */
function isMisgraded({ puzzle }: Dealt, kind: Kind, level: Level | undefined): boolean {
  if (pairedRulesOf(kind).length === 0) return false;
  const rated = rateUpTo(puzzle, CEILINGS[level ?? 'hard']);
  return rated.hardest === null || rated.level !== (level ?? rated.level);
}

/** A puzzle that the coach explains to its end; `undefined` if the search reaches its limit first. */
export function dealVariant(
  random: Random,
  kind: Kind,
  level?: Level,
  symmetry?: Symmetry,
  clues?: number,
): Dealt | undefined {
  const aim: Aim = {
    isBeyondSingles: level !== undefined && LEVELS.indexOf(level) > LEVELS.indexOf('medium'),
    cageSizes: CAGE_SIZES[level ?? 'medium'],
    examine(geometry, puzzle) {
      const grade = gradeIn(geometry, puzzle, level ?? 'hard');
      return { reached: grade.reached, isTooEasy: level !== undefined && grade.level !== level };
    },
    skim: (geometry, puzzle, goal) => skimIn(geometry, puzzle, level ?? 'hard', goal),
  };
  const { size, rules } = kind;
  const minClues = clues ?? (level === 'easy' ? Math.ceil(easyShareOf(kind) * size ** 2) : 0);
  for (let redeals = 0; redeals <= MOST_REDEALS; redeals++) {
    const dealt = ifDecided(() => generate(random, { size, rules, symmetry, minClues, aim }));
    if (dealt === undefined) break;
    // A row that is given whole looks like a misprint. Only an order for many clues may need one.
    const isUgly = clues === undefined && redeals < MOST_REDEALS && hasGivenHouse(dealt);
    if (!isUgly && !isMisgraded(dealt, kind, level)) return dealt;
  }
  return undefined;
}

// Puzzles of other sizes and rules, to order. The engine draws them, and the coach says how hard each draft is.
import type { Random } from '@deduce/core';
import { BLANK, geometryOf } from '@deduce/core/sudoku';
import { type Aim, type Dealt, generate, ifDecided, type Kind, kindFault, type Symmetry } from '@deduce/engine/sudoku';
import { gradeIn } from './grade.ts';
import { type Level, LEVELS } from '../rating/level.ts';

const MOST_REDEALS = 20;

const CAGE_SIZES: Record<Level, readonly number[]> = {
  easy: [2, 2, 2, 3],
  medium: [2, 2, 2, 3],
  hard: [2, 2, 3, 3, 4],
  expert: [2, 2, 3, 3, 4],
  diabolical: [3, 3, 4, 4, 5],
};

/**
 * The share of an easy puzzle's cells that is given at least. Cages say so much that a killer needs fewer, and with
 * many givens its other rules would not be needed.
 */
function easyShareOf({ rules }: Kind): number {
  return rules.includes('killer') ? 0.15 / new Set(rules).size : 0.42;
}

/** The hardest level that is generated for a kind. On a small grid, harder puzzles are too rare to find, or do not exist. */
function topLevelOf({ size, rules }: Kind): Level {
  const isKiller = rules.includes('killer');
  if (size === 4) return isKiller || rules.includes('jigsaw') ? 'medium' : 'easy';
  if (size === 6) return isKiller ? 'hard' : 'expert';
  return 'diabolical';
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
  return `a ${nameOf(kind)} puzzle is too small to be generated as ${level}; its hardest level is ${topLevelOf(kind)}`;
}

function hasGivenHouse({ puzzle: { variant, givens } }: Dealt): boolean {
  return geometryOf(variant).houses.some((house) => house.every((cell) => givens[cell] !== BLANK));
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
  };
  const { size, rules } = kind;
  const minClues = clues ?? (level === 'easy' ? Math.ceil(easyShareOf(kind) * size ** 2) : 0);
  const deal = (): Dealt | undefined => ifDecided(() => generate(random, { size, rules, symmetry, minClues, aim }));
  let dealt = deal();
  // A row that is given whole looks like a misprint. Only an order for many clues may need one.
  for (let redeals = clues === undefined ? MOST_REDEALS : 0; redeals > 0 && dealt && hasGivenHouse(dealt); redeals--)
    dealt = deal();
  return dealt;
}

// Orders that no puzzle can meet, where that is plain before any search.
import { failure, type Result, success } from '@deduce/core';
import { CLASSIC_GEOMETRY } from '@deduce/core/sudoku';
import { FEWEST_CLUES, orbitsOf, pairedRulesOf, patternFault } from '@deduce/engine/sudoku';
import { CEILINGS, LEVELS, levelOf } from '../rating/level.ts';
import { ceilingOf, isForClassic, isWithin, type Order } from './order.ts';
import { lowestLevelOf, techniqueFault } from './order-technique.ts';
import { variantFault } from './order-variant.ts';

/** The ends of the scale. */
const RATINGS = { least: 1, most: 11.9 };

const CLASSIC_ONLY = ['technique', 'rating', 'pattern'] as const;

function kindFault(order: Order): string | undefined {
  const { level, technique, size = 9, rules = [] } = order;
  if (level !== undefined && !LEVELS.includes(level)) return `there is no level ${JSON.stringify(level)}`;
  if (isForClassic(order)) return technique && techniqueFault(technique, level);
  const classicOnly = CLASSIC_ONLY.find((wish) => order[wish] !== undefined);
  return classicOnly ? `only a classic puzzle is generated for a ${classicOnly}` : variantFault({ size, rules }, level);
}

function cagesFault({ size, rules = [], symmetry }: Order): string | undefined {
  if (size !== 4 || !rules.includes('killer') || (symmetry !== 'rotate90' && symmetry !== 'diagonal')) return undefined;
  return `a 4x4 killer is too small for cages with the symmetry ${symmetry}`;
}

/** Clues that go four at a time are too coarse to share out between two rules, or to meet a narrow level. */
function marksFault({ rules = [], symmetry, level }: Order): string | undefined {
  const paired = pairedRulesOf({ rules });
  const isPlain = paired.length === 1 && level !== 'expert' && level !== 'diabolical';
  if (symmetry !== 'rotate90' || paired.length === 0 || isPlain) return undefined;
  return `with the symmetry rotate90, ${paired[0]} puzzles are generated only up to hard, and with no second rule`;
}

function cluesFault(order: Order): string | undefined {
  const { clues, size = 9, symmetry = 'none' } = order;
  if (clues === undefined) return undefined;
  if (clues[0] > size * size) return `the grid has only ${size * size} cells`;
  if (isForClassic(order) && clues[1] < FEWEST_CLUES) return `no puzzle has fewer than ${FEWEST_CLUES} clues`;
  const counts = new Set([0]);
  for (const { length } of orbitsOf(symmetry, size)) for (const count of Array.from(counts)) counts.add(count + length);
  if ([...counts].some((count) => isWithin(count, clues))) return undefined;
  return `no pattern with the symmetry ${symmetry} has ${[...new Set(clues)].join(' to ')} clues`;
}

function ratingFault({ rating, level, technique }: Order): string | undefined {
  if (rating === undefined) return undefined;
  const [least, most] = rating;
  if (most < RATINGS.least || least > RATINGS.most)
    return `ratings run from ${RATINGS.least.toFixed(1)} to ${RATINGS.most}`;
  const lowest = technique === undefined ? 'easy' : lowestLevelOf(technique);
  if (LEVELS.indexOf(levelOf(most)) < LEVELS.indexOf(lowest))
    return `a rating of ${most} is ${levelOf(most)}, and the lowest level that can need ${technique} is ${lowest}`;
  if (level === undefined) return undefined;
  if (least > CEILINGS[level])
    return `${level} puzzles are generated up to a rating of ${CEILINGS[level]}; leave the level out`;
  return LEVELS.indexOf(levelOf(most)) < LEVELS.indexOf(level)
    ? `a rating of ${most} is ${levelOf(most)}, not ${level}`
    : undefined;
}

/** A puzzle starts with a full house only if a house has eight clues, and the search would take some of those away. */
function startFault(order: Order): string | undefined {
  const { technique, level, rating, clues, pattern, symmetry = 'none' } = order;
  const isBare = (clues ?? pattern) === undefined && symmetry === 'none';
  if (technique !== 'full-house' || !isBare || (level ?? rating) === undefined || ceilingOf(order) <= CEILINGS.easy)
    return undefined;
  return 'above easy, a puzzle has too few clues to start with a full-house; ask for easy, or for more clues, such as 32-36';
}

function shapeFault({ pattern, clues, symmetry = 'none' }: Order): string | undefined {
  if (pattern === undefined) return undefined;
  if (new Set(pattern).size < pattern.length || !pattern.every((cell) => CLASSIC_GEOMETRY.cells.includes(cell)))
    return 'a pattern lists cells from 0 to 80, each once';
  if (clues !== undefined && !isWithin(pattern.length, clues))
    return `the pattern has ${pattern.length} clues; leave their number out`;
  const split = orbitsOf(symmetry).find((orbit) => new Set(orbit.map((cell) => pattern.includes(cell))).size > 1);
  return split
    ? `the pattern lacks the symmetry ${symmetry}, at ${split.map(CLASSIC_GEOMETRY.cellName).join(' and ')}`
    : patternFault(pattern);
}

/** The order, unless no puzzle can meet it. */
export function checkOrder(order: Order): Result<Order> {
  const fault =
    kindFault(order) ??
    cagesFault(order) ??
    marksFault(order) ??
    cluesFault(order) ??
    ratingFault(order) ??
    startFault(order) ??
    shapeFault(order);
  return fault === undefined ? success(order) : failure(fault);
}

// Orders that no puzzle can meet, where that is plain before any search.
import { failure, type Result, success } from '@deduce/core';
import { cellName, CELLS } from '@deduce/core/sudoku';
import { FEWEST_CLUES, orbitsOf, patternFault } from '@deduce/engine/sudoku';
import { CEILINGS, LEVELS, levelOf } from './level.ts';
import { isForClassic, isWithin, type Order } from './order.ts';
import { techniqueFault } from './order-technique.ts';
import { variantFault } from './order-variant.ts';

/** The ends of the scale. */
const RATINGS = { least: 1, most: 11.9 };

function kindFault(order: Order): string | undefined {
  const { level, technique, rating, pattern, size = 9, rules = [] } = order;
  if (level !== undefined && !LEVELS.includes(level)) return `there is no level ${JSON.stringify(level)}`;
  if (isForClassic(order)) return technique && techniqueFault(technique, level);
  const classicOnly = Object.entries({ technique, rating, pattern }).find(([, value]) => value !== undefined);
  return classicOnly
    ? `only a classic puzzle is generated for a ${classicOnly[0]}`
    : variantFault({ size, rules }, level);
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

function ratingFault({ rating, level }: Order): string | undefined {
  if (rating === undefined) return undefined;
  const [least, most] = rating;
  if (most < RATINGS.least || least > RATINGS.most)
    return `ratings run from ${RATINGS.least.toFixed(1)} to ${RATINGS.most}`;
  if (level === undefined) return undefined;
  if (least > CEILINGS[level])
    return `${level} puzzles are generated up to a rating of ${CEILINGS[level]}; leave the level out`;
  return LEVELS.indexOf(levelOf(most)) < LEVELS.indexOf(level)
    ? `a rating of ${most} is ${levelOf(most)}, not ${level}`
    : undefined;
}

function shapeFault({ pattern, clues, symmetry = 'none' }: Order): string | undefined {
  if (pattern === undefined) return undefined;
  if (new Set(pattern).size < pattern.length || !pattern.every((cell) => CELLS.includes(cell)))
    return 'a pattern lists cells from 0 to 80, each once';
  if (clues !== undefined && !isWithin(pattern.length, clues))
    return `the pattern has ${pattern.length} clues; leave their number out`;
  const split = orbitsOf(symmetry).find((orbit) => new Set(orbit.map((cell) => pattern.includes(cell))).size > 1);
  return split
    ? `the pattern lacks the symmetry ${symmetry}, at ${split.map(cellName).join(' and ')}`
    : patternFault(pattern);
}

/** The order, unless no puzzle can meet it. */
export function checkOrder(order: Order): Result<Order> {
  const fault = kindFault(order) ?? cluesFault(order) ?? ratingFault(order) ?? shapeFault(order);
  return fault === undefined ? success(order) : failure(fault);
}

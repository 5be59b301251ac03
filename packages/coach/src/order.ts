import { failure, type Random, type Result, success } from '@deduce/core';
import type { Grid, Variant } from '@deduce/core/sudoku';
import { type DealtRule, generate, type Symmetry } from '@deduce/engine/sudoku';
import { Board } from './board.ts';
import { rankOf } from './catalogue.ts';
import { pathOf } from './explain.ts';
import { climb, type Ladder } from './ladder.ts';
import { CEILINGS, type Level, LEVELS } from './level.ts';
import { dealVariant, variantFault } from './order-variant.ts';
import { rateUnique } from './rate.ts';
import type { TechniqueId } from './step.ts';
import { ADDED, SEEDED, TEACHING } from './teaching.ts';

/** What a puzzle should be like. With a technique and no level, it needs nothing harder, or at most chains if it is diabolical. */
export interface Order {
  level?: Level;
  /** A technique that `explain` uses for the puzzle. */
  technique?: TechniqueId;
  symmetry?: Symmetry;
  /** One of `DEALT_SIZES`; 9 by default. */
  size?: number;
  /** Any of `DEALT_RULES`; none by default. */
  rules?: readonly DealtRule[];
}

/** A puzzle made to order. A classic one has no `variant`. */
export interface Made {
  puzzle: Grid;
  solution: Grid;
  variant?: Variant;
}

const EASY_CLUES = 34;
/** Many times what the rarest request that can be met takes. */
const MAX_ATTEMPTS = 20_000_000;
const ATTEMPTS_A_REPORT = 200;

/** The first technique of the catalogue that only puzzles of each level, or above, need. */
const FIRST_OF_LEVEL: Record<Level, TechniqueId> = {
  easy: 'full-house',
  medium: 'naked-single',
  hard: 'direct-hidden-triple',
  expert: 'naked-triple',
  diabolical: 'hidden-rectangle',
};

/** The last technique of the catalogue that a puzzle with a level can need. */
const LAST_CHAIN: TechniqueId = 'grouped-chain';

const board = new Board();

function isForClassic({ size = 9, rules = [] }: Order): boolean {
  return size === 9 && rules.length === 0;
}

/** The order, unless no puzzle can meet it. */
export function checkOrder(order: Order): Result<Order> {
  const { level, technique, size = 9, rules = [] } = order;
  if (level !== undefined && !LEVELS.includes(level)) return failure(`there is no level ${JSON.stringify(level)}`);
  if (!isForClassic(order)) {
    if (technique !== undefined) return failure('only a classic puzzle is generated for a technique');
    const fault = variantFault({ size, rules }, level);
    return fault === undefined ? success(order) : failure(fault);
  }
  if (technique === undefined) return success(order);
  if (rankOf(technique) < 0) return failure(`there is no technique ${JSON.stringify(technique)}`);
  if (technique === 'direct-claiming') {
    return failure('no puzzle needs direct-claiming: wherever it works, a hidden single or direct-pointing does too');
  }
  if (level === undefined) return success(order);
  if (rankOf(technique) > rankOf(LAST_CHAIN)) {
    const why = technique === 'forcing-chain' ? 'is rated 7.5 or more' : 'is needed only where plain chains fail';
    return failure(`${technique} ${why}, and a level stops at ${CEILINGS.diabolical}; leave the level out`);
  }
  const lowest = LEVELS.findLast((each) => rankOf(FIRST_OF_LEVEL[each]) <= rankOf(technique)) ?? 'easy';
  if (LEVELS.indexOf(lowest) <= LEVELS.indexOf(level)) return success(order);
  return failure(`no ${level} puzzle needs ${technique}; the lowest level that can is ${lowest}`);
}

/** Whether a ladder uses a technique for a puzzle before any later one, and after that none beyond `hardest`. */
function usesFirst(ladder: Ladder, puzzle: Grid, technique: TechniqueId, hardest: TechniqueId): boolean {
  let isUsed = false;
  const isSolved = climb(board.load(puzzle), ladder, (step) => {
    isUsed ||= step.technique === technique;
    return rankOf(step.technique) <= Math.max(rankOf(technique), isUsed ? rankOf(hardest) : 0);
  });
  return isUsed && isSolved;
}

/** Whether a puzzle meets an order's technique. */
function needs(puzzle: Grid, technique: TechniqueId, hardest: TechniqueId): boolean {
  return (
    usesFirst(ADDED.includes(technique) ? TEACHING : SEEDED, puzzle, technique, hardest) &&
    pathOf(puzzle).some((step) => step.technique === technique)
  );
}

/**
 * Generates puzzles until one meets the order. The same `random` gives the same puzzle.
 * `onProgress` hears now and then how many have been tried.
 */
export function generateToOrder(random: Random, order: Order, onProgress?: (attempts: number) => void): Result<Made> {
  const checked = checkOrder(order);
  if (!checked.ok) return checked;
  const { technique, symmetry, size = 9, rules = [] } = order;
  if (!isForClassic(order)) {
    const deal = dealVariant(random, { size, rules }, order.level, symmetry);
    return deal === undefined ? failure('no puzzle met the request within the limit of the search') : success(deal);
  }
  const level =
    order.level ?? (technique !== undefined && rankOf(technique) < rankOf('naked-single') ? 'easy' : undefined);
  const isCapped =
    level === undefined && technique !== undefined && rankOf(technique) < rankOf(FIRST_OF_LEVEL.diabolical);
  const hardest = isCapped ? technique : LAST_CHAIN;
  for (let attempts = 1; attempts <= MAX_ATTEMPTS; attempts++) {
    const made = generate(random, { symmetry, minClues: level === 'easy' ? EASY_CLUES + random.below(5) : 0 });
    const rated = level === undefined ? undefined : rateUnique(made.puzzle, CEILINGS[level]);
    const isOfLevel = rated === undefined || (rated.rating !== null && rated.level === level);
    if (isOfLevel && (technique === undefined || needs(made.puzzle, technique, hardest))) return success(made);
    if (attempts % ATTEMPTS_A_REPORT === 0) onProgress?.(attempts);
  }
  return failure(
    `none of ${MAX_ATTEMPTS.toLocaleString('en')} puzzles met the request, which is the limit of the search`,
  );
}

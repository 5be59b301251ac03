// Puzzles to order: drafts are drawn until one passes.
import { failure, Random, type Result, success, valueOf } from '@deduce/core';
import { clueCount, type Grid } from '@deduce/core/sudoku';
import { type Dealt, generate as generateClassic, pairedRulesOf, walkPattern } from '@deduce/engine/sudoku';
import { checkOrder } from './check-order.ts';
import { CEILINGS, type Level } from '../rating/level.ts';
import { ceilingOf, isForClassic, isWithin, type Order, type Span } from './order.ts';
import { isEasy, needs } from './order-technique.ts';
import { dealVariant } from './order-variant.ts';
import { rateUnique } from '../rating/rate.ts';

/** The clues that a puzzle keeps at least, unless the order says. Only a nearly full grid is solved by full houses. */
const KEPT_CLUES = { easy: [34, 38], easiest: [58, 64] } as const;
const ATTEMPTS_A_REPORT = 200;

/** A technique's limit is many times what the rarest one takes. The others are for requests that may never be met. */
function limitOf(order: Order): number {
  const { maxAttempts, technique, rating, pattern, clues, rules = [] } = order;
  if (maxAttempts !== undefined) return maxAttempts;
  if (!isForClassic(order)) return clues === undefined ? 1 : pairedRulesOf({ rules }).length > 0 ? 100 : 1000;
  if (technique !== undefined && pattern === undefined) return 20_000_000;
  return rating === undefined ? 500_000 : 50_000;
}

function drawFrom([least, most]: Span, random: Random): number {
  return least + random.below(most - least + 1);
}

/** Each gives a unique puzzle that may meet the order, or nothing. */
function drafterOf(random: Random, order: Order): () => Dealt | undefined {
  const { level, symmetry, size = 9, rules = [], pattern } = order;
  const clues: Span | undefined = order.clues && [order.clues[0], Math.min(order.clues[1], size * size)];
  if (!isForClassic(order)) {
    return () => dealVariant(random, { size, rules }, level, symmetry, clues && drawFrom(clues, random));
  }
  if (pattern !== undefined) {
    const walk = walkPattern(random, pattern);
    return () => walk.next().value;
  }
  const ceiling = ceilingOf(order);
  const kept =
    clues ?? (ceiling > CEILINGS.easy ? undefined : KEPT_CLUES[ceiling < CEILINGS.easy ? 'easiest' : 'easy']);
  return () => generateClassic(random, { symmetry, minClues: kept && drawFrom(kept, random) });
}

function meets(puzzle: Grid, order: Order): boolean {
  const { level, technique, clues, rating } = order;
  if (clues !== undefined && !isWithin(clueCount(puzzle), clues)) return false;
  if (!isForClassic(order)) return true;
  const hasDifficulty = (level ?? rating) !== undefined;
  if (hasDifficulty) {
    const found = rateUnique(puzzle, ceilingOf(order));
    if (found.rating === null || found.level !== (level ?? found.level)) return false;
    if (rating !== undefined && !isWithin(found.rating, rating)) return false;
  }
  return technique === undefined || needs(puzzle, technique, hasDifficulty);
}

/**
 * The numbers that an order draws. They depend on all that it asks for, or else the easy and the hard puzzles of a seed
 * would share their solutions. A classic order with no difficulty draws as the engine's `generate` does.
 */
function randomFor(order: Order, random: Random): Random {
  const { size = 9, rules = [], symmetry = 'none', level, rating, technique, clues, pattern } = order;
  if (isForClassic(order) && (level ?? rating ?? technique) === undefined) return random;
  const wishes = [size, [...new Set(rules)].sort(), symmetry, level, rating, technique, clues, pattern];
  const drawn = [0, 1, 2, 3].map(() => random.below(2 ** 32));
  return new Random(JSON.stringify([drawn, wishes]));
}

function search(random: Random, asked: Order, onProgress?: (attempts: number) => void): Result<Dealt> {
  const { level, technique, rating } = asked;
  const isImplied = (level ?? rating) === undefined && technique !== undefined && isEasy(technique);
  const order: Order = isImplied ? { ...asked, level: 'easy' } : asked;
  const draft = drafterOf(random, order);
  const limit = limitOf(order);
  for (let attempts = 1; attempts <= limit; attempts++) {
    const made = draft();
    if (made !== undefined && meets(made.puzzle.givens, order)) return success(made);
    // A variant's draft is a whole search, with a limit of its own.
    if (made === undefined && !isForClassic(order))
      return failure('no puzzle met the request within the limit of the search');
    if (attempts % ATTEMPTS_A_REPORT === 0 || !isForClassic(order)) onProgress?.(attempts);
  }
  return failure(
    `no puzzle met the request in ${limit.toLocaleString('en')} attempts, which is the limit of the search`,
  );
}

/**
 * Generates puzzles until one meets the order. The same `random` and order give the same puzzle, and another order
 * gives an unrelated one. `onProgress` hears now and then how many have been tried.
 */
export function generateToOrder(random: Random, order: Order, onProgress?: (attempts: number) => void): Result<Dealt> {
  const checked = checkOrder(order);
  return checked.ok ? search(randomFor(order, random), order, onProgress) : checked;
}

/** The daily puzzle of a date, such as `2027-01-31`, at a level. It is the same in every release. */
export function generateDaily(date: string, level: Level): Result<Dealt> {
  return search(new Random(`daily ${date} ${level}`), { level, symmetry: 'rotate180' });
}

/** `generateToOrder` for an order that is expected to be met. Throws a `RangeError` that says why, if it is not. */
export function generate(random: Random, order: Order = {}): Dealt {
  return valueOf(generateToOrder(random, order));
}

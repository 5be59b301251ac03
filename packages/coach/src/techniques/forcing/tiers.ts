import { CLASSIC } from '@deduce/core/sudoku';
import { Solver } from '@deduce/engine/sudoku';
import type { Board } from '../../board/board.ts';
import { CELLS } from '../../board/classic.ts';
import { lengthTenths, longestWithin } from '../chains/length.ts';
import { plusTenths } from '../step.ts';
import { innerChains } from './chains.ts';
import { CHOICE_COUNT, type Choices, loadChoices } from './choice.ts';
import { type Inference, lemmasOf } from './inference.ts';
import { PATTERNS } from './patterns.ts';
import type { LemmaSearch, Scope } from './propagator.ts';
import { ForcingSearch } from './search.ts';

/** A rung of the scale: a scope, and the rating to which a proof's length is added. */
export interface Tier extends Scope {
  readonly id: 'nishio' | 'static' | 'dynamic' | 'plus' | 'nested';
  readonly rating: number;
}

/** The lowest rating of a forcing chain. */
export const FIRST_RATING = 7.5;
/** More than any proof adds to a rating, and so more nodes than any has. */
const MOST_TENTHS = 48;
const NO_LIMIT = longestWithin(MOST_TENTHS);

/** The forcing chains of another scope, as a search for lemmas. */
function inner(scope: Scope): LemmaSearch {
  let search: ForcingSearch | undefined;
  return ({ choices, limit }) => {
    search ??= new ForcingSearch();
    return lemmasOf(search.run(choices, scope, NO_LIMIT, limit), choices);
  };
}

function dynamic(id: Tier['id'], rating: number, lemmaSearches: readonly LemmaSearch[]): Tier {
  return { id, rating, isOneDigit: false, isDynamic: true, lemmaSearches };
}

const STATIC: Tier = { id: 'static', rating: 8, isOneDigit: false, isDynamic: false, lemmaSearches: [] };

const tiers: Tier[] = [
  { id: 'nishio', rating: FIRST_RATING, isOneDigit: true, isDynamic: true, lemmaSearches: [] },
  STATIC,
  dynamic('dynamic', 8.5, []),
  dynamic('plus', 9, PATTERNS),
  dynamic('nested', 9.5, [...PATTERNS, innerChains]),
  dynamic('nested', 10, [...PATTERNS, innerChains, inner(STATIC)]),
];

/** The tiers have no end: each after those above leans on the one this far below it, from `dynamic` on. */
const TIERS_A_DEPTH = 4;

export function tierAt(index: number): Tier {
  return (tiers[index] ??= dynamic('nested', 10.5, [...PATTERNS, inner(tierAt(index - TIERS_A_DEPTH))]));
}

/** The size of the longest proof that a tier rates at most this high. */
function sizeWithin(tier: Tier, rating: number): number {
  return rating < tier.rating ? 0 : longestWithin(Math.min(Math.round((rating - tier.rating) * 10), MOST_TENTHS));
}

let search: ForcingSearch | undefined;
const choices = new Uint16Array(CHOICE_COUNT);
/** The last board on which no digit gave anything by itself. */
const fruitless = new Uint16Array(CHOICE_COUNT);
const changed = new Uint16Array(CHOICE_COUNT);

/** The board's choices, with only those digits to suppose whose places have changed since then. */
function withChangedDigits(): Choices {
  let digits = 0;
  for (const cell of CELLS) digits |= choices[cell] ^ fruitless[cell];
  changed.set(choices);
  for (const cell of CELLS) changed[cell] &= digits;
  return changed;
}

/** The inferences of one tier, which hold until the next call. The first is the best, and has the rating. */
export interface TierResult {
  tier: Tier;
  rating: number;
  inferences: Inference[];
  choices: Choices;
}

/** A tier's best inference on a board, and its others that are rated up to `easy`. */
export function searchTier(board: Board, tier: Tier, easy: number): TierResult | undefined {
  search ??= new ForcingSearch();
  loadChoices(board, choices);
  const open = tier.isOneDigit ? withChangedDigits() : choices;
  const inferences = search.run(open, tier, sizeWithin(tier, easy), NO_LIMIT);
  if (inferences.length > 0)
    return { tier, rating: plusTenths(tier.rating, lengthTenths(inferences[0].size)), inferences, choices };
  if (tier.isOneDigit) fruitless.set(choices);
  return undefined;
}

/** The inferences of the first tier that has any. No tier above `ceiling` is tried. */
export function findInferences(board: Board, easy: number, ceiling: number): TierResult | undefined {
  // Suppositions need be nested no deeper than there are blanks.
  for (let index = 0; index < TIERS_A_DEPTH * board.blankCount && tierAt(index).rating <= ceiling; index++) {
    // With several solutions there may be no step at all, and it would take for ever to find that out.
    if (tierAt(index).id === 'nested' && new Solver(CLASSIC).count(board.grid, 2) !== 1) break;
    const found = searchTier(board, tierAt(index), easy);
    if (found !== undefined) return found;
  }
  return undefined;
}

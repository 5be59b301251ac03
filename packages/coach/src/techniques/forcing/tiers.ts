import { CELLS, CLASSIC } from '@deduce/core/sudoku';
import { Solver } from '@deduce/engine/sudoku';
import type { Board } from '../../board/board.ts';
import { plusTenths } from '../step.ts';
import { lengthTenths, longestWithin } from '../chains/graph.ts';
import { innerChains } from './chains.ts';
import { CHOICE_COUNT, type Choices, loadChoices } from './choice.ts';
import { type Lead, lemmasOf } from './lead.ts';
import { PATTERNS } from './patterns.ts';
import { Search } from './search.ts';
import type { Reach, Rule } from './supposer.ts';

/** A rung of the scale: a reach, and the rating to which a proof's length is added. */
export interface Tier extends Reach {
  readonly id: 'nishio' | 'static' | 'dynamic' | 'plus' | 'nested';
  readonly rating: number;
}

/** The lowest rating of a forcing chain. */
export const FIRST_RATING = 7.5;
/** More than any proof adds to a rating, and so more nodes than any has. */
const MOST_TENTHS = 48;
const NO_LIMIT = longestWithin(MOST_TENTHS);

/** The forcing chains of another reach, as a rule. */
function inner(reach: Reach): Rule {
  let search: Search | undefined;
  return ({ choices, limit }) => {
    search ??= new Search();
    return lemmasOf(search.run(choices, reach, NO_LIMIT, limit), choices);
  };
}

function dynamic(id: Tier['id'], rating: number, rules: readonly Rule[]): Tier {
  return { id, rating, isOneDigit: false, isDynamic: true, rules };
}

const STATIC: Tier = { id: 'static', rating: 8, isOneDigit: false, isDynamic: false, rules: [] };

const tiers: Tier[] = [
  { id: 'nishio', rating: FIRST_RATING, isOneDigit: true, isDynamic: true, rules: [] },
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

let search: Search | undefined;
const choices = new Uint16Array(CHOICE_COUNT);
/** The last board on which no digit gave anything by itself. */
const barren = new Uint16Array(CHOICE_COUNT);
const changed = new Uint16Array(CHOICE_COUNT);

/** The board's choices, with only those digits to suppose whose places have changed since then. */
function withChangedDigits(): Choices {
  let digits = 0;
  for (const cell of CELLS) digits |= choices[cell] ^ barren[cell];
  changed.set(choices);
  for (const cell of CELLS) changed[cell] &= digits;
  return changed;
}

/** The leads of one tier, which hold until the next call. The first is the best, and has the rating. */
export interface Found {
  tier: Tier;
  rating: number;
  leads: Lead[];
  choices: Choices;
}

/** A tier's best lead on a board, and its others that are rated up to `easy`. */
export function searchTier(board: Board, tier: Tier, easy: number): Found | undefined {
  search ??= new Search();
  loadChoices(board, choices);
  const leads = search.run(tier.isOneDigit ? withChangedDigits() : choices, tier, sizeWithin(tier, easy), NO_LIMIT);
  if (leads.length > 0) return { tier, rating: plusTenths(tier.rating, lengthTenths(leads[0].size)), leads, choices };
  if (tier.isOneDigit) barren.set(choices);
  return undefined;
}

/** The leads of the first tier that has any. No tier above `ceiling` is tried. */
export function findLeads(board: Board, easy: number, ceiling: number): Found | undefined {
  // Suppositions need be nested no deeper than there are blanks.
  for (let index = 0; index < TIERS_A_DEPTH * board.blankCount && tierAt(index).rating <= ceiling; index++) {
    // With several solutions there may be no step at all, and it would take for ever to find that out.
    if (tierAt(index).id === 'nested' && new Solver(CLASSIC).count(board.grid, 2) !== 1) break;
    const found = searchTier(board, tierAt(index), easy);
    if (found !== undefined) return found;
  }
  return undefined;
}

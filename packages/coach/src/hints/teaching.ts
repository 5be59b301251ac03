// The order for hints: the rating scale's, with the patterns that it lacks put where a person would try them.
import { isClassic, type Variant } from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import { CLASSIC_TABLES } from '../board/tables.ts';
import { type Level, LEVELS } from '../rating/level.ts';
import { infoOf, type TechniqueInfo, techniqueOf, TECHNIQUES } from '../techniques/catalogue.ts';
import { findShortXChains } from '../techniques/chains/chain.ts';
import { findGroupedPairs, findThreeLinks } from '../techniques/chains/strong-links.ts';
import { findTwoLinks } from '../techniques/chains/turbot-fish.ts';
import { findFewLeftovers } from '../techniques/intersections/leftovers.ts';
import { type Ladder, searchesOf } from '../techniques/ladder.ts';
import { hasSettersRules } from '../techniques/rules/clue.ts';
import { findHeldByRules, findHeldBySums } from '../techniques/rules/must-hold.ts';
import { findPairRules } from '../techniques/rules/rule.ts';
import { findExclusions } from '../techniques/sets/aligned-exclusion.ts';
import { findSetWings } from '../techniques/sets/als-xz.ts';
import { findSueDeCoq } from '../techniques/sets/sue-de-coq.ts';
import { findHiddenSingles } from '../techniques/singles/hidden-single.ts';
import type { Step, TechniqueId } from '../techniques/step.ts';
import { findArrangements, findPlainCombinations } from '../techniques/sums/cage-combination.ts';
import { findLongSums, findShortSums } from '../techniques/sums/combined-sums.ts';
import { findFewLoose, findManyLoose, findTwoLoose } from '../techniques/sums/innies-outies.ts';
import { firstStep, type Search, visitInOrder } from '../techniques/technique.ts';
import { findUniqueLoops } from '../techniques/uniqueness/unique-loop.ts';

/** A technique, or the part of it that one search finds. */
type Entry = TechniqueId | [TechniqueId, Search];

interface Rung {
  id: TechniqueId;
  search: Search;
  /** The puzzles on which it is tried. */
  serves: 'all' | 'classic' | 'variants';
  /** There if the generator leaves it out when it grades a puzzle. */
  isUngraded?: true;
}

function rungsFor(serves: Rung['serves']): (...entries: Entry[]) => Rung[] {
  return (...entries) =>
    entries.map((entry) => {
      const [id, search] = typeof entry === 'string' ? [entry, techniqueOf(entry).find] : entry;
      return { id, search, serves };
    });
}

const [all, classic, variants] = [rungsFor('all'), rungsFor('classic'), rungsFor('variants')];

/** Rungs for puzzles with arrows, lines, dots and the like, which are built on such steps. */
function setters(...entries: Entry[]): Rung[] {
  return variants(...entries).map((rung) => ({
    ...rung,
    search: (board, visit) => hasSettersRules(board) && rung.search(board, visit),
  }));
}

/** Rungs for variants that need more than any generated puzzle does. */
function ungraded(...entries: Entry[]): Rung[] {
  return variants(...entries).map((rung) => ({ ...rung, isUngraded: true }));
}

const LATE_RATING = 5.6;

/** The same rungs for the other variants, where nothing draws the eye to them, and so they are diabolical. */
function late(...entries: Entry[]): Rung[] {
  return variants(...entries).map((rung) => ({
    ...rung,
    isUngraded: true,
    search: (board, visit) =>
      !hasSettersRules(board) && rung.search(board, (step) => visit({ ...step, rating: LATE_RATING })),
  }));
}

/** One rung for techniques of like difficulty: the shortest proof, then the one that removes most, then the first. */
function simplestOf(...ids: TechniqueId[]): Entry {
  const searches = searchesOf(...ids);
  const firsts = (board: Board): Step[] => searches.flatMap((search) => firstStep(search, board) ?? []);
  return [ids[0], (board, visit) => visitInOrder(firsts(board), visit)];
}

/** A larger Sue de Coq is harder to see than a chain. */
const SMALL_SUE_DE_COQ = 5;

/** The levels are a variant's. A classic puzzle has the level of its rating, and always a step at the last rung. */
const RUNGS: Readonly<Record<Level, readonly Rung[][]>> = {
  easy: [all('full-house'), variants('cage-single', ['hidden-single', findHiddenSingles('regions')])],
  medium: [
    all('hidden-single', 'naked-single', 'direct-pointing', 'direct-hidden-pair'),
    variants('rule-of-45', ['cage-combination', findPlainCombinations], ['rule', findPairRules]),
  ],
  hard: [
    all('direct-hidden-triple'),
    setters('least-and-most'),
    variants('rule'),
    all('pointing', 'claiming', 'naked-pair'),
    setters('crowded-partners'),
    variants('locked-in-cage', ['leftovers', findFewLeftovers], ['innies-outies', findTwoLoose], 'common-peer'),
    setters(['must-hold', findHeldByRules], ['combined-sums', findShortSums]),
    all('x-wing'),
    variants(['cage-combination', findArrangements]),
    all('hidden-pair'),
  ],
  expert: [
    all('naked-triple'),
    variants('leftovers'),
    setters('parity', 'equal-cells'),
    all('swordfish'),
    variants(['innies-outies', findFewLoose]),
    all('hidden-triple'),
    setters(['combined-sums', findLongSums], ['must-hold', findHeldBySums]),
    classic('remote-pair', ['turbot-fish', findTwoLinks]),
    variants(['x-chain', findShortXChains]),
    all('xy-wing'),
    classic('finned-x-wing', 'empty-rectangle', ['strong-links', findGroupedPairs]),
    all('xyz-wing', 'w-wing'),
    classic(['unique-loop', findUniqueLoops], 'unique-rectangle', 'hidden-rectangle', 'avoidable-rectangle'),
  ],
  diabolical: [
    all('naked-quad', 'jellyfish', 'hidden-quad'),
    variants(['innies-outies', findManyLoose]),
    late('least-and-most', 'must-hold', 'combined-sums', 'parity', 'equal-cells'),
    classic('simple-coloring', 'finned-swordfish', ['strong-links', findThreeLinks], 'finned-jellyfish'),
    classic(['sue-de-coq', findSueDeCoq(SMALL_SUE_DE_COQ)], ['als-xz', findSetWings(3)], 'bug'),
    classic(['als-xz', findSetWings(4)], ['aligned-exclusion', findExclusions(2)]),
    all('x-chain', 'xy-chain'),
    variants('aic'),
    classic(simplestOf('aic', 'continuous-loop', '3d-medusa', 'grouped-chain'), 'sue-de-coq', 'als-xz'),
    classic(simplestOf('als-xy-wing', 'als-chain', 'death-blossom')),
    classic(['aligned-exclusion', findExclusions(3)], 'forcing-chain'),
    ungraded('grouped-chain', 'continuous-loop', 'forcing-chain'),
  ],
};

/** For each of `LEVELS`, the rungs that some puzzles have. */
function rungsOf(puzzles: Rung['serves']): Rung[][] {
  return LEVELS.map((level) => RUNGS[level].flat().filter(({ serves }) => serves === 'all' || serves === puzzles));
}

/** For each of `LEVELS`, the searches that grade a puzzle. They hold however many solutions it has. */
export const SEARCHES_BY_LEVEL: readonly Ladder[] = rungsOf('variants').map((rungs) =>
  rungs.flatMap(({ search, isUngraded }) => (isUngraded ? [] : search)),
);

const TAUGHT_BY_LEVEL = rungsOf('variants').map((rungs) => rungs.map(({ search }) => search));

const CLASSIC_LADDER = rungsOf('classic').flatMap((rungs) => rungs.map(({ search }) => search));

/** The ladder that teaches a board's puzzle. A variant's can be cut off above a level. */
export function teachingLadder({ tables }: Board, top: Level = 'diabolical'): Ladder {
  return tables === CLASSIC_TABLES ? CLASSIC_LADDER : TAUGHT_BY_LEVEL.slice(0, LEVELS.indexOf(top) + 1).flat();
}

const VARIANT_IDS = new Set(rungsOf('variants').flatMap((rungs) => rungs.map(({ id }) => id)));
const FOR_VARIANTS = [...VARIANT_IDS].map((id) => infoOf(techniqueOf(id)));

/** The techniques that the coach tries on a puzzle of some rules, in the order that a player would learn them. */
export function techniquesFor(variant: Variant): readonly TechniqueInfo[] {
  return isClassic(variant) ? TECHNIQUES : FOR_VARIANTS;
}

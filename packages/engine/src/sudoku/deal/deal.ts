import type { Random } from '@deduce/core';
import { geometryOf, type Grid, isJigsaw, type Puzzle, type Variant } from '@deduce/core/sudoku';
import { Undecided } from '../solver.ts';
import { type Aim, anyUnique, type Look } from './aim.ts';
import { fillHouses } from './fill.ts';
import { Givens } from './givens.ts';
import { jigsawRegions } from './jigsaw.ts';
import { chooseCages } from './killer.ts';
import { baseOf, type Kind, pairedRulesOf } from './kind.ts';
import { draftMarked } from './marks/draft.ts';
import { needsEachRule } from './needed.ts';
import { Singles } from './singles.ts';

/** The limit is a count, so that a seed gives the same puzzle on every machine. An attempt costs more on a larger grid. */
const MAX_WORK = 40_000_000;
const MAX_ATTEMPTS = 30_000;
/** An attempt at a killer counts as this many. */
const KILLER_COST = 8;
/** And one with other marks, which has a solution to itself, as this many. */
const MARKED_COSTS = { singles: 16, beyond: 128 };
/** After so many drafts, a mark that the player does not need may stay, where the grid would be bare without it. */
const STRICT_DRAFTS = { singles: 12, beyond: 4 };
/** Beyond singles, what an attempt learns of a solution speeds up the next. */
const ATTEMPTS_A_FILL = { singles: 8, beyond: 32 };

const boxed = new WeakMap<Variant, Singles>();

/** The houses of a kind, in regions that are drawn anew for a jigsaw; `undefined` if those came out as boxes. */
function drawHouses(kind: Kind, random: Random): Singles | undefined {
  const base = baseOf(kind);
  if (!kind.rules.includes('jigsaw'))
    return boxed.get(base) ?? boxed.set(base, new Singles(geometryOf(base))).get(base);
  const variant = { ...base, regions: jigsawRegions(kind.size, random) };
  return isJigsaw(variant) ? new Singles(geometryOf(variant)) : undefined;
}

/** Each call of the result drafts a puzzle with this solution: first any marks that fit it, and then its givens. */
function drafterOf(
  kind: Kind,
  houses: Singles,
  solution: Grid,
  aim: Aim & Look,
  random: Random,
): () => Puzzle | undefined {
  const base = houses.geometry.variant;
  const unmarked = new Givens(houses.geometry, solution, houses);
  return () => {
    const variant = kind.rules.includes('killer') ? chooseCages(base, solution, aim, random) : base;
    if (variant === undefined) return undefined;
    if (variant !== base && aim.minClues === 0) return { variant, givens: new Uint8Array(solution.length) };
    const givens = (variant === base ? unmarked : new Givens(geometryOf(variant), solution)).choose(aim, random);
    return givens && { variant, givens };
  };
}

/** A puzzle that meets its aim and needs each of its rules. Throws `Undecided` if the search reaches its limit first. */
export function deal(random: Random, kind: Kind, look: Look, aim?: Aim): { puzzle: Puzzle; solution: Grid } {
  const cost = kind.rules.includes('killer') ? KILLER_COST : 1;
  const attempts = ATTEMPTS_A_FILL[aim?.isBeyondSingles === true ? 'beyond' : 'singles'];
  let left = Math.min(MAX_ATTEMPTS, MAX_WORK / kind.size ** 4);
  let strictLeft = STRICT_DRAFTS[aim?.isBeyondSingles === true ? 'beyond' : 'singles'];
  for (let fills = 1; left-- > 0; fills++) {
    const houses = drawHouses(kind, random);
    const solution = houses && fillHouses(houses, random);
    if (houses === undefined || solution === undefined) continue;
    if (pairedRulesOf(kind).length > 0) {
      const made = draftMarked(kind, houses, solution, { ...look, isStrict: strictLeft-- > 0 }, aim, random);
      if (made !== undefined && needsEachRule(kind, made.puzzle, made.solution)) return made;
      left -= MARKED_COSTS[aim?.isBeyondSingles === true ? 'beyond' : 'singles'];
      continue;
    }
    const draft = drafterOf(kind, houses, solution, Object.assign({}, aim ?? anyUnique(solution), look), random);
    // A solution that was hard to come by is put to more use.
    for (let uses = 0; uses < attempts * fills && left > 0; uses += cost, left -= cost) {
      const puzzle = draft();
      if (puzzle !== undefined && needsEachRule(kind, puzzle, solution)) return { puzzle, solution };
    }
    fills = 0;
  }
  throw new Undecided('no puzzle met the request within the limit of the search');
}

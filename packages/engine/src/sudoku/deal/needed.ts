// A rule is needed if the puzzle has several solutions without it.
import { boxRegions, type Grid, NO_REGION, type Puzzle, type Variant } from '@deduce/core/sudoku';
import { baseOf, type Kind } from './kind.ts';
import { Uniqueness } from './uniqueness.ts';

/** Variants are kept, so that the solver is set up once for all the puzzles that share one. */
const lessOneRule = new WeakMap<Variant, Variant[]>();
const regionless = new WeakMap<Variant, Variant>();

/** A variant less each type of rule in turn: less both diagonals, say, or less all its cages. */
function withoutEachRule(variant: Variant): Variant[] {
  const { rules } = variant;
  const weaker =
    lessOneRule.get(variant) ??
    [...new Set(rules.map(({ type }) => type))].map((gone) => ({
      ...variant,
      rules: rules.filter(({ type }) => type !== gone),
    }));
  lessOneRule.set(variant, weaker);
  return weaker;
}

function withoutRegions(variant: Variant): Variant {
  const weaker = regionless.get(variant) ?? { ...variant, regions: variant.regions.map(() => NO_REGION) };
  regionless.set(variant, weaker);
  return weaker;
}

function fitsBoxes(solution: Grid, size: number): boolean {
  return new Set(boxRegions(size).map((box, cell) => box * size + solution[cell])).size === solution.length;
}

/** Whether a puzzle needs each of its rules. A jigsaw needs its regions if neither boxes nor no regions at all would do. */
export function needsEachRule(kind: Kind, { variant, givens }: Puzzle, solution: Grid): boolean {
  const wouldDo = (weaker: Variant): boolean => new Uniqueness(weaker, solution).isUnique(givens);
  if (withoutEachRule(variant).some(wouldDo)) return false;
  if (!kind.rules.includes('jigsaw')) return true;
  const base = baseOf(kind);
  const boxed = variant.rules === base.rules ? base : { ...variant, regions: base.regions };
  return !wouldDo(withoutRegions(boxed)) && !(fitsBoxes(solution, kind.size) && wouldDo(boxed));
}

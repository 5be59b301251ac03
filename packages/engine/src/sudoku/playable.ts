// A setter may give a usual mark a meaning of their own, such as arrows that add up differently. To follow such a rule
// in its usual sense would call right digits invalid.
import {
  BLANK,
  drawnOnly,
  drawRules,
  extrasOf,
  cellsThatBreak,
  geometryOf,
  type Grid,
  mayHaveMoreRules,
  type Puzzle,
  type Rule,
  type Variant,
} from '@deduce/core/sudoku';
import { judge } from './judge.ts';

function without(variant: Variant, types: readonly Rule['type'][]): Variant {
  return { ...variant, rules: variant.rules.filter(({ type }) => !types.includes(type)) };
}

function obeys(grid: Grid, variant: Variant): boolean {
  return geometryOf(variant).invalidCells(grid).length === 0;
}

/** Makes drawings of the sorts of rule that a solution breaks. A rule that all dots are given may go with the dots. */
function drawnFor(solution: Grid, variant: Variant): Variant {
  const { conditions, digits } = geometryOf(variant);
  const broken = conditions.flatMap((each) =>
    cellsThatBreak(each, solution, digits).length > 0 ? (each.rule?.type ?? []) : [],
  );
  return broken.length === 0 ? variant : drawnFor(solution, drawnOnly(variant, broken));
}

/**
 * The puzzle to play in place of one whose rules, as they were read, cannot be its setter's; `undefined` if they can.
 * Each sort of rule that the stated solution breaks becomes a mere drawing. With no solution stated, so does each sort
 * of mark that may be why there is none.
 */
export function playableOf({ variant, givens }: Puzzle): Puzzle | undefined {
  const extras = extrasOf(variant);
  if (!extras.ok || !(mayHaveMoreRules(variant) || variant.about?.solution)) return undefined;
  const { solution } = extras.value;
  const types = [...new Set(variant.rules.map(({ type }) => type))];
  const keepsGivens = solution?.every((digit, cell) => givens[cell] === BLANK || givens[cell] === digit);
  if (keepsGivens && obeys(solution!, variant)) return undefined;

  const statusWithout = (some: Rule['type'][]): string => judge({ variant: without(variant, some), givens }).status;
  const status = statusWithout([]);
  if (solution !== undefined) {
    // Rules that leave just one solution are no misreading: the stated one is then out of date.
    if (status !== 'unique' && keepsGivens && obeys(solution, without(variant, types)))
      return { variant: drawnFor(solution, variant), givens };
    const { solution: _, ...about } = variant.about!;
    const unstated = { variant: { ...variant, about }, givens };
    return playableOf(unstated) ?? unstated;
  }
  const isStuck = (found: string): boolean => found === 'unsolvable' || found === 'conflict';
  if (!isStuck(status)) return undefined;
  const marks = types.filter(
    (type) => drawRules({ ...variant, rules: variant.rules.filter((rule) => rule.type === type) }).length > 0,
  );
  const suspects = marks.filter((type) => !isStuck(statusWithout([type])));
  const doubted = [suspects, marks, types].find((some) => some.length > 0 && !isStuck(statusWithout(some)));
  return doubted && { variant: drawnOnly(variant, doubted), givens };
}

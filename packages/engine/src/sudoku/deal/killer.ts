import type { Random } from '@deduce/core';
import { BLANK, geometryOf, type Grid, Square, type Variant } from '@deduce/core/sudoku';
import { GeneralSolver } from '../general/solver.ts';
import { type Aim, GUESSES_TO_PROVE, randomDifference } from './aim.ts';
import { Cages } from './cages.ts';

const MAX_RECUTS = 30;
/** Where the player is stuck early, several places are cut afresh at once. */
const OPEN_CELLS_A_CUT = 20;
/** The sizes of new cages where a draft is too hard. */
const SMALL_CAGES = [2, 2, 3];

/** What is wrong with a draft. `grid` differs from the solution where the trouble is. */
type Flaw = { type: 'ambiguous' | 'too-hard'; grid: Grid } | { type: 'too-easy' };

/** Most drafts have a second solution. The solver sees that sooner than any player but one who has few techniques. */
function flawOf(variant: Variant, solution: Grid, aim: Aim): Flaw | undefined {
  const geometry = geometryOf(variant);
  const empty = new Uint8Array(solution.length);
  let other: Grid | undefined;
  const isOther = (grid: Grid): boolean => (other = grid).some((digit, cell) => digit !== solution[cell]);
  const end = aim.isBeyondSingles && new GeneralSolver(geometry).each(empty, isOther, { maxGuesses: GUESSES_TO_PROVE });
  if (end === 'stopped') return { type: 'ambiguous', grid: other! };
  if (end === 'undecided') return { type: 'too-hard', grid: empty };
  const { reached, isTooEasy } = aim.examine(geometry, empty);
  if (reached.includes(BLANK)) return { type: 'too-hard', grid: reached };
  return isTooEasy ? { type: 'too-easy' } : undefined;
}

/**
 * Adds cages to a variant. Unless there will be givens, it cuts them afresh wherever they are ambiguous or too hard,
 * and then joins them until they are hard enough.
 */
export function chooseCages(base: Variant, solution: Grid, aim: Aim, random: Random): Variant | undefined {
  const cages = new Cages(solution, base.size, random);
  const draft = (): Variant => ({ ...base, rules: [...base.rules, ...cages.rules()] });
  cages.cut(aim.cageSizes);
  for (let recuts = 0; ; recuts++) {
    if (recuts === MAX_RECUTS) return undefined;
    const lone = cages.loneCell();
    if (lone >= 0) {
      cages.recut(lone, aim.cageSizes);
      continue;
    }
    const flaw = aim.givenShare > 0 ? undefined : flawOf(draft(), solution, aim);
    if (flaw === undefined) return draft();
    if (flaw.type === 'too-easy') break;
    const sizes = flaw.type === 'too-hard' ? SMALL_CAGES : aim.cageSizes;
    for (let open = flaw.grid.filter((digit) => digit === BLANK).length; open >= 0; open -= OPEN_CELLS_A_CUT) {
      cages.recut(randomDifference(flaw.grid, solution, random), sizes);
    }
  }
  for (const [one, other] of random.shuffle(new Square(base.size).neighbours())) {
    const undo = cages.join(one, other);
    if (undo === undefined) continue;
    const flaw = flawOf(draft(), solution, aim);
    if (flaw === undefined) return draft();
    if (flaw.type !== 'too-easy') undo();
  }
  return undefined;
}

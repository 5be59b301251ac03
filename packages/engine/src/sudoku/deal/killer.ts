import type { Random } from '@deduce/core';
import { BLANK, type Cell, geometryOf, type Grid, Square, type Variant } from '@deduce/core/sudoku';
import { type Aim, type Look, randomBlank } from './aim.ts';
import { Cages } from './cages.ts';
import { Uniqueness } from './uniqueness.ts';

const MAX_RECUTS = 40;
/** Where the player is stuck early, several places are cut afresh at once. */
const OPEN_CELLS_A_CUT = 30;
/** The sizes of new cages where a draft is too hard. */
const SMALL_CAGES = [2, 2, 3];

/** The share of the cells that the solver is given. Without any, a draft can take it a very long time. */
const HEAD_START = 0.1;

/** What is wrong with a draft: a cell that can hold another digit, or the grid where the player is stuck. */
type Flaw = { type: 'ambiguous'; cell: Cell } | { type: 'too-hard'; grid: Grid } | { type: 'too-easy' };

/** A cell that can hold another digit, even when a few others are given. */
function ambiguousCell(variant: Variant, solution: Grid, random: Random): Cell | undefined {
  const cells = random.shuffle([...solution.keys()]);
  const puzzle = new Uint8Array(solution.length);
  for (const cell of cells.splice(0, HEAD_START * cells.length)) puzzle[cell] = solution[cell];
  return new Uniqueness(variant, solution).decidingCell(puzzle, cells);
}

/** Most drafts have a second solution. The solver sees that sooner than any player but one who has few techniques. */
function flawOf(variant: Variant, solution: Grid, aim: Aim, random: Random): Flaw | undefined {
  const cell = aim.isBeyondSingles ? ambiguousCell(variant, solution, random) : undefined;
  if (cell !== undefined) return { type: 'ambiguous', cell };
  const { reached, isTooEasy } = aim.examine(geometryOf(variant), new Uint8Array(solution.length));
  if (reached.includes(BLANK)) return { type: 'too-hard', grid: reached };
  return isTooEasy ? { type: 'too-easy' } : undefined;
}

/**
 * Adds cages to a variant. Unless there will be givens, it cuts them afresh wherever they are ambiguous or too hard,
 * and then joins them until they are hard enough.
 */
export function chooseCages(base: Variant, solution: Grid, aim: Aim & Look, random: Random): Variant | undefined {
  const cages = new Cages(solution, base.size, aim.symmetry, random);
  const draft = (): Variant => ({ ...base, rules: [...base.rules, ...cages.rules()] });
  const { cells, houses } = geometryOf(base);
  const housesOf = cells.map((): (readonly Cell[])[] => []);
  for (const house of houses) for (const cell of house) housesOf[cell].push(house);
  cages.cut(aim.cageSizes);
  for (let recuts = 0; ; recuts++) {
    if (recuts === MAX_RECUTS) return undefined;
    const lone = cages.loneCell();
    const faulty = lone >= 0 || aim.minClues > 0 ? lone : cages.swappableCell(housesOf);
    if (faulty >= 0) {
      cages.recut(faulty, aim.cageSizes);
      continue;
    }
    const flaw = aim.minClues > 0 ? undefined : flawOf(draft(), solution, aim, random);
    if (flaw === undefined) return draft();
    if (flaw.type === 'too-easy') break;
    if (flaw.type === 'ambiguous') {
      cages.recut(flaw.cell, aim.cageSizes);
      continue;
    }
    for (
      let open = flaw.grid.filter((digit) => digit === BLANK).length;
      open >= 0;
      open -= OPEN_CELLS_A_CUT * cages.copies
    ) {
      cages.recut(randomBlank(flaw.grid, random), SMALL_CAGES);
    }
  }
  for (const [one, other] of random.shuffle(new Square(base.size).neighbours())) {
    const undo = cages.join(one, other);
    if (undo === undefined) continue;
    const cell = cages.swappableCell(housesOf);
    const flaw: Flaw | undefined = cell >= 0 ? { type: 'ambiguous', cell } : flawOf(draft(), solution, aim, random);
    if (flaw === undefined) return draft();
    if (flaw.type !== 'too-easy') undo();
  }
  return undefined;
}

import type { Rules } from '@deduce/core';
import {
  type Cell,
  MAX_SIZE,
  type Rule,
  type SudokuMove,
  sudokuRules,
  type SudokuState,
  type Variant,
} from '@deduce/core/sudoku';

/** The rules that are switched on and off, not drawn. */
export const SWITCHED = {
  diagonal: [
    { type: 'diagonal', slope: 'falling' },
    { type: 'diagonal', slope: 'rising' },
  ],
  windoku: [{ type: 'windoku' }],
} satisfies Record<string, Rule[]>;

/** The greatest sum of a cage, and so of any that is typed. */
export const MAX_SUM = (MAX_SIZE * (MAX_SIZE + 1)) / 2;

type Drawn =
  | { type: 'switch'; rule: keyof typeof SWITCHED; on: boolean }
  /** Gives each of the cells its region: one for all, or one each. */
  | { type: 'region'; cells: Cell[]; regions: number[] }
  /** A cage takes the place of those that it touches. */
  | { type: 'cage'; cells: Cell[]; sum?: number }
  | { type: 'uncage'; cells: Cell[] };

/** A draft's moves are a game's, those that draw its rules, and `puzzle`, which replaces the whole of it. */
export type DraftMove = SudokuMove | Drawn | { type: 'puzzle'; setup: string };

function redrawn(variant: Variant, move: Drawn): Variant {
  const { size, regions, rules } = variant;
  if (move.type === 'switch') {
    const added = move.on && (move.rule !== 'windoku' || size === 9) ? SWITCHED[move.rule] : [];
    return { ...variant, rules: [...rules.filter(({ type }) => type !== move.rule), ...added] };
  }
  if (move.cells.some((cell) => cell >= size * size)) return variant;
  if (move.type === 'region') {
    const regionOf = (cell: Cell): number => move.regions[move.cells.indexOf(cell) % move.regions.length];
    const painted = regions.map((region, cell) => (move.cells.includes(cell) ? regionOf(cell) : region));
    return painted.every((region) => region < size) ? { ...variant, regions: painted } : variant;
  }
  const kept = rules.filter((rule) => rule.type !== 'cage' || !rule.cells.some((cell) => move.cells.includes(cell)));
  return { ...variant, rules: move.type === 'cage' ? [...kept, move] : kept };
}

function isAlike(one: Variant, other: Variant): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function apply(state: SudokuState, move: DraftMove): SudokuState {
  const { variant } = state;
  switch (move.type) {
    case 'puzzle': {
      const next = sudokuRules.start(move.setup);
      const isSame = String(next.grid) === String(state.grid) && isAlike(next.variant, variant);
      return isSame ? state : { ...next, givens: new Uint8Array(next.grid.length) };
    }
    case 'switch':
    case 'region':
    case 'cage':
    case 'uncage': {
      const next = redrawn(variant, move);
      return isAlike(next, variant) ? state : { ...state, variant: next };
    }
    default: {
      // The size changes along the way, so no schema can tell whether a saved move fits.
      const next = sudokuRules.apply(state, move);
      return next.grid.length === state.grid.length && Math.max(...next.grid) <= variant.size ? next : state;
    }
  }
}

/** A stroke of the brush is one undo step, and so is a sum of several figures. */
function replaces(previous: DraftMove, next: DraftMove): boolean {
  if (previous.type === 'region' && next.type === 'region')
    return (
      String(previous.regions) === String(next.regions) && previous.cells.every((cell) => next.cells.includes(cell))
    );
  if (previous.type === 'cage' && next.type === 'cage')
    return String(previous.cells) === String(next.cells) && previous.sum === Math.floor((next.sum ?? NaN) / 10);
  return false;
}

/** A draft is a game on an empty grid, whose digits will become the givens, and whose rules can change. */
export const draftRules: Rules<string, SudokuState, DraftMove> = {
  start: (setup) => sudokuRules.start(setup),
  apply,
  replaces,
};

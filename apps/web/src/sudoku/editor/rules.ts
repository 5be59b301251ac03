import type { Rules } from '@deduce/core';
import {
  type About,
  aboutOf,
  BLANK,
  type Cell,
  digitOf,
  faultOf,
  geometryOf,
  makeRule,
  parseRule,
  type Rule,
  Square,
  type SudokuMove,
  sudokuRules,
  type SudokuState,
  type Variant,
} from '@deduce/core/sudoku';
import { type FormerMove, rulesAfter } from './former-moves.ts';

/** The texts that a setter types. */
export const WORDS = ['title', 'author', 'prose'] as const;

/** Takes some rules away, and adds others. Each is spelt as in a setup. */
type MarkMove = { type: 'mark'; remove: string[]; add: string[] };

/** Gives each of the cells its region: one for all, or one each. */
type RegionMove = { type: 'region'; cells: Cell[]; regions: number[] };

/** A draft's moves are a game's, those that change its rules and words, and `puzzle`, which replaces the whole of it. */
export type DraftMove =
  | SudokuMove
  | MarkMove
  | RegionMove
  | FormerMove
  | { type: 'words'; field: (typeof WORDS)[number]; text: string }
  | { type: 'puzzle'; setup: string };

/** The move that swaps some of a variant's rules for others. */
export function marking({ size }: Variant, remove: readonly Rule[], add: readonly Rule[] = []): MarkMove {
  const square = new Square(size);
  const spelt = (rules: readonly Rule[]): string[] => rules.map((rule) => makeRule(rule, square));
  return { type: 'mark', remove: spelt(remove), add: spelt(add) };
}

function marked(variant: Variant, { remove, add }: MarkMove): Variant {
  const square = new Square(variant.size);
  const had = variant.rules.map((rule) => makeRule(rule, square));
  const kept = variant.rules.filter((_, index) => !remove.includes(had[index]) || add.includes(had[index]));
  const parsed = add.filter((text) => !had.includes(text)).map((text) => parseRule(text, square));
  const rules = parsed.flatMap((rule) => (rule.ok ? rule.value : []));
  const isSound = rules.length === parsed.length && (rules.length === 0 || !faultOf({ ...variant, rules }));
  return isSound ? { ...variant, rules: [...kept, ...rules] } : variant;
}

function painted(variant: Variant, { cells, regions: numbers }: RegionMove): Variant {
  const { size } = variant;
  const regionOf = (cell: Cell): number => numbers[cells.indexOf(cell) % numbers.length];
  const regions = variant.regions.map((region, cell) => (cells.includes(cell) ? regionOf(cell) : region));
  const fits = cells.every((cell) => cell < size * size) && regions.every((region) => region < size);
  return fits ? { ...variant, regions } : variant;
}

/** An empty text is left out. */
function withAbout({ about, ...variant }: Variant, texts: About): Variant {
  const kept = aboutOf({ ...about, ...texts });
  return Object.keys(kept).length > 0 ? { ...variant, about: kept } : variant;
}

function isAlike(one: Variant, other: Variant): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function changed(state: SudokuState, move: Exclude<DraftMove, { type: 'puzzle' }>): SudokuState {
  const { variant } = state;
  const under = (next: Variant): SudokuState => (isAlike(next, variant) ? state : { ...state, variant: next });
  switch (move.type) {
    case 'mark':
      return under(marked(variant, move));
    case 'region':
      return under(painted(variant, move));
    case 'words':
      return under(withAbout(variant, { [move.field]: move.text }));
    case 'switch':
    case 'cage':
    case 'uncage':
      return under({ ...variant, rules: rulesAfter(variant, move) });
    default: {
      // The size changes along the way, so no schema can tell whether a saved move fits.
      const next = sudokuRules.apply(state, move);
      return next.grid.length === state.grid.length && Math.max(...next.grid) <= variant.size ? next : state;
    }
  }
}

/**
 * Whether a stated solution is still the only one after a change. The change must add nothing that it breaks, and take
 * nothing away, which could let in another: the stated one alone would then win.
 */
function stillSolves(stated: string, before: SudokuState, { grid, variant }: SudokuState): boolean {
  const solution = Uint8Array.from(stated, digitOf);
  return (
    variant.regions === before.variant.regions &&
    before.variant.rules.every((rule) => variant.rules.includes(rule)) &&
    grid.every((digit, cell) => digit === before.grid[cell] || (digit !== BLANK && digit === solution[cell])) &&
    (variant.rules === before.variant.rules || geometryOf(variant).invalidCells(solution).length === 0)
  );
}

function apply(state: SudokuState, move: DraftMove): SudokuState {
  if (move.type === 'puzzle') {
    const next = sudokuRules.start(move.setup);
    const isSame = String(next.grid) === String(state.grid) && isAlike(next.variant, state.variant);
    return isSame ? state : { ...next, givens: new Uint8Array(next.grid.length) };
  }
  const next = changed(state, move);
  const stated = next.variant.about?.solution;
  if (next === state || stated === undefined || stillSolves(stated, state, next)) return next;
  return { ...next, variant: withAbout(next.variant, { solution: '' }) };
}

/** A stroke of the brush is one undo step, and so is the typing of one text. */
function replaces(previous: DraftMove, next: DraftMove): boolean {
  if (previous.type === 'region' && next.type === 'region')
    return (
      String(previous.regions) === String(next.regions) && previous.cells.every((cell) => next.cells.includes(cell))
    );
  return previous.type === 'words' && next.type === 'words' && previous.field === next.field;
}

/** A draft is a game on an empty grid, whose digits will become the givens, and whose rules can change. */
export const draftRules: Rules<string, SudokuState, DraftMove> = {
  start: (setup) => sudokuRules.start(setup),
  apply,
  replaces,
};

// What a player can see of a puzzle under fog is itself a puzzle. Whatever helps the player is given only that one.
import type { Cell } from './cell.ts';
import { clipped, type IsLit } from './clip.ts';
import { BLANK } from './digit.ts';
import { type Drawing, makeDrawings } from './drawing.ts';
import { drawingOf, shapesOfDrawing } from './drawn.ts';
import { aboutOf, type Extras, extrasOf, sortsOf } from './extras.ts';
import { cellsAround } from './fog.ts';
import { geometryOf } from './geometry.ts';
import type { Grid } from './grid.ts';
import { drawRule } from './presentation.ts';
import type { Puzzle } from './puzzle.ts';
import type { Rule } from './rule.ts';
import { inOrder } from './rules/lookup.ts';
import type { Shape } from './shape.ts';
import { Square } from './square.ts';
import type { Variant } from './variant.ts';

/** A puzzle's extras, and its last sight: most moves light nothing, and then all that was worked out for it still holds. */
const known = new WeakMap<Variant, { extras: Extras; hidden?: string; seen?: Variant }>();

/** The cells that some entries light. With no stated solution, any entry counts as right. */
function litCells(square: Square, givens: Grid, entries: Grid, { fog, solution }: Extras): Set<Cell> {
  const isRight = (cell: Cell): boolean => entries[cell] !== BLANK && entries[cell] === (solution ?? entries)[cell];
  const isOpen = (cell: Cell): boolean => givens[cell] === BLANK;
  const triggers = fog?.triggers?.filter(({ cells }) => cells.some(isOpen) && cells.filter(isOpen).every(isRight));
  return new Set([
    ...(fog?.lit ?? []),
    ...square.cells.filter((cell) => !isOpen(cell) && entries[cell] === givens[cell]),
    ...(triggers?.flatMap(({ lights }) => lights) ??
      square.cells.filter((cell) => isOpen(cell) && isRight(cell)).flatMap((cell) => cellsAround(cell, square))),
  ]);
}

/** The rules that can be seen whole, and as drawings all else that shows. `hidden` has a 1 for each cell in fog. */
function seenVariant(variant: Variant, drawings: readonly Drawing[], hidden: string): Variant {
  const { size, regions, about: { title, author, prose, lacks, tints } = {} } = variant;
  const square = new Square(size);
  const isClear = (cell: Cell): boolean => hidden[cell] !== '1';
  const isLit: IsLit = (column, row) => !square.has(row, column) || isClear(square.cellAt(row, column));
  /** What shows of some shapes; `undefined` if they show whole. */
  function partsOf(shapes: readonly Shape[]): Drawing[] | undefined {
    const parts = shapes.flatMap((shape) => clipped(shape, isLit));
    const isWhole = parts.length === shapes.length && parts.every((part, index) => part === shapes[index]);
    return isWhole ? undefined : parts.map(drawingOf);
  }

  const own = drawings.map((drawing) => partsOf(shapesOfDrawing(drawing, square)) ?? [drawing]);
  const marksOf = (rule: Rule, among: readonly Rule[]): Shape[] => drawRule(rule, square, { ...variant, rules: among });
  const all = inOrder(variant.rules).map((rule) => {
    const shapes = marksOf(rule, variant.rules);
    // Half of a dot or of an X tells all of it.
    const isEdgeMark = 'cells' in rule && rule.cells.length === 2 && shapes.every(({ isOver }) => isOver === true);
    return { rule, shapes, shown: isEdgeMark && rule.cells.some(isClear) ? undefined : partsOf(shapes) };
  });
  /** Leaves out each rule that would look, and so mean, something else without those that are left out. */
  function standingOf(some: typeof all): Rule[] {
    const among = some.map(({ rule }) => rule);
    const alike = some.filter(({ rule, shapes }) => JSON.stringify(marksOf(rule, among)) === JSON.stringify(shapes));
    return alike.length === some.length ? among : standingOf(alike);
  }
  const rules = standingOf(all.filter(({ shown }) => shown === undefined));
  const parts = all.flatMap(({ rule, shapes, shown }) =>
    rules.includes(rule) ? [] : (shown ?? shapes.map(drawingOf)),
  );
  const about = aboutOf({
    title,
    author,
    prose,
    lacks,
    // The colour of a type of line would tell that there is one.
    tints: tints
      ?.split('_')
      .filter((each) => rules.some(({ type }) => each.startsWith(`${type}.`)))
      .join('_'),
    unread: sortsOf(drawings.filter((_, at) => own[at].length > 0)).join(', '),
    drawings: makeDrawings([...own.flat(), ...parts], square),
    hidden,
  });
  return { size, regions, rules, about };
}

/**
 * A puzzle or a position as its player sees it: without the givens, rules and drawings that are in fog, and without
 * the solution. The right grid lifts all fog. A puzzle with no fog is given back itself.
 */
export function sightOf<Each extends Puzzle & { readonly grid?: Grid }>(puzzle: Each): Each {
  const { variant } = puzzle;
  if (variant.about?.fog === undefined) return puzzle;
  const parsed = known.has(variant) ? undefined : extrasOf(variant);
  const memo = known.get(variant) ?? { extras: parsed?.ok === true ? parsed.value : {} };
  known.set(variant, memo);

  const square = new Square(variant.size);
  const all = variant.buried ?? puzzle.givens;
  const entries = (puzzle.grid ?? puzzle.givens).map((digit, cell) => (puzzle.givens[cell] === BLANK ? digit : BLANK));
  const isWon = geometryOf(variant).isWon(entries.map((digit, cell) => all[cell] || digit));
  const lit = isWon ? new Set(square.cells) : litCells(square, all, entries, memo.extras);
  const hidden = square.cells.map((cell) => Number(!lit.has(cell))).join('');
  if (memo.hidden !== hidden) {
    const { size, regions, rules, about } = variant;
    const { fog: _, ...rest } = about;
    memo.hidden = hidden;
    memo.seen = hidden.includes('1')
      ? seenVariant(variant, memo.extras.drawings ?? [], hidden)
      : { size, regions, rules, about: rest };
  }
  const givens = all.map((given, cell) => (lit.has(cell) ? given : BLANK));
  const grid = puzzle.grid && { grid: entries.map((digit, cell) => givens[cell] || digit) };
  return { ...puzzle, variant: memo.seen, givens, ...grid };
}

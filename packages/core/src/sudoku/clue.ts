// The things that a setter adds to a grid one by one, and can take away again.
import type { Cell } from './cell.ts';
import { BLANK } from './digit.ts';
import { listedCells } from './fault.ts';
import { geometryOf } from './geometry.ts';
import { ruleName } from './presentation.ts';
import type { Puzzle } from './puzzle.ts';
import type { Rule } from './rule.ts';

/** A given, or a rule by its index in `variant.rules`. */
export type Clue = { type: 'given'; cell: Cell } | { type: 'rule'; index: number };

/** Whether a rule is drawn at a place of the setter's choice, as a dot is and the anti-knight rule is not. */
export function isMark(rule: Rule): boolean {
  return 'outside' in rule || listedCells(rule) !== undefined;
}

/** The givens in reading order, and then the rules. */
export function cluesOf({ givens, variant }: Puzzle): Clue[] {
  return [
    ...[...givens.keys()].flatMap((cell): Clue[] => (givens[cell] === BLANK ? [] : [{ type: 'given', cell }])),
    ...variant.rules.map((_, index): Clue => ({ type: 'rule', index })),
  ];
}

/** The cells that show a clue. A rule that is no mark has none. */
export function clueCells({ variant }: Puzzle, clue: Clue): Cell[] {
  if (clue.type === 'given') return [clue.cell];
  const rule = variant.rules[clue.index];
  if (!('outside' in rule)) return [...new Set(listedCells(rule))];
  return [...new Set(geometryOf(variant).conditions.flatMap((each) => (each.rule === rule ? each.cells : [])))];
}

/** `r4c7`, `the white dot between r1c1 and r1c2` or `the cage of 15 at r4c7`. */
export function clueName({ variant }: Puzzle, clue: Clue): string {
  const geometry = geometryOf(variant);
  if (clue.type === 'given') return geometry.cellName(clue.cell);
  const rule = variant.rules[clue.index];
  const [name, cells] = [ruleName(rule, geometry), listedCells(rule)];
  const isPlaced = cells === undefined || cells.some((cell) => name.includes(geometry.cellName(cell)));
  return `the ${name}${isPlaced ? '' : ` at ${geometry.cellName(Math.min(...cells))}`}`;
}

// Drafts of save format 2 have these moves where a later one has `mark`. They are replayed, and never made.
import type { Cell, Rule, Variant } from '@deduce/core/sudoku';

const SWITCHED = {
  diagonal: [
    { type: 'diagonal', slope: 'falling' },
    { type: 'diagonal', slope: 'rising' },
  ],
  windoku: [{ type: 'windoku' }],
} satisfies Record<string, Rule[]>;

export type FormerMove =
  | { type: 'switch'; rule: keyof typeof SWITCHED; on: boolean }
  /** A cage takes the place of those that it touches. */
  | { type: 'cage'; cells: Cell[]; sum?: number }
  | { type: 'uncage'; cells: Cell[] };

export function rulesAfter({ size, rules }: Variant, move: FormerMove): readonly Rule[] {
  if (move.type === 'switch') {
    const added = move.on && (move.rule !== 'windoku' || size === 9) ? SWITCHED[move.rule] : [];
    return [...rules.filter(({ type }) => type !== move.rule), ...added];
  }
  if (move.cells.some((cell) => cell >= size * size)) return rules;
  const kept = rules.filter((rule) => rule.type !== 'cage' || !rule.cells.some((cell) => move.cells.includes(cell)));
  return move.type === 'cage' ? [...kept, move] : kept;
}

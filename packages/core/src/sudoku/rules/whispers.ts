import { lineThrough } from '../shape.ts';
import type { Whispers } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { eachPair } from './pairs.ts';

/** What players call the usual lines of a 9x9 grid, by their gap. */
const NAMES: Partial<Record<number, string>> = { 4: 'Dutch whisper', 5: 'German whisper' };

export const whispers: RuleKind<Whispers> = {
  word: 'whispers',
  fields: ['cells', 'gap'],
  tool: { title: 'Whispers', gesture: 'line', typed: { field: 'gap', usual: (size) => Math.ceil(size / 2) } },
  name: ({ cells, gap }, { cellName, size }) =>
    `${(size === 9 ? NAMES[gap] : undefined) ?? `whisper line of ${gap}`} from ${cellName(cells[0])}`,
  says: ({ gap }, _, lookOf) => `Neighbours on a thin ${lookOf('green')} line differ by at least ${gap}.`,
  conditions: ({ cells, gap }) =>
    eachPair(
      cells.slice(1).map((cell, at) => [cells[at], cell]),
      (one, other) => Math.abs(one - other) >= gap,
    ),
  draw: ({ cells }, square) => [lineThrough(square, cells, 0.12, 'green')],
};

import { emptyGrid, makeGrid, MAX_SIZE, NO_REGION, type SudokuState } from '@deduce/core/sudoku';
import * as v from 'valibot';
import { whole } from '../../storage/numbers.ts';
import type { GameKind, NewGame } from '../../storage/saved-game.ts';
import { type DraftMove, draftRules, WORDS } from '../editor/rules.ts';
import { puzzleSchema, sudokuKind } from './kind.ts';

const cells = v.pipe(v.array(whole(0, MAX_SIZE ** 2 - 1)), v.nonEmpty());

/** The editor's puzzle. */
export const draftKind: GameKind<string, SudokuState, DraftMove, object> = {
  name: 'draft',
  title: 'Drafts',
  firstId: 'draft',
  rules: draftRules,
  schemas: {
    setup: puzzleSchema,
    move: v.union([
      sudokuKind.schemas.move,
      v.object({ type: v.literal('puzzle'), setup: puzzleSchema }),
      v.object({ type: v.literal('mark'), remove: v.array(v.string()), add: v.array(v.string()) }),
      v.object({ type: v.literal('words'), field: v.picklist(WORDS), text: v.string() }),
      v.object({ type: v.literal('switch'), rule: v.picklist(['diagonal', 'windoku']), on: v.boolean() }),
      v.object({ type: v.literal('region'), cells, regions: v.array(whole(NO_REGION, MAX_SIZE - 1)) }),
      v.object({ type: v.literal('cage'), cells, sum: v.optional(whole(1)) }),
      v.object({ type: v.literal('uncage'), cells }),
    ]),
    extra: v.object({}),
  },
  isOver: () => false,
  outcome: () => undefined,
  position: () => undefined,
};

export function blankDraft(): NewGame<string, DraftMove, object> {
  return { setup: makeGrid(emptyGrid()), extra: {} };
}

import { type Grid, makeGrid, makeSetup, type Position, startPosition } from '@deduce/core/sudoku';
import { computed, signal } from '@preact/signals';
import { announce } from '../../frame/messages.ts';
import { Session } from '../../storage/session.ts';
import { blankDraft, draftKind } from '../save/draft-kind.ts';
import type { Playable } from '../input/steps.ts';
import type { DraftMove } from './rules.ts';

/** The puzzle being created, saved as a game is. */
export const draft = new Session(draftKind, blankDraft);

/** The draft as controls see it. They add a game's moves to its history, and read none of the others. */
export const playable = draft as Playable;

/** What the board and the keypad are working on. */
export const layer = signal<'givens' | 'regions' | 'marks'>('givens');

/** Whether the setter has switched the true candidates on or off. */
export const wantsTrue = signal<boolean>();

/** Until then they show only under rules: to someone who copies a plain puzzle, they would give its solution away. */
export const showsTrue = computed(() => wantsTrue.value ?? draft.state.value.variant.rules.length > 0);

export function draw(move: DraftMove, said: string): void {
  draft.play(move);
  announce(said);
}

/** Makes the draft this puzzle, in one undo step. */
export function replaceDraft(puzzle: Pick<Position, 'givens' | 'variant'>, said: string): void {
  draw({ type: 'puzzle', setup: makeSetup(puzzle) }, said);
}

/** The draft as a puzzle. Fog lifts by the solution, so it is given the present one. */
export function published(solution: Grid | undefined): Position {
  const { grid, variant } = draft.state.value;
  const about = variant.about?.fog && solution ? { ...variant.about, solution: makeGrid(solution) } : variant.about;
  return startPosition(makeSetup({ givens: grid, variant: { ...variant, about } }));
}

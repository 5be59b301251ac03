import type { Level } from '@deduce/coach';
import { makeSetup } from '@deduce/core/sudoku';
import type { LinkedPosition } from '@deduce/formats';
import { signal } from '@preact/signals';
import { announce } from '../frame/messages.ts';
import { navigate } from '../frame/route.ts';
import type { Origin } from '../storage/origin.ts';
import { Session } from '../storage/session.ts';
import { Controls } from './controls.ts';
import { EXAMPLES } from './examples.ts';
import { sudokuKind } from './kind.ts';
import { restoreTo } from './restore.ts';

/** The Sudoku game of this tab. */
export const session = new Session(sudokuKind, () => ({
  setup: EXAMPLES[0].puzzle,
  source: 'example',
  extra: { level: EXAMPLES[0].level, bookmarks: [] },
}));

export const controls = new Controls(session);

/** What is open over the game. */
export const dialog = signal<'new' | 'open' | 'examples' | 'more' | 'share' | 'paper' | 'rules' | 'help'>();

export function closeDialog(): void {
  dialog.value = undefined;
}

/** Starts a game from a position, whose progress is its first move, or goes back to the one that it started before. */
export function startGame(position: LinkedPosition, { level, ...origin }: Origin & { level?: Level } = {}): void {
  const { givens, grid, struck, notes } = position;
  const hasProgress = grid.some((digit, cell) => digit !== givens[cell] || struck[cell] !== 0 || notes?.[cell]);
  const moves = hasProgress ? [restoreTo(position)] : [];
  const isBack = session.open({ setup: makeSetup(position), extra: { level, bookmarks: [] }, moves, ...origin });
  announce(isBack ? 'Back at your game.' : `New ${level ?? ''} puzzle.`);
}

/** Shows the game, from any page or dialog. */
export function showGame(): void {
  closeDialog();
  navigate('#/sudoku');
}

import type { Level } from '@deduce/coach';
import { makeSetup } from '@deduce/core/sudoku';
import type { LinkedPosition } from '@deduce/formats';
import { computed, signal } from '@preact/signals';
import { announce } from '../../frame/messages.ts';
import { navigate } from '../../frame/route.ts';
import type { Origin } from '../../storage/origin.ts';
import { Session } from '../../storage/session.ts';
import { Controls } from '../input/controls.ts';
import { sudokuKind } from '../save/kind.ts';
import { restoreTo } from '../open/restore.ts';

/** The easy example, which a new visitor gets. */
export const FIRST_PUZZLE = '8.7...2349..5.76.....32...74..8.57.1..5...3..3.87.1..95...84.....49.3..5179...8.3';

/** The Sudoku game of this tab. */
export const session = new Session(sudokuKind, () => ({
  setup: FIRST_PUZZLE,
  source: 'example',
  extra: { level: 'easy' as const, bookmarks: [] },
}));

class GameControls extends Controls {
  isHintOpen = false;

  protected override get isOnShow(): boolean {
    return this.isHintOpen || this.geometry.isWon(this.game.state.value.grid);
  }
}

export const controls = new GameControls(session);

// Otherwise the first digits of the next game would go in as notes.
computed(() => session.game.value.id).subscribe(() => (controls.noteMode.value = false));

/** What is open over the game. */
export const dialog = signal<'new' | 'open' | 'examples' | 'more' | 'share' | 'paper' | 'rules' | 'help'>();

export function closeDialog(): void {
  dialog.value = undefined;
}

/** Starts a game from a position, whose progress is its first move, or goes back to the one that it started before. */
export function startGame(position: LinkedPosition, { level, ...origin }: Origin & { level?: Level } = {}): void {
  const { givens, grid, struck, notes, corners } = position;
  const hasProgress = grid.some(
    (digit, cell) => digit !== givens[cell] || struck[cell] !== 0 || notes?.[cell] || corners?.[cell],
  );
  const moves = hasProgress ? [restoreTo(position)] : [];
  const isBack = session.open({ setup: makeSetup(position), extra: { level, bookmarks: [] }, moves, ...origin });
  announce(isBack ? 'Back at your game.' : `New ${level ?? ''} puzzle.`);
}

/** Shows the game, from any page or dialog. */
export function showGame(): void {
  closeDialog();
  navigate('#/sudoku');
}

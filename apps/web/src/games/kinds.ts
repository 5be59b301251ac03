import { mastermindKind } from '../mastermind/kind.ts';
import type { GameKind } from '../storage/saved-game.ts';
import { sudokuKind } from '../sudoku/kind.ts';

/** Every kind of game that is saved, listed, counted and backed up. */
export const KINDS: readonly GameKind[] = [sudokuKind, mastermindKind];

import { mastermindKind } from '../../mastermind/kind.ts';
import { draftKind } from '../../sudoku/save/draft-kind.ts';
import { sudokuKind } from '../../sudoku/save/kind.ts';
import type { GameKind } from '../saved-game.ts';

/** Every kind of game that is stored and backed up. */
export const KINDS: readonly GameKind[] = [sudokuKind, mastermindKind, draftKind];

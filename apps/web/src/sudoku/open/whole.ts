import { BLANK, puzzleOf, type SudokuState } from '@deduce/core/sudoku';
import { session } from '../play/game.ts';

/** The game in play with all that its fog hides, to pass on to someone else. Never draw it. */
export function wholeGame(): SudokuState {
  const state = session.state.value;
  const { variant, givens } = puzzleOf(session.game.value.setup);
  return {
    ...state,
    variant,
    givens,
    grid: state.grid.map((digit, cell) => (givens[cell] === BLANK ? digit : givens[cell])),
  };
}

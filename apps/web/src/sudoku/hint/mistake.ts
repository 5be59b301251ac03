import { counted } from '@deduce/core';
import { type Cell, geometryOf, type SudokuState, symbolOf } from '@deduce/core/sudoku';
import { announce } from '../../frame/messages.ts';
import { coachWorker } from '../../workers/client.ts';
import { session } from '../play/game.ts';
import { lineOf } from '../proof/lines.ts';
import { Walk } from '../proof/walk.ts';
import { ask } from './asking.ts';
import { closeGuide } from './guide.ts';

function deedOf(cells: Cell[], { grid, variant }: SudokuState): string {
  const { cellName } = geometryOf(variant);
  const [cell] = cells;
  if (cells.length !== 1) return `you changed ${cells.length} cells`;
  return grid[cell] > 0
    ? `you put ${symbolOf(grid[cell])} in ${cellName(cell)}`
    : `you struck the true digit of ${cellName(cell)}`;
}

function rewind(moves: number): void {
  session.step(-moves);
  announce(`Rewound ${counted(moves, 'move')}. Redo brings them back.`);
}

/** Finds the move since which the puzzle has had no way on. A slip that was put right again does not count. */
export function findMistake(): Promise<void> {
  return ask('Where did I go wrong?', async (signal) => {
    const { states, cursor } = session.history.value;
    // Each position is judged by the rules that can be seen now.
    const { variant, givens } = session.state.value;
    const positions = states
      .slice(0, cursor + 1)
      .map((state) => ({ ...state, variant, givens, grid: state.grid.map((digit, cell) => givens[cell] || digit) }));
    const sound = await coachWorker.run((api) => api.lastSound(positions), signal);
    session.noteHelp('mistakes');
    if (sound < 0 || sound === cursor) {
      const isPartial =
        variant.about?.hidden ?? (!variant.about?.solution && (variant.about?.unread ?? variant.about?.lacks));
      const fine = `Nothing is wrong so far${isPartial ? ', by the rules that Deduce can read and see' : ''}.`;
      const text = sound < 0 ? 'It is not your doing: these givens have no solution.' : fine;
      return { walk: new Walk([lineOf(text)]), finish: { name: 'Done', act: closeGuide } };
    }
    const [before, after] = positions.slice(sound);
    const cells = geometryOf(after.variant).cells.filter(
      (cell) => after.grid[cell] !== before.grid[cell] || after.struck[cell] !== before.struck[cell],
    );
    const text = `It went wrong at move ${sound + 1} of ${cursor}, when ${deedOf(cells, after)}.`;
    return {
      walk: new Walk([lineOf(text, { cells })]),
      finish: { name: 'Rewind to just before it', act: () => rewind(cursor - sound) },
      isMistake: true,
    };
  });
}

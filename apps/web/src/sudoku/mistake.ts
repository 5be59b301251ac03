import { cellName, CELLS, type SudokuState } from '@deduce/core/sudoku';
import { computed, signal } from '@preact/signals';
import { announce } from '../frame/messages.ts';
import { jobWorker } from '../workers/client.ts';
import { session } from './game.ts';

interface Finding {
  state: SudokuState;
  text: string;
  cells: number[];
  /** How many moves to undo to stand just before the mistake. */
  movesBack: number;
}

const latest = signal<Finding>();

/** The answer to "Where did I go wrong?", until the next move. */
export const mistake = computed(() => (latest.value?.state === session.state.value ? latest.value : undefined));

export function closeMistake(): void {
  latest.value = undefined;
}

/** Finds the move since which the puzzle has had no way on. A slip that was put right again does not count. */
export async function findMistake(): Promise<void> {
  const { states, cursor } = session.history.value;
  const positions = states.slice(0, cursor + 1).map(({ givens, grid, struck }) => ({ givens, grid, struck }));
  const sound = await jobWorker.run((api) => api.lastSound(positions));
  const finding: Finding = { state: states[cursor], text: 'Nothing is wrong so far.', cells: [], movesBack: 0 };
  if (sound < 0) finding.text = 'It is not your doing: these givens have no solution.';
  else if (sound < cursor) {
    const [before, after] = states.slice(sound);
    finding.cells = CELLS.filter(
      (cell) => after.grid[cell] !== before.grid[cell] || after.struck[cell] !== before.struck[cell],
    );
    finding.movesBack = cursor - sound;
    const [cell] = finding.cells;
    let what = `you changed ${finding.cells.length} cells`;
    if (finding.cells.length === 1)
      what =
        after.grid[cell] > 0
          ? `you put ${after.grid[cell]} in ${cellName(cell)}`
          : `you struck the true digit of ${cellName(cell)}`;
    finding.text = `It went wrong at move ${sound + 1} of ${cursor}, when ${what}.`;
  }
  latest.value = finding;
  announce(finding.text);
}

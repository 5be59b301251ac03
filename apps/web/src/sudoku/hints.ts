import { type Candidate, cellName, housesOf, snapshotOf, type SudokuMove, type SudokuState } from '@deduce/core/sudoku';
import type { Advice } from '@deduce/worker';
import { computed, signal } from '@preact/signals';
import { announce } from '../frame/messages.ts';
import { jobWorker } from '../workers/client.ts';
import type { Drawing } from './board/view.ts';
import { controls, session } from './game.ts';

/** What one press of Hint adds. */
export interface Stage {
  text: string;
  drawing: Drawing;
}

/** A hint as it unfolds. */
interface Unfolding {
  state: SudokuState;
  stages: Stage[];
  /** How many stages have been shown. */
  shown: number;
  move?: SudokuMove;
  needsCandidates: boolean;
  isMistake: boolean;
  technique?: string;
}

const latest = signal<Unfolding>();

/** The hint on show. Any move ends it. */
export const hint = computed(() => (latest.value?.state === session.state.value ? latest.value : undefined));

export function closeHint(): void {
  latest.value = undefined;
}

function listOf(candidates: Candidate[]): string {
  return candidates.map(({ cell, digit }) => `${digit} in ${cellName(cell)}`).join(', ');
}

function unfold({ hint: advice, words }: Advice, state: SudokuState): Pick<Unfolding, 'stages' | 'move'> {
  if (advice.kind === 'step' && words !== undefined) {
    const { houses, cells, marks, links, place, remove, technique } = advice.step;
    const where = houses.length > 0 ? { houses } : { cells: cells.slice(0, 1) };
    return {
      move: { type: 'deduce', place, remove },
      stages: [
        {
          text: words.look,
          drawing: technique === 'naked-single' ? { houses: housesOf(cells[0]).slice(0, 2) } : where,
        },
        { text: `The technique: ${words.name}.`, drawing: where },
        { text: words.reason, drawing: { houses, cells, marks, links } },
        { text: words.move, drawing: advice.step },
      ],
    };
  }
  if (advice.kind === 'wrong-digit' || advice.kind === 'wrong-strike') {
    const cells = advice.candidates.map(({ cell }) => cell);
    const isDigit = advice.kind === 'wrong-digit';
    const first = isDigit ? 'A digit that you placed is wrong.' : 'You have struck out a candidate that is true.';
    const then = isDigit ? `Erase ${listOf(advice.candidates)}.` : `Restore ${listOf(advice.candidates)}.`;
    const struck = [...state.struck];
    for (const { cell, digit } of advice.candidates) struck[cell] &= ~(1 << (digit - 1));
    const restore: SudokuMove = { type: 'restore', snapshot: { ...snapshotOf(state), struck } };
    return {
      move: isDigit
        ? {
            type: 'restore',
            snapshot: {
              ...snapshotOf(state),
              grid: Array.from(state.grid, (digit, cell) => (cells.includes(cell) ? 0 : digit)),
            },
          }
        : restore,
      stages: [
        { text: first, drawing: {} },
        { text: then, drawing: { cells } },
      ],
    };
  }
  if (advice.kind === 'reveal') {
    const { candidate, isUnique } = advice;
    const why = isUnique
      ? 'This position is beyond the techniques that Deduce knows.'
      : 'This puzzle has several solutions, and no technique decides between them.';
    return {
      move: { type: 'deduce', place: [candidate], remove: [] },
      stages: [
        { text: `${why} A digit can be revealed.`, drawing: {} },
        {
          text: `Revealed, not deduced: ${listOf([candidate])}.`,
          drawing: { cells: [candidate.cell], place: [candidate] },
        },
      ],
    };
  }
  return {
    stages: [
      { text: advice.kind === 'solved' ? 'The puzzle is solved.' : 'These givens have no solution.', drawing: {} },
    ],
  };
}

export function applyHint(): void {
  if (hint.value?.move !== undefined) controls.play(hint.value.move, 'Hint applied.');
}

/** Each press shows a little more, and one after the last makes the move. */
export async function pressHint(): Promise<void> {
  if (hint.value === undefined) {
    const state = session.state.value;
    const { givens, grid, struck } = state;
    const advice = await jobWorker.run((api) => api.advise({ givens, grid, struck }));
    if (session.state.value !== state) return;
    const step = advice.hint.kind === 'step' ? advice.hint.step : undefined;
    const needsCandidates = step !== undefined && (step.remove.length > 0 || step.rating > 2.5 || struck.some(Boolean));
    // A second press may have got here first.
    if (hint.peek() === undefined) {
      latest.value = {
        state,
        shown: 0,
        needsCandidates,
        isMistake: advice.hint.kind.startsWith('wrong'),
        technique: step?.technique,
        ...unfold(advice, state),
      };
      if (latest.value.move !== undefined) session.countHint();
    }
  }
  const current = hint.peek();
  if (current === undefined) return;
  if (current.shown === current.stages.length) return applyHint();
  latest.value = { ...current, shown: current.shown + 1 };
  announce(current.stages[current.shown].text);
}

import type { Description, Hint } from '@deduce/coach';
import {
  BLANK,
  type Candidate,
  candidates,
  digitBit,
  digitSet,
  geometryOf,
  snapshotOf,
  type SudokuMove,
  type SudokuState,
  symbolOf,
  visibleNotes,
} from '@deduce/core/sudoku';
import type { Advice } from '@deduce/worker';
import { settings } from '../../storage/settings.ts';
import { coachWorker } from '../../workers/client.ts';
import { controls, session } from '../play/game.ts';
import { type Line, lineOf, prefaceOf, proofOf } from '../proof/lines.ts';
import { Walk } from '../proof/walk.ts';
import { ask } from './asking.ts';
import { closeGuide, type Guide, guide } from './guide.ts';

/** A hint as it will unfold, and the move that it ends in. */
type Plan = Omit<Guide, 'label' | 'walk' | 'finish'> & { lines: Line[]; move?: SudokuMove };

/** The highest rating of a step that can be seen with no candidates on the board. */
const SEEN_BARE = 2.5;

const UNCHECKED = 'The search reached its limit, so your digits have not been checked for mistakes.';

const ENDINGS = {
  solved: 'The puzzle is solved.',
  unsolvable: 'These givens have no solution.',
  undecided: 'No technique that Deduce knows applies, and the search reached its limit before it found a solution.',
};

function listOf(listed: Candidate[]): string {
  const { cellName } = controls.geometry;
  return listed.map(({ cell, digit }) => `${symbolOf(digit)} in ${cellName(cell)}`).join(', ');
}

/** A cell with notes shows those alone: more would give away a note that has lost its true digit. */
function candidatesBeside(state: SudokuState, assumed: Candidate[]): Uint16Array {
  const shown = Uint16Array.from(geometryOf(state.variant).cells, (cell) =>
    visibleNotes(state, cell).length > 0 ? 0 : digitSet(candidates(state, cell)),
  );
  for (const { cell, digit } of assumed) shown[cell] &= ~digitBit(digit);
  return shown;
}

function planStep(
  { step, assumed = [], isUndecided }: Extract<Hint, { kind: 'step' }>,
  words: Description,
  state: SudokuState,
): Plan {
  const { place, remove, technique, rating } = step;
  const needsCandidates = remove.length > 0 || rating > SEEN_BARE || assumed.length > 0 || state.struck.some(Boolean);
  return {
    lines: [
      prefaceOf(words, isUndecided ? `${words.look} ${UNCHECKED}` : words.look),
      prefaceOf(words, `The technique: ${words.name}.`),
      ...proofOf(step, words),
    ],
    move: { type: 'deduce', place, remove },
    technique: { id: technique, name: words.name },
    candidates: needsCandidates ? candidatesBeside(state, assumed) : undefined,
    isFromNotes: assumed.length > 0,
  };
}

function planMending(isDigit: boolean, wrong: Candidate[], state: SudokuState): Plan {
  const [grid, struck] = [[...state.grid], [...state.struck]];
  for (const { cell, digit } of wrong) {
    if (isDigit) grid[cell] = BLANK;
    else struck[cell] &= ~digitBit(digit);
  }
  return {
    lines: [
      lineOf(isDigit ? 'A digit that you placed is wrong.' : 'You have struck out a candidate that is true.'),
      lineOf(`${isDigit ? 'Erase' : 'Restore'} ${listOf(wrong)}.`, {
        cells: wrong.map(({ cell }) => cell),
        marks: wrong,
      }),
    ],
    move: { type: 'restore', snapshot: { ...snapshotOf(state), grid, struck } },
    isMistake: true,
  };
}

function planReveal(
  { candidate, isUnique, isUndecided }: Extract<Hint, { kind: 'reveal' }>,
  { variant }: SudokuState,
): Plan {
  let why = 'This puzzle has several solutions, and no technique decides between them.';
  if (isUnique || isUndecided) why = 'This position is beyond the techniques that Deduce knows.';
  else if (variant.about?.prose ?? variant.about?.unread)
    why = 'The rules that Deduce can read leave several solutions, and it may pick one that the setter’s do not allow.';
  return {
    lines: [
      lineOf(`${why} A digit can be revealed.`),
      lineOf(`Revealed, not deduced: ${listOf([candidate])}.`, { place: [candidate] }),
    ],
    move: { type: 'deduce', place: [candidate], remove: [] },
  };
}

function planOf({ hint, words }: Advice, state: SudokuState): Plan {
  if (hint.kind === 'step') return planStep(hint, words!, state);
  if ('candidates' in hint) return planMending(hint.kind === 'wrong-digit', hint.candidates, state);
  if (hint.kind === 'reveal') return planReveal(hint, state);
  return { lines: [lineOf(ENDINGS[hint.kind])] };
}

async function findHint(signal: AbortSignal): Promise<Omit<Guide, 'label'>> {
  const state = session.state.value;
  const notes = settings.value.autoScan ? undefined : state.notes;
  const advice = await coachWorker.run((api) => api.advise({ ...state, notes }), signal);
  const { lines, move, ...plan } = planOf(advice, state);
  const walk = new Walk(lines);
  if (move === undefined) return { walk, finish: { name: 'Done', act: closeGuide } };
  session.countHint();
  return { ...plan, walk, finish: { name: 'Apply', act: () => controls.play(move, 'Hint applied.') } };
}

/** Each press shows a little more, and one after the last makes the move. */
export async function pressHint(): Promise<void> {
  const open = guide.value;
  if (open?.label !== 'Hint') await ask('Hint', findHint);
  else if (open.walk.isAtEnd) open.finish.act();
  else open.walk.step(1);
}

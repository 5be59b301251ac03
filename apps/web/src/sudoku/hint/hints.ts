import type { Description, Hint, Step } from '@deduce/coach';
import {
  BLANK,
  type Candidate,
  type Cell,
  digitBit,
  type DigitSet,
  fullNotes,
  snapshotOf,
  type SudokuMove,
  type SudokuState,
  symbolOf,
  visibleNotes,
} from '@deduce/core/sudoku';
import type { Advice } from '@deduce/worker';
import { attempt } from '../../frame/messages.ts';
import { settings } from '../../storage/settings.ts';
import { coachWorker } from '../../workers/client.ts';
import { controls, session } from '../play/game.ts';
import { joined, type Line, lineOf, prefaceOf, proofOf } from '../proof/lines.ts';
import { Walk } from '../proof/walk.ts';
import { ask } from './asking.ts';
import { closeGuide, type Guide, guide } from './guide.ts';

/** A hint as it will unfold, and the move that it ends in. */
type Plan = Omit<Guide, 'label' | 'walk' | 'finish'> & { lines: Line[]; move?: SudokuMove; isSimple?: boolean };

/** The highest rating of a step that can be seen with no candidates on the board. */
const SEEN_BARE = 2.5;

const UNCHECKED = 'The search reached its limit, so your digits have not been checked for mistakes.';

const ENDINGS = {
  solved: 'The puzzle is solved.',
  beyond:
    'Nothing more follows from the rules that Deduce can read and see. The next step needs the setter’s own words or drawings.',
  unsolvable: 'These givens have no solution.',
  undecided: 'No technique that Deduce knows applies, and the search reached its limit before it found a solution.',
};

function listOf(listed: Candidate[]): string {
  const { cellName } = controls.geometry;
  return listed.map(({ cell, digit }) => `${symbolOf(digit)} in ${cellName(cell)}`).join(', ');
}

/** The candidates of the `cells` that have fewer than `least` notes, less those that the step takes to be gone. */
function candidatesOf(state: SudokuState, cells: readonly Cell[], least: number, assumed: Candidate[]): DigitSet[] {
  const notes = fullNotes(
    state,
    cells.filter((cell) => visibleNotes(state, cell).length < least),
  );
  for (const { cell, digit } of assumed) notes[cell] &= ~digitBit(digit);
  return notes;
}

/** The notes that make a removal show on the board: those of its pattern, and of the cells that lose a candidate. */
function notesFor({ cells, marks, remove }: Step, state: SudokuState, assumed: Candidate[]): DigitSet[] {
  const pattern = candidatesOf(state, [...cells, ...marks.map(({ cell }) => cell)], 1, assumed);
  // A lone note usually marks a place for that digit, and is no list to remove another from.
  const losers = candidatesOf(
    state,
    remove.map(({ cell }) => cell),
    2,
    assumed,
  );
  return pattern.map((digits, cell) => digits | losers[cell]);
}

/** Whether the digits on the board alone show a step: they fill or block every other cell of its house. */
function isPlainToSee({ houses: [house], place }: Step, { statements }: Description, { grid }: SudokuState): boolean {
  const blocked = statements.flatMap(({ blocks = [] }) => blocks.flatMap(({ cells }) => cells));
  const open = controls.geometry.houses[house]?.filter((cell) => grid[cell] === BLANK && !blocked.includes(cell));
  return place.length > 0 && open?.length === 1;
}

function planStep(
  { step, assumed = [], isUndecided }: Extract<Hint, { kind: 'step' }>,
  words: Description,
  state: SudokuState,
): Plan {
  const { place, remove, technique, rating, marks, premises = [] } = step;
  const needsCandidates =
    remove.length > 0 || marks.length > 0 || rating > SEEN_BARE || assumed.length > 0 || state.struck.some(Boolean);
  const proof = proofOf(step, words);
  const [ending] = proof.splice(-1);
  const isSimple = proof.length === premises.length + 1;
  const reasons = proof.splice(isSimple ? 0 : -1);
  const look = `${words.look} The technique: ${words.name}.${isUndecided ? ` ${UNCHECKED}` : ''}`;
  const writesNotes = remove.length > 0 && !settings.value.autoScan;
  return {
    lines: [prefaceOf(words, look), ...proof, joined(reasons, ending)],
    isSimple,
    move: { type: 'deduce', place, remove, ...(writesNotes && { notes: notesFor(step, state, assumed) }) },
    technique: { id: technique, name: words.name },
    // A cell with notes shows those alone: more would give away a note that has lost its true digit.
    candidates:
      needsCandidates && !isPlainToSee(step, words, state)
        ? Uint16Array.from(candidatesOf(state, controls.geometry.cells, 1, assumed))
        : undefined,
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
  else if (variant.about?.solution !== undefined)
    why = 'Nothing more follows from the rules that Deduce can read, but it has the setter’s solution.';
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
  const { lines, move, isSimple, ...plan } = planOf(advice, state);
  const walk = new Walk(lines);
  if (move === undefined) return { walk, finish: { name: 'Done', act: closeGuide } };
  session.countHint();
  const apply = (): void => controls.play(move, 'Hint applied.');
  const shortcut = (): void => {
    apply();
    if (controls.geometry.isWon(session.state.value.grid)) return;
    // The player has not seen the reason yet, so it stays beside the move.
    const finish = { name: 'Next hint', act: (): void => attempt(ask('Hint', findHint)) };
    guide.value = { ...plan, label: 'Hint', walk: new Walk(lines.slice(-1)), finish, isApplied: true };
  };
  return { ...plan, walk, finish: { name: 'Apply', act: apply }, shortcut: isSimple ? shortcut : undefined };
}

/** Each press shows a little more, and one after the last makes the move. */
export async function pressHint(): Promise<void> {
  const open = guide.value;
  if (open?.label !== 'Hint') await ask('Hint', findHint);
  else if (open.walk.isAtEnd) open.finish.act();
  else open.walk.step(1);
}

import type { Rules } from '../history.ts';
import { valueOf } from '../result.ts';
import type { Cell } from './cell.ts';
import { BLANK, type Digit, digitBit, hasDigit } from './digit.ts';
import { geometryOf } from './geometry.ts';
import { startPosition } from './position.ts';
import type { Candidate, Position } from './puzzle.ts';
import { parseSetup } from './setup.ts';

/** A candidate and the number of its colour, from 1. */
export interface ColouredCandidate extends Candidate {
  colour: number;
}

/** Everything on the board of a game. */
export interface SudokuState extends Position {
  /** For each cell, the `DigitSet` that the player has noted. */
  readonly notes: Uint16Array;
  /** For each cell, the number of its colour; 0 for none. */
  readonly colours: Uint8Array;
  /** In order of cell and digit; absent when there are none. */
  readonly candidateColours?: ColouredCandidate[];
}

/** What the player has added to a puzzle, as JSON: a number for each cell in each layer. */
export type Snapshot = Record<Layer, number[]> & { candidateColours?: ColouredCandidate[] };

/** A move is plain data, so it can be saved and replayed. */
export type SudokuMove =
  /** Writes a digit, or `BLANK`. */
  | { type: 'enter'; cells: Cell[]; digit: Digit }
  /** Toggles a note or a strike in the blank cells: off if they all have it, otherwise on. */
  | { type: 'note' | 'strike'; cells: Cell[]; digit: Digit }
  /** Removes notes, strikes and colours. */
  | { type: 'clear'; cells: Cell[] }
  /** Colours the cells or, with a digit, that candidate in them. Colour 0 is none. */
  | { type: 'colour'; cells: Cell[]; colour: number; digit?: Digit }
  /** Applies a hint: places digits and strikes candidates. */
  | { type: 'deduce'; place: Candidate[]; remove: Candidate[] }
  /** Goes to a bookmark or, with no snapshot, back to the start. */
  | { type: 'restore'; snapshot?: Snapshot };

const LAYERS = ['grid', 'struck', 'notes', 'colours'] as const;
type Layer = (typeof LAYERS)[number];

/** A state's layers as JSON, for a `restore` move. */
export function snapshotOf({ grid, struck, notes, colours, candidateColours }: SudokuState): Snapshot {
  const layers = { grid: [...grid], struck: [...struck], notes: [...notes], colours: [...colours] };
  return candidateColours === undefined ? layers : { ...layers, candidateColours };
}

/** The notes to show in a cell: a note is hidden while the cell is filled or its digit is not valid there. */
export function visibleNotes(state: SudokuState, cell: Cell): Digit[] {
  const { variant, grid, notes } = state;
  if (grid[cell] !== BLANK || notes[cell] === 0) return [];
  return geometryOf(variant)
    .validDigits(grid, cell)
    .filter((digit) => hasDigit(notes[cell], digit));
}

function toggle(sets: number[], cells: Cell[], digit: Digit): void {
  const everywhere = cells.every((cell) => hasDigit(sets[cell], digit));
  for (const cell of cells) sets[cell] = everywhere ? sets[cell] & ~digitBit(digit) : sets[cell] | digitBit(digit);
}

function colourCandidates(draft: Snapshot, cells: Cell[], digit: Digit, colour: number): void {
  const others = draft.candidateColours?.filter((each) => each.digit !== digit || !cells.includes(each.cell)) ?? [];
  const coloured = colour === 0 ? [] : cells.map((cell) => ({ cell, digit, colour }));
  draft.candidateColours = [...others, ...coloured].toSorted((a, b) => a.cell - b.cell || a.digit - b.digit);
}

/** Makes a move on `draft`, a copy of the layers. */
function edit(draft: Snapshot, move: SudokuMove): void {
  switch (move.type) {
    case 'enter':
      for (const cell of move.cells) draft.grid[cell] = move.digit;
      break;
    case 'note':
    case 'strike': {
      const blanks = move.cells.filter((cell) => draft.grid[cell] === BLANK);
      toggle(move.type === 'note' ? draft.notes : draft.struck, blanks, move.digit);
      break;
    }
    case 'clear':
      for (const cell of move.cells) draft.notes[cell] = draft.struck[cell] = draft.colours[cell] = 0;
      draft.candidateColours = draft.candidateColours?.filter(({ cell }) => !move.cells.includes(cell));
      break;
    case 'colour':
      if (move.digit === undefined) for (const cell of move.cells) draft.colours[cell] = move.colour;
      else colourCandidates(draft, move.cells, move.digit, move.colour);
      break;
    case 'deduce':
      for (const { cell, digit } of move.place) draft.grid[cell] = digit;
      for (const { cell, digit } of move.remove) {
        draft.struck[cell] |= digitBit(digit);
        draft.notes[cell] &= ~digitBit(digit);
      }
      break;
    case 'restore':
      for (const layer of LAYERS) draft[layer] = draft[layer].map((_, cell) => move.snapshot?.[layer][cell] ?? 0);
      draft.candidateColours = move.snapshot?.candidateColours;
      break;
  }
}

function apply(state: SudokuState, move: SudokuMove): SudokuState {
  const { givens, variant } = state;
  const draft = snapshotOf(state);
  edit(draft, move);
  // Givens can never change, whatever the move.
  for (const [cell, given] of givens.entries()) if (given !== BLANK) draft.grid[cell] = given;
  const { candidateColours = [] } = draft;
  const isUnchanged =
    LAYERS.every((layer) => state[layer].every((value, cell) => draft[layer][cell] === value)) &&
    JSON.stringify(candidateColours) === JSON.stringify(state.candidateColours ?? []);
  if (isUnchanged) return state;
  return {
    givens,
    variant,
    grid: Uint8Array.from(draft.grid),
    struck: Uint16Array.from(draft.struck),
    notes: Uint16Array.from(draft.notes),
    colours: Uint8Array.from(draft.colours),
    ...(candidateColours.length > 0 && { candidateColours }),
  };
}

function onlyCellEntered(move: SudokuMove): Cell | undefined {
  return move.type === 'enter' && move.cells.length === 1 ? move.cells[0] : undefined;
}

/** Sudoku as a game. Its setup is what `makeSetup` writes: for a classic puzzle, the givens as 81 characters. */
export const sudokuRules: Rules<string, SudokuState, SudokuMove> = {
  start: (setup: string): SudokuState => {
    const position = startPosition(valueOf(parseSetup(setup)));
    return { ...position, notes: position.struck.slice(), colours: new Uint8Array(position.givens.length) };
  },
  apply,
  // Consecutive changes to one cell's value are one undo step.
  replaces: (previous: SudokuMove, next: SudokuMove): boolean =>
    onlyCellEntered(next) !== undefined && onlyCellEntered(next) === onlyCellEntered(previous),
};

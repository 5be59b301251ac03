import type { Rules } from '../history.ts';
import { valueOf } from '../result.ts';
import type { Cell } from './cell.ts';
import { BLANK, type Digit, digitBit, type DigitSet, hasDigit } from './digit.ts';
import { geometryOf } from './geometry.ts';
import { startPosition } from './position.ts';
import type { Candidate, Position } from './puzzle.ts';
import { parseSetup } from './setup.ts';

/** A candidate and the number of its colour, from 1. */
export interface ColouredCandidate extends Candidate {
  colour: number;
}

/** One way to fill a cage. `cage` is the cage's index in the variant's rules. */
export interface Combination {
  cage: number;
  digits: DigitSet;
}

/** Everything on the board of a game. */
export interface SudokuState extends Position {
  /** For each cell, the `DigitSet` that the player has noted. */
  readonly notes: Uint16Array;
  /** For each cell, its corner marks: places for a digit, which say nothing of the cell's other digits. */
  readonly corners: Uint16Array;
  /** For each cell, the number of its colour; 0 for none. */
  readonly colours: Uint8Array;
  /** In order of cell and digit; absent when there are none. */
  readonly candidateColours?: ColouredCandidate[];
  /** The combinations that the player has crossed off; absent when there are none. */
  readonly crossed?: Combination[];
}

/** What the player has added to a puzzle, as JSON: a number for each cell in each layer. */
export type Snapshot = Omit<Draft, 'corners'> & { corners?: number[] };

type Draft = Record<Layer, number[]> & { candidateColours?: ColouredCandidate[]; crossed?: Combination[] };

/** A move is plain data, so it can be saved and replayed. */
export type SudokuMove =
  /** Writes a digit, or `BLANK`. */
  | { type: 'enter'; cells: Cell[]; digit: Digit }
  /** Toggles a note, a corner mark or a strike in the blank cells: off if they all have it, otherwise on. */
  | { type: keyof typeof TOGGLED; cells: Cell[]; digit: Digit }
  /** Adds notes: a `DigitSet` for each cell. */
  | { type: 'fill'; notes: DigitSet[] }
  /** Crosses a combination off, or brings it back. */
  | ({ type: 'cross' } & Combination)
  /** Removes notes, corner marks, strikes and colours. */
  | { type: 'clear'; cells: Cell[] }
  /** Colours the cells or, with a digit, that candidate in them. Colour 0 is none. */
  | { type: 'colour'; cells: Cell[]; colour: number; digit?: Digit }
  /** Applies a hint: adds any `notes`, places digits and strikes candidates. */
  | { type: 'deduce'; place: Candidate[]; remove: Candidate[]; notes?: DigitSet[] }
  /** Goes to a bookmark or, with no snapshot, back to the start. */
  | { type: 'restore'; snapshot?: Snapshot };

const MARKS = ['struck', 'notes', 'corners', 'colours'] as const;
const LAYERS = ['grid', ...MARKS] as const;
type Layer = (typeof LAYERS)[number];

/** The layer that each of these moves toggles a digit in. */
export const TOGGLED = { note: 'notes', corner: 'corners', strike: 'struck' } as const;

/** The lists that have something in them. */
function listsOf({ candidateColours, crossed }: Draft | SudokuState): Pick<Draft, 'candidateColours' | 'crossed'> {
  return { ...(candidateColours?.[0] && { candidateColours }), ...(crossed?.[0] && { crossed }) };
}

/** A state's layers as JSON, for a `restore` move. */
export function snapshotOf(state: SudokuState): Draft {
  const layers = Object.fromEntries(LAYERS.map((layer) => [layer, [...state[layer]]]));
  return { ...(layers as Record<Layer, number[]>), ...listsOf(state) };
}

/** A position with no notes or colours on it. */
export function unmarked({ variant, givens, grid, struck }: Position): SudokuState {
  const none = (): Uint16Array => new Uint16Array(grid.length);
  return { variant, givens, grid, struck, notes: none(), corners: none(), colours: new Uint8Array(grid.length) };
}

/** The notes or corner marks to show in a blank cell. Only a repeat hides one: other rules are the player's to work out. */
export function visibleNotes(state: SudokuState, cell: Cell, layer: 'notes' | 'corners' = 'notes'): Digit[] {
  const { variant, grid, [layer]: sets } = state;
  if (grid[cell] !== BLANK || sets[cell] === 0) return [];
  return geometryOf(variant)
    .freeDigits(grid, cell)
    .filter((digit) => hasDigit(sets[cell], digit));
}

function toggle(sets: number[], cells: Cell[], digit: Digit): void {
  const everywhere = cells.every((cell) => hasDigit(sets[cell], digit));
  for (const cell of cells) sets[cell] = everywhere ? sets[cell] & ~digitBit(digit) : sets[cell] | digitBit(digit);
}

function colourCandidates(draft: Draft, cells: Cell[], digit: Digit, colour: number): void {
  const others = draft.candidateColours?.filter((each) => each.digit !== digit || !cells.includes(each.cell)) ?? [];
  const coloured = colour === 0 ? [] : cells.map((cell) => ({ cell, digit, colour }));
  draft.candidateColours = [...others, ...coloured].toSorted((a, b) => a.cell - b.cell || a.digit - b.digit);
}

function addNotes(draft: Draft, added: DigitSet[] = []): void {
  draft.notes = draft.notes.map((digits, cell) => digits | (added[cell] ?? 0));
}

/** Makes a move on `draft`, a copy of the layers. */
function edit(draft: Draft, move: SudokuMove): void {
  switch (move.type) {
    case 'enter':
      for (const cell of move.cells) draft.grid[cell] = move.digit;
      break;
    case 'note':
    case 'corner':
    case 'strike': {
      const blanks = move.cells.filter((cell) => draft.grid[cell] === BLANK);
      toggle(draft[TOGGLED[move.type]], blanks, move.digit);
      break;
    }
    case 'fill':
      addNotes(draft, move.notes);
      break;
    case 'cross': {
      const { cage, digits } = move;
      const { crossed = [] } = draft;
      const others = crossed.filter((each) => each.cage !== cage || each.digits !== digits);
      draft.crossed = others.length < crossed.length ? others : [...others, { cage, digits }];
      break;
    }
    case 'clear':
      for (const cell of move.cells) for (const layer of MARKS) draft[layer][cell] = 0;
      draft.candidateColours = draft.candidateColours?.filter(({ cell }) => !move.cells.includes(cell));
      break;
    case 'colour':
      if (move.digit === undefined) for (const cell of move.cells) draft.colours[cell] = move.colour;
      else colourCandidates(draft, move.cells, move.digit, move.colour);
      break;
    case 'deduce':
      addNotes(draft, move.notes);
      for (const { cell, digit } of move.place) draft.grid[cell] = digit;
      for (const { cell, digit } of move.remove) {
        draft.struck[cell] |= digitBit(digit);
        draft.notes[cell] &= ~digitBit(digit);
        draft.corners[cell] &= ~digitBit(digit);
      }
      break;
    case 'restore':
      for (const layer of LAYERS) draft[layer] = draft[layer].map((_, cell) => move.snapshot?.[layer]?.[cell] ?? 0);
      draft.candidateColours = move.snapshot?.candidateColours;
      draft.crossed = move.snapshot?.crossed;
      break;
  }
}

function apply(state: SudokuState, move: SudokuMove): SudokuState {
  const { givens, variant } = state;
  const draft = snapshotOf(state);
  edit(draft, move);
  // Givens can never change, whatever the move.
  for (const [cell, given] of givens.entries()) if (given !== BLANK) draft.grid[cell] = given;
  const isUnchanged =
    LAYERS.every((layer) => state[layer].every((value, cell) => draft[layer][cell] === value)) &&
    JSON.stringify(listsOf(draft)) === JSON.stringify(listsOf(state));
  if (isUnchanged) return state;
  return {
    givens,
    variant,
    grid: Uint8Array.from(draft.grid),
    struck: Uint16Array.from(draft.struck),
    notes: Uint16Array.from(draft.notes),
    corners: Uint16Array.from(draft.corners),
    colours: Uint8Array.from(draft.colours),
    ...listsOf(draft),
  };
}

function onlyCellEntered(move: SudokuMove): Cell | undefined {
  return move.type === 'enter' && move.cells.length === 1 ? move.cells[0] : undefined;
}

/** Sudoku as a game. Its setup is what `makeSetup` writes: for a classic puzzle, the givens as 81 characters. */
export const sudokuRules: Rules<string, SudokuState, SudokuMove> = {
  start: (setup: string): SudokuState => unmarked(startPosition(valueOf(parseSetup(setup)))),
  apply,
  // Consecutive changes to one cell's value are one undo step.
  replaces: (previous: SudokuMove, next: SudokuMove): boolean =>
    onlyCellEntered(next) !== undefined && onlyCellEntered(next) === onlyCellEntered(previous),
};

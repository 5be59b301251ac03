import type { Step } from '@deduce/coach';
import {
  BLANK,
  type Cell,
  type Digit,
  type DigitSet,
  digitSet,
  type Geometry,
  geometryOf,
  type Grid,
  hasDigit,
  isJigsaw,
  nextValue,
  NO_REGION,
  ruleName,
  rulesOn,
  type SudokuState,
  symbolOf,
} from '@deduce/core/sudoku';
import { COLOURS } from '../save/kind.ts';
import { type Highlight, isLit } from '../input/marker.ts';
import { placeOf, valueText } from '../input/speech.ts';
import { type Layout, layoutOf } from './layout.ts';
import { extrasFor } from './extras.ts';

/** All that the board needs to draw one cell. Every field is a plain value, so an unchanged cell is not redrawn. */
export interface CellView {
  name: string;
  value: Digit;
  isGiven: boolean;
  isInvalid: boolean;
  isSelected: boolean;
  colour?: string;
  /** Class names for its highlights. */
  look: string;
  candidates: DigitSet;
  notes: DigitSet;
  corners: DigitSet;
  /** Those of its notes and corner marks that are ruled out. They show only in a selected cell, or beside a hint. */
  hidden: DigitSet;
  /** Its notes are written together in the centre, and not each in its own place. */
  isCentred: boolean;
  /** Valid digits that have been struck. */
  struck: DigitSet;
  /** Its coloured candidates, such as `3 red, 7 teal`. */
  tints: string;
  /** The selected digit, if it is a candidate or a note here. */
  same: Digit;
}

/** What a hint or a warning points out on the board. */
export type Drawing = Partial<Pick<Step, 'houses' | 'cells'>>;

interface ViewOptions {
  candidates?: Uint16Array;
  selected?: readonly Cell[];
  /** The digit to pick out, if not that of the selected cell. */
  digit?: Digit;
  highlight?: Highlight;
  drawing?: Drawing;
  /** With this, a digit that differs is shown as wrong. */
  solution?: Grid;
  /** Centres the notes of every cell, and not only of those with corner marks. Candidates keep them in their places. */
  centres?: boolean;
}

/** What never changes in a cell's name: where it is, and its region and rules where the place does not tell them. */
type Fixed = readonly { place: string; rules: string }[];

const fixedNames = new WeakMap<Layout, Fixed>();
const spokenSets: string[] = [];

function fixedNamesOf(geometry: Geometry): Fixed {
  const regions = isJigsaw(geometry.variant) ? geometry.variant.regions : undefined;
  const drawn = extrasFor(geometry.variant)?.drawnOn(geometry.variant);
  return geometry.cells.map((cell) => {
    const region = regions === undefined || regions[cell] === NO_REGION ? [] : [`region ${regions[cell] + 1}`];
    const rules = rulesOn(geometry, cell).map((rule) => ruleName(rule, geometry));
    if (geometry.variant.about?.hidden?.[cell] === '1') rules.push('in fog');
    return { place: placeOf(geometry, cell), rules: [...region, ...rules, ...(drawn?.[cell] ?? [])].join(', ') };
  });
}

function spoken({ digitsOf }: Geometry, digits: DigitSet): string {
  return (spokenSets[digits] ??= digitsOf(digits).map(symbolOf).join(' '));
}

function tintsOf({ candidateColours = [] }: SudokuState, cell: Cell, shown: DigitSet): string {
  return candidateColours
    .filter((each) => each.cell === cell && hasDigit(shown, each.digit))
    .map(({ digit, colour }) => `${symbolOf(digit)} ${COLOURS[colour - 1]}`)
    .join(', ');
}

/** Derives what each cell shows. */
export function viewOf(
  state: SudokuState,
  { candidates: scanned, selected = [], digit, highlight, drawing, solution, centres = false }: ViewOptions,
): CellView[] {
  // While something is pointed out, the selection's own highlights would only distract.
  const focus = selected.length === 1 && (drawing ?? highlight) === undefined ? selected[0] : undefined;
  const lit = drawing === undefined ? highlight : undefined;
  const picked = (lit === 'pairs' ? undefined : lit) ?? digit ?? (focus === undefined ? BLANK : state.grid[focus]);
  const geometry = geometryOf(state.variant);
  const layout = layoutOf(geometry);
  const fixed = fixedNames.get(layout) ?? fixedNamesOf(geometry);
  fixedNames.set(layout, fixed);
  const invalid = new Set(geometry.invalidCells(state.grid));
  const near = new Set(focus === undefined ? [] : geometry.peersOf(focus));
  return geometry.cells.map((cell) => {
    const value = state.grid[cell];
    const isGiven = state.givens[cell] !== BLANK;
    const candidates = value === BLANK ? (scanned?.[cell] ?? 0) & geometry.allDigits : 0;
    const isSelected = selected.includes(cell);
    const noted = value === BLANK ? state.notes[cell] : 0;
    // A proof is about candidates, which corner marks are not.
    const cornered = value === BLANK && !(scanned && drawing) ? state.corners[cell] : 0;
    const ruledOut = value === BLANK && scanned ? state.struck[cell] : 0;
    const free = noted | cornered | ruledOut && digitSet(geometry.freeDigits(state.grid, cell));
    const valid = free && scanned ? digitSet(geometry.validDigits(state.grid, cell)) : free;
    const written = (isSelected ? geometry.allDigits : drawing ? free : valid) & ~ruledOut;
    const [notes, corners] = [noted, cornered].map((digits) => digits & written & valid);
    const shown = candidates | notes | corners;
    const tints = tintsOf(state, cell, shown);
    const isWrong = solution !== undefined && value !== BLANK && value !== solution[cell];
    const isDeadEnd = scanned !== undefined && value === BLANK && candidates === 0 && !hasOpenDigit(state, cell);
    const name = [
      fixed[cell].place,
      valueText(value),
      isGiven && 'given',
      candidates !== 0 && `candidates ${spoken(geometry, candidates)}`,
      notes !== 0 && `notes ${spoken(geometry, notes)}`,
      corners !== 0 && `corner marks ${spoken(geometry, corners)}`,
      isDeadEnd && 'dead end',
      isWrong && 'wrong',
      fixed[cell].rules,
    ];
    const look = [
      near.has(cell) && 'near',
      value !== BLANK && value === picked && 'same',
      isDeadEnd && 'dead-end',
      isWrong && 'wrong',
      lit !== undefined && isLit(candidates | notes, corners, lit) && 'lit',
      drawing?.houses?.some((house) => geometry.houses[house].includes(cell)) && 'in-house',
      drawing?.cells?.includes(cell) && 'in-pattern',
    ];
    return {
      name: name.filter(Boolean).join(', '),
      value,
      isGiven,
      isInvalid: invalid.has(cell),
      isSelected,
      colour: COLOURS[state.colours[cell] - 1],
      look: look.filter(Boolean).join(' '),
      candidates,
      notes: noted & written,
      corners: cornered & written,
      hidden: (noted | cornered) & written & ~valid,
      isCentred: !scanned && ((cornered | (centres ? noted : 0)) & written) !== 0,
      struck: drawing === undefined ? ruledOut & valid : 0,
      tints,
      same: hasDigit(shown, picked) ? picked : BLANK,
    };
  });
}

/** A cell that has just been erased has no candidates until the scan is back, and is no dead end for that. */
function hasOpenDigit(state: SudokuState, cell: Cell): boolean {
  return nextValue(state, cell, { autoScan: true }) !== BLANK;
}

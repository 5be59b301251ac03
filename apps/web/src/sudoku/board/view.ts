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
  /** Notes that a peer hides, shown only while the cell is selected. */
  hidden: DigitSet;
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
}

/** What never changes in a cell's name: where it is, and its region and rules where the place does not tell them. */
type Fixed = readonly { place: string; rules: string }[];

const fixedNames = new WeakMap<Geometry, Fixed>();
const spokenSets: string[] = [];

function fixedNamesOf(geometry: Geometry): Fixed {
  const regions = isJigsaw(geometry.variant) ? geometry.variant.regions : undefined;
  return geometry.cells.map((cell) => {
    const region = regions === undefined || regions[cell] === NO_REGION ? [] : [`region ${regions[cell] + 1}`];
    const rules = rulesOn(geometry, cell).map((rule) => ruleName(rule, geometry));
    return { place: placeOf(geometry, cell), rules: [...region, ...rules].join(', ') };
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
  { candidates: scanned, selected = [], digit, highlight, drawing, solution }: ViewOptions,
): CellView[] {
  // While something is pointed out, the selection's own highlights would only distract.
  const focus = selected.length === 1 && (drawing ?? highlight) === undefined ? selected[0] : undefined;
  const lit = drawing === undefined ? highlight : undefined;
  const picked = (lit === 'pairs' ? undefined : lit) ?? digit ?? (focus === undefined ? BLANK : state.grid[focus]);
  const geometry = geometryOf(state.variant);
  const fixed = fixedNames.get(geometry) ?? fixedNamesOf(geometry);
  fixedNames.set(geometry, fixed);
  const invalid = new Set(geometry.invalidCells(state.grid));
  const near = new Set(focus === undefined ? [] : geometry.peersOf(focus));
  return geometry.cells.map((cell) => {
    const value = state.grid[cell];
    const isGiven = state.givens[cell] !== BLANK;
    const candidates = value === BLANK ? (scanned?.[cell] ?? 0) & geometry.allDigits : 0;
    const isSelected = selected.includes(cell);
    const noted = value === BLANK ? state.notes[cell] : 0;
    const ruledOut = value === BLANK && scanned !== undefined ? state.struck[cell] : 0;
    const valid = (noted | ruledOut) === 0 ? 0 : digitSet(geometry.validDigits(state.grid, cell));
    const notes = noted & valid & ~ruledOut;
    const shown = candidates | notes;
    const tints = tintsOf(state, cell, shown);
    const isWrong = solution !== undefined && value !== BLANK && value !== solution[cell];
    const isDeadEnd = scanned !== undefined && value === BLANK && candidates === 0 && !hasOpenDigit(state, cell);
    const name = [
      fixed[cell].place,
      valueText(value),
      isGiven && 'given',
      candidates !== 0 && `candidates ${spoken(geometry, candidates)}`,
      notes !== 0 && `notes ${spoken(geometry, notes)}`,
      isDeadEnd && 'dead end',
      isWrong && 'wrong',
      fixed[cell].rules,
    ];
    const look = [
      near.has(cell) && 'near',
      value !== BLANK && value === picked && 'same',
      isDeadEnd && 'dead-end',
      isWrong && 'wrong',
      lit !== undefined && isLit(shown, lit) && 'lit',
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
      notes,
      hidden: isSelected ? noted & ~valid : 0,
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

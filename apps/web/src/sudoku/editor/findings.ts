import type { Logic } from '@deduce/coach';
import { capitalised, counted, grouped } from '@deduce/core';
import {
  BLANK,
  type Candidate,
  type Cell,
  clueCount,
  geometryOf,
  type Grid,
  type Position,
  startPosition,
  symbolOf,
} from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import type { Appraisal, NamedClue, Suspect, Survey } from '@deduce/worker';
import { restoreTo } from '../open/restore.ts';
import { faultOf, named } from '../open/verdict.ts';
import { type DraftMove, marking } from './rules.ts';

/** The cells in which the solutions differ are lit only up to this share of the grid. More would point at nothing. */
const MOST_LIT = 1 / 3;

/** A search's answer: absent while it runs, and without a value if it reached its limit. */
type Searched<T> = { value: T | undefined } | undefined;

/** A change that is on offer. */
export interface Remedy {
  name: string;
  /** Where the cursor goes. */
  cell?: Cell;
  move: DraftMove;
}

/** What the editor says of a draft. */
export interface Findings {
  title: string;
  text?: string;
  /** The cells that the text is about. */
  cells: Cell[];
  isProblem?: boolean;
  /** A search is still running. */
  isBusy?: boolean;
  /** `expert, rated 4.2`, once that is known. */
  difficulty?: string;
  /** The only one. */
  solution?: Grid;
  /** Each cell's digits that occur in some solution. */
  possible?: Uint16Array;
  /** What the card says, a paragraph at a time, and offers. */
  detail?: { notes: string[]; remedies: Remedy[] };
}

function namesOf(clues: readonly NamedClue[]): string {
  return clues.map(({ name }) => name).join(', ');
}

/** How far logic gets. */
function reachOf({ placed, blank, level }: Logic): string {
  if (placed === 0 && blank > 0) return 'Logic places no digit yet.';
  const share = blank === 0 ? 'every digit' : `${placed} of ${counted(placed + blank, 'digit')}`;
  return `Logic places ${share}${level ? ` (${level})` : ''}.`;
}

/** The same, and with what. */
function logicNotes(logic: Searched<Logic>): string[] {
  if (logic?.value === undefined) return [];
  const used = logic.value.used.map(({ technique, count }) => `${technique.name}${count > 1 ? ` ×${count}` : ''}`);
  return [`${reachOf(logic.value)}${used.length > 0 ? ` It uses: ${used.join('; ')}.` : ''}`];
}

function remedyFor({ variant }: Position, clue: Suspect | (NamedClue & { value?: undefined })): Remedy {
  const { cells, value } = clue;
  const to = clue.type === 'sum' || value === undefined ? value : symbolOf(value);
  const name = to === undefined ? `Remove ${clue.name}` : `Change ${clue.name} to ${to}`;
  if (clue.type === 'given') return { name, cell: clue.cell, move: { type: 'enter', cells, digit: value ?? BLANK } };
  const rule = variant.rules[clue.index];
  const mended = clue.type === 'sum' && 'sum' in rule && value !== undefined ? [{ ...rule, sum: value }] : [];
  return { name, cell: cells.at(0), move: marking(variant, [rule], mended) };
}

/** What has been found out about a draft with one solution. */
interface Unique {
  solution: Grid;
  spareGivens: Searched<Cell[]>;
  spareMarks: Searched<NamedClue[]>;
  appraisal: Searched<Appraisal>;
  logic: Searched<Logic>;
}

export function ofUnique(puzzle: Position, { solution, spareGivens, spareMarks, appraisal, logic }: Unique): Findings {
  const geometry = geometryOf(puzzle.variant);
  const [cells, marks] = [spareGivens?.value ?? [], spareMarks?.value ?? []];
  const spare = [
    ...marks,
    ...cells.map((cell): NamedClue => ({ type: 'given', cell, name: geometry.cellName(cell), cells: [cell] })),
  ];
  const { level, rating, isBeyond } = appraisal?.value ?? {};
  const isLooking = !spareGivens || !spareMarks;
  let text = clueCount(puzzle.givens) > 0 ? 'Every clue is needed.' : 'It needs no givens, and every mark.';
  if (isLooking) text = 'Looking for clues that could go…';
  else if (spare.length > 0)
    text = `${spare.length > 1 ? 'Any one of the lit clues' : 'One clue'} could go: ${[namesOf(marks), named(cells, geometry)].filter(Boolean).join(', ')}.`;
  else if (!spareGivens.value || !spareMarks.value) text = 'The search for clues that could go reached its limit.';
  const difficulty = appraisal
    ? [isBeyond ? 'beyond the coach' : level, rating && `rated ${rating.toFixed(1)}`].filter(Boolean).join(', ')
    : 'rating it…';
  const way = spare.length > 1 ? 'Each of these could go alone, and leave the one solution.' : text;
  return {
    title: 'One solution',
    text:
      spare.length === 0 && logic?.value && puzzle.variant.rules.length > 0 ? `${text} ${reachOf(logic.value)}` : text,
    cells: spare.flatMap((clue) => clue.cells),
    difficulty,
    solution,
    isBusy: isLooking || !appraisal,
    detail: { notes: [...logicNotes(logic), way], remedies: spare.map((clue) => remedyFor(puzzle, clue)) },
  };
}

export function ofBroken(
  puzzle: Position,
  verdict: Finding,
  clash: Searched<NamedClue[]>,
  suspects: Searched<Suspect[]>,
): Findings | undefined {
  const fault = faultOf(verdict, geometryOf(puzzle.variant), suspects?.value);
  if (fault === undefined) return undefined;
  const clues = clash?.value ?? [];
  const together =
    clues.length === 1
      ? `${capitalised(namesOf(clues))} cannot hold.`
      : `These cannot hold together: ${namesOf(clues)}.`;
  const mending = (suspects?.value ?? []).map((suspect) => remedyFor(puzzle, suspect));
  const way = mending.length > 0 ? 'Each of these leaves a solution.' : '';
  // Among bare givens a clash is most of the grid, and the one that was mistyped is of more use.
  const leads = clues.length > 0 && (puzzle.variant.rules.length > 0 || suspects?.value?.length === 0);
  return {
    ...fault,
    ...(leads && { text: together, cells: clues.flatMap(({ cells }) => cells) }),
    isProblem: true,
    isBusy: !suspects || !clash,
    detail: {
      notes: [clues.length > 0 ? together : '', way || fault.text].filter(Boolean),
      remedies: suspects && mending.length === 0 ? clues.map((clue) => remedyFor(puzzle, clue)) : mending,
    },
  };
}

function adding(clues: readonly Candidate[], { givens, variant }: Position): Remedy {
  const [{ cell, digit }] = clues;
  if (clues.length === 1) {
    const name = `Add ${symbolOf(digit)} in ${geometryOf(variant).cellName(cell)}`;
    return { name, cell, move: { type: 'enter', cells: [cell], digit } };
  }
  const fuller = clues.reduce((grid, clue) => grid.with(clue.cell, clue.digit), givens);
  return { name: `Add ${clues.length} clues`, cell, move: restoreTo(startPosition({ givens: fuller, variant })) };
}

/** What has been found out about a draft with several solutions. */
interface Several {
  count: Searched<number>;
  possible: Searched<Uint16Array>;
  logic: Searched<Logic>;
  survey: Searched<Survey>;
  /** Where no one clue would leave one solution, some that together do. */
  together: Searched<Candidate[]>;
  isBusy: boolean;
}

export function ofSeveral(puzzle: Position, most: number, found: Several): Findings {
  const { count, logic, survey, together, isBusy } = found;
  const { cells, cellName, digitsOf } = geometryOf(puzzle.variant);
  const possible = found.possible?.value;
  const deciders = survey?.value?.deciders;
  const number = count?.value;
  const figure = number && (number > most ? `Over ${grouped(most)}` : grouped(number));
  const open = possible ? cells.filter((cell) => digitsOf(possible[cell]).length > 1) : [];
  const clues = together?.value;
  const remedies = (clues ? [clues] : (deciders ?? []).map((clue) => [clue])).map((each) => adding(each, puzzle));
  const advice = remedies.length > 0 ? `${remedies[0].name} to leave one.` : '';
  const listed = clues?.map(({ cell, digit }) => `${symbolOf(digit)} in ${cellName(cell)}`).join(', ');
  const way = deciders?.length
    ? 'Each of these clues leaves one.'
    : `No one clue would leave one${listed ? `, but these together do: ${listed}` : ''}.`;
  const state =
    puzzle.variant.rules.length === 0 ? 'A clue may be missing, or wrong.' : logic?.value && reachOf(logic.value);
  return {
    title: `${figure ?? 'Several'} solutions`,
    text: `${state ?? ''} ${advice}`.trim(),
    cells: open.length <= MOST_LIT * cells.length ? open : [],
    isBusy,
    detail: {
      notes: [
        ...logicNotes(logic),
        ...(found.possible && !possible ? ['The search for each cell’s digits reached its limit.'] : []),
        ...(survey ? [deciders ? way : 'The search for a clue that leaves one solution reached its limit.'] : []),
      ],
      remedies,
    },
  };
}

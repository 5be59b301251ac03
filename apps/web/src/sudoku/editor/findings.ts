import {
  BLANK,
  type Candidate,
  type Cell,
  clueCount,
  geometryOf,
  makeSetup,
  type Position,
  symbolOf,
} from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import type { Appraisal, Suspect, Survey } from '@deduce/worker';
import { faultOf, named } from '../open/verdict.ts';
import type { DraftMove } from './rules.ts';

/** With more solutions than this, the cells in which they differ are most of the grid. */
const FEW_SOLUTIONS = 12;

/** A search's answer: absent while it runs, and without a value if it reached its limit. */
type Searched<T> = { value: T | undefined } | undefined;

/** A change that is on offer. */
export interface Remedy {
  name: string;
  /** Where the cursor goes. */
  cell: Cell;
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
  /** What opens on request. `possible` has each cell's digits that occur in some solution. */
  detail?: { text: string; remedies: Remedy[]; possible?: Uint16Array };
}

export function ofUnique(puzzle: Position, spare: Searched<Cell[]>, appraisal: Searched<Appraisal>): Findings {
  const cells = spare?.value ?? [];
  const { level, rating, isBeyond } = appraisal?.value ?? {};
  let text = clueCount(puzzle.givens) > 0 ? 'Every clue is needed.' : 'It needs no givens.';
  if (spare === undefined) text = 'Looking for clues that could go…';
  else if (spare.value === undefined) text = 'The search for clues that could go reached its limit.';
  else if (cells.length > 0)
    text = `Any one of the outlined clues could go: ${named(cells, geometryOf(puzzle.variant))}.`;
  const difficulty = appraisal
    ? [isBeyond ? 'beyond the coach' : level, rating && `rated ${rating.toFixed(1)}`].filter(Boolean).join(', ')
    : 'rating it…';
  return { title: 'One solution', text, cells, difficulty, isBusy: !spare || !appraisal };
}

function remedyFor({ type, name: clue, cells, value }: Suspect): Remedy {
  const name = value === undefined ? `Remove ${clue}` : `Change ${clue} to ${type === 'sum' ? value : symbolOf(value)}`;
  return {
    name,
    cell: cells[0],
    move: type === 'sum' ? { type: 'cage', cells, sum: value } : { type: 'enter', cells, digit: value ?? BLANK },
  };
}

export function ofBroken(puzzle: Position, verdict: Finding, suspects: Searched<Suspect[]>): Findings | undefined {
  const geometry = geometryOf(puzzle.variant);
  const fault = faultOf(verdict, geometry, suspects?.value);
  const remedies = (suspects?.value ?? []).filter(({ type }) => type !== 'rule').map(remedyFor);
  const text = 'Check your source first. A change leaves one solution, and a removal several.';
  return (
    fault && {
      ...fault,
      isProblem: true,
      isBusy: !suspects,
      detail: remedies.length > 0 ? { text, remedies } : undefined,
    }
  );
}

function adding(clues: readonly Candidate[], { givens, variant }: Position): Remedy {
  const [{ cell, digit }] = clues;
  if (clues.length === 1) {
    const name = `Add ${symbolOf(digit)} in ${geometryOf(variant).cellName(cell)}`;
    return { name, cell, move: { type: 'enter', cells: [cell], digit } };
  }
  const fuller = clues.reduce((grid, clue) => grid.with(clue.cell, clue.digit), givens);
  const setup = makeSetup({ givens: fuller, variant });
  return { name: `Add ${clues.length} clues`, cell, move: { type: 'puzzle', setup } };
}

/** What has been found out about a draft with several solutions. */
interface Several {
  count: Searched<number>;
  survey: Searched<Survey>;
  /** Where no one clue would leave one solution, some that together do. */
  together: Searched<Candidate[]>;
  isBusy: boolean;
}

export function ofSeveral(puzzle: Position, most: number, { count, survey, together, isBusy }: Several): Findings {
  const { cells, cellName, digitsOf } = geometryOf(puzzle.variant);
  const { possible, deciders = [] } = survey?.value ?? {};
  const number = count?.value;
  const figure = number && (number > most ? `Over ${most.toLocaleString('en')}` : number.toLocaleString('en'));
  const isFew = possible !== undefined && (number ?? Infinity) <= FEW_SOLUTIONS;
  const clues = together?.value;
  const remedies = (clues ? [clues] : deciders.map((clue) => [clue])).map((each) => adding(each, puzzle));
  const advice = remedies.length > 0 ? `${remedies[0].name} to leave one.` : '';
  const listed = clues?.map(({ cell, digit }) => `${symbolOf(digit)} in ${cellName(cell)}`).join(', ');
  const way =
    deciders.length > 0
      ? 'Each of these clues leaves one.'
      : `No one clue would leave one${listed ? `, but these together do: ${listed}` : ''}.`;
  let about = `Cells show their digits in some solution. ${way}`;
  if (possible === undefined) about = survey ? 'The search reached its limit.' : 'Trying every digit in every cell…';
  return {
    title: `${figure ?? 'Several'} solutions`,
    text: `A clue may be missing, or wrong. ${advice}`,
    cells: isFew ? cells.filter((cell) => digitsOf(possible[cell]).length > 1) : [],
    isBusy,
    detail: { text: about, remedies, possible },
  };
}

import { BLANK, geometryOf, type Grid, type Position } from '@deduce/core/sudoku';
import { malformed, type Reading } from '../entry.ts';
import { asGrid } from './cells/jigsaw.ts';
import type { Find } from './find.ts';
import { kindOf, SOLUTION_NAME, SOLVED_NAME } from './names.ts';

/** How many puzzles to either side a full grid is tried against. */
const REACH = 50;

/** How finds stand to each other: one after another, as fields of one record, or as the two halves of a pair. */
export type Company = 'list' | 'record' | 'pair';

export function isFull(grid: Grid): boolean {
  return !grid.includes(BLANK);
}

/** Whether `later` has every digit of `earlier`. */
export function builds(later: Grid, earlier: Grid): boolean {
  return later.length === earlier.length && earlier.every((digit, cell) => digit === BLANK || digit === later[cell]);
}

/** Whether `later` keeps the givens, and no digit of it clashes. */
export function isSound(later: Grid, { givens, variant }: Position): boolean {
  return builds(later, givens) && geometryOf(variant).invalidCells(later).length === 0;
}

/** The grid of a find that has been read, and has no solution yet. */
export function bareGrid({ reading }: Find): Grid | undefined {
  return reading.status === 'read' && reading.solution === undefined ? reading.position.givens : undefined;
}

/** Whether a find is a full grid and no more, so that it may be a solution. */
export function isFullGrid(find: Find): boolean {
  const grid = bareGrid(find);
  return grid !== undefined && isFull(grid) && !('statesRules' in find.reading && find.reading.statesRules);
}

/** Whether a full grid was meant for a puzzle: it has far more of the givens than chance would give it. */
function fits(answer: Find, { reading }: Find): boolean {
  const full = bareGrid(answer);
  if (full === undefined || reading.status !== 'read') return false;
  const { givens } = reading.position;
  if (full.length !== givens.length) return false;
  const size = Math.sqrt(full.length);
  let lead = 0;
  for (let cell = 0; cell < full.length && lead > -size; cell++) {
    if (givens[cell] !== BLANK) lead += givens[cell] === full[cell] ? 1 : -2;
  }
  return lead >= size;
}

/** A puzzle with a stated solution. Of several it keeps a wrong one, so that the check finds it. */
export function withStated(own: Reading, answer: Reading, what: string = 'the solution'): Reading {
  if (own.status !== 'read') return own;
  const stated = asGrid(answer);
  if (stated.status !== 'read') return malformed(`${what}: ${stated.message}`);
  const [{ grid }, { length }] = [stated.position, own.position.givens];
  if (grid.length !== length) return malformed(`${what}: ${grid.length} cells, need ${length}`);
  if (!isFull(grid)) return malformed(`${what} has blank cells`);
  return own.solution === undefined || !isSound(grid, own.position)
    ? { ...own, solution: grid, doubt: undefined }
    : own;
}

function give({ reading, form, line }: Find, taker: Find): void {
  taker.reading = withStated(taker.reading, reading, form === 'drawn' ? `the solution at line ${line}` : undefined);
}

/** The index of the find that passes a test and is nearest to one of some places. */
function nearest(finds: Find[], places: number[], test: (find: Find) => boolean): number | undefined {
  for (let distance = 0; distance <= Math.min(REACH, finds.length); distance++) {
    for (const place of places) {
      for (const index of [place - distance, place + distance]) {
        if (index >= 0 && index < finds.length && test(finds[index])) return index;
      }
    }
  }
  return undefined;
}

/** The finds that may be solutions: full grids, and whatever is called one. */
function answersAmong(finds: Find[], company: Company): Find[] {
  const isStated = ({ name, form }: Find): boolean =>
    name !== undefined && (company !== 'list' || form !== 'value') && SOLUTION_NAME.test(name);
  // A puzzle with no blank can have a stated solution too.
  if (finds.length === 2 && isStated(finds[0]) !== isStated(finds[1])) return finds.filter(isStated);
  return finds.filter((find) => isFullGrid(find) || isStated(find));
}

function isCalled({ name }: Find): boolean {
  return name !== undefined && SOLVED_NAME.test(name);
}

/** Gives each answer to the nearest puzzle that it fits, or, if it is called a solution, to the nearest without one. */
function giveByFit(finds: Find[], answers: Set<Find>, takers: Find[]): Find[] {
  const places = new Map<Find, number>();
  let before = -1;
  for (const find of finds) {
    if (answers.has(find)) places.set(find, before);
    else before++;
  }
  let last = 0;
  const unfit = [...answers].filter((answer) => {
    const index = nearest(takers, [places.get(answer)!, last], (taker) => fits(answer, taker));
    if (index !== undefined) give(answer, takers[(last = index)]);
    return index === undefined;
  });
  const isFree = ({ reading }: Find): boolean => reading.status !== 'read' || reading.solution === undefined;
  return unfit.filter((answer) => {
    const index = isCalled(answer) ? nearest(takers, [places.get(answer)!], isFree) : undefined;
    if (index !== undefined) give(answer, takers[index]);
    return index === undefined;
  });
}

/** Joins each full grid to the puzzle that it is the solution of, and returns the finds that remain. */
export function withSolutions(finds: Find[], company: Company): Find[] {
  const listed = finds.length < 2 ? [] : answersAmong(finds, company);
  if (listed.length === 0 || listed.length === finds.length) return finds;
  const answers = new Set(listed);
  const takers = finds.filter((find) => !answers.has(find));
  // Among `p1`, `p2` and `p3`, a full grid is one more of the same.
  const isBeside = ({ name }: Find): boolean =>
    company === 'pair' || (company === 'record' && kindOf(name) !== kindOf(takers[0].name));
  const areOneList = (list: Find[]): boolean => list.every(({ name }) => name === list[0].name);
  const areParallel = listed.length === takers.length && areOneList(listed) && areOneList(takers);

  if (takers.length === 1 && listed.every(isBeside)) for (const answer of listed) give(answer, takers[0]);
  else if (areParallel && (isBeside(listed[0]) || isCalled(listed[0])))
    listed.forEach((answer, index) => give(answer, takers[index]));
  else {
    const left = new Set(giveByFit(finds, answers, takers));
    return finds.filter((find) => !answers.has(find) || left.has(find));
  }
  return takers;
}

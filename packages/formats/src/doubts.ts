// What only a solver can decide about an input. This package solves nothing, so the caller lends it a `judge`.
import {
  BLANK,
  candidates,
  CLASSIC,
  CLASSIC_GEOMETRY,
  type Position,
  type Puzzle,
  type Rule,
  startPosition,
} from '@deduce/core/sudoku';
import { type Batch, entryAt } from './batch.ts';
import { puzzle, unsupported } from './entry.ts';
import { quoted } from './printable.ts';

type Judge = (puzzle: Puzzle) => { status: string };

const NOTE = 'the givens of this grid of candidates are not enough, so it is judged by its candidates, as a sukaku';

/** A rule for each cell in which a position allows less than its givens do. */
function limitsOf(position: Position): Rule[] {
  const { givens, grid } = position;
  return CLASSIC_GEOMETRY.cells.flatMap((cell): Rule[] => {
    const digits = grid[cell] === BLANK ? candidates(position, cell) : [grid[cell]];
    const isLimited =
      givens[cell] === BLANK && CLASSIC_GEOMETRY.validDigits(givens, cell).some((digit) => !digits.includes(digit));
    return isLimited ? [{ type: 'candidates', cell, digits }] : [];
  });
}

/**
 * A grid of candidates is a classic puzzle part of the way through, unless its givens have several solutions. Then the
 * candidates are the puzzle: this makes them its rules, and adds a note.
 */
function admitSukaku(batch: Batch, judge: Judge): void {
  for (const [index, extra] of batch.extras) {
    const entry = extra.status === 'read' && extra.isPencilmarks ? entryAt(batch, index) : undefined;
    if (entry?.status !== 'read' || batch.variants?.has(index) === true) continue;
    const { givens } = entry.position;
    const rules = judge({ variant: CLASSIC, givens }).status === 'multiple' ? limitsOf(entry.position) : [];
    if (rules.length === 0) continue;
    const position = startPosition({ givens, variant: { ...CLASSIC, rules } });
    (batch.variants ??= new Map()).set(index, puzzle(position, entry.solution));
    batch.extras.delete(index);
    if (!batch.notes.some(({ message }) => message === NOTE)) batch.notes.push({ line: entry.line, message: NOTE });
  }
}

/**
 * No list of words tells "Sudoku asesino" from "Krazydad Sudoku", but the grids do: a variant needs its rules to have
 * one solution. So puzzles under such a title are refused, until one of them is unique as it stands.
 */
function refuseUnknownKinds(batch: Batch, judge: Judge): void {
  for (const [index, doubt] of batch.doubts ?? []) {
    const entry = doubt.isDispelled ? undefined : entryAt(batch, index);
    if (entry?.status !== 'read' || (doubt.isDispelled = judge(entry.position).status === 'unique')) continue;
    const message = `it has no single solution as it stands, and ${quoted(doubt.title)} may name rules that are not read`;
    batch.variants?.delete(index);
    batch.missingSolutions?.delete(index);
    batch.extras.set(index, unsupported(message));
  }
  delete batch.doubts;
}

/** Takes each batch of an input in turn. A grid of candidates stays as it is unless the caller `willSolve` it. */
export function settleDoubts(batch: Batch, judge: Judge, willSolve: boolean = true): void {
  if (willSolve) admitSukaku(batch, judge);
  refuseUnknownKinds(batch, judge);
}

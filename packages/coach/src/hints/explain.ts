import { type Grid, type Position, type PuzzleLike, startPosition } from '@deduce/core/sudoku';
import { Board } from '../board/board.ts';
import { boardOf } from '../board/board-of.ts';
import { rankOf } from '../techniques/catalogue.ts';
import { CLASSIC } from '../board/geometry.ts';
import { type Hint, revealed } from './hint.ts';
import { climb, type Ladder, nextStep } from '../techniques/ladder.ts';
import { withoutForcingChains } from './last-resorts.ts';
import { isVariant } from '../board/layout.ts';
import { checkUnique } from '../rating/rate.ts';
import { checkNotFaulty, verdictOn } from './solvable.ts';
import type { Step } from '../techniques/step.ts';
import { ADDED, SEEDED, TEACHING } from './teaching.ts';
import { variantLadder } from './variant-ladder.ts';

const UNFORCED = withoutForcingChains(TEACHING);
const SEEDED_UNFORCED = withoutForcingChains(SEEDED);

/** Some first steps in a unique puzzle, and a ladder's from there to the end. None if it cannot finish. */
function stepsOn(ladder: Ladder, puzzle: Grid, opening: readonly Step[] = []): Step[] {
  const board = new Board().load(puzzle);
  const steps = [...opening];
  for (const step of opening) board.apply(step);
  return climb(board, ladder, (step) => steps.push(step) > 0) ? steps : [];
}

/** The steps that are harder than all before them. An order for the technique of any of them may be dealt the puzzle. */
function milestonesOf(steps: Step[]): Step[] {
  const milestones: Step[] = [];
  for (const step of steps) {
    const last = milestones.at(-1);
    if (last === undefined || rankOf(step.technique) > rankOf(last.technique)) milestones.push(step);
  }
  return milestones;
}

/**
 * The steps that hints take through a unique puzzle, unless they bypass a technique for which a seed may deal it. Then
 * the path keeps to `SEEDED` as far as its hardest step. So seeds keep their puzzles, and the explanation bears the
 * order out. No forcing chain is kept for a seed's sake.
 */
export function pathOf(puzzle: Grid): Step[] {
  const taught = stepsOn(TEACHING, puzzle);
  const fork = taught.findIndex(({ technique }) => ADDED.includes(technique));
  if (fork < 0) return taught;
  const used = new Set(taught.map(({ technique }) => technique));
  const seeded = stepsOn(SEEDED_UNFORCED, puzzle, taught.slice(0, fork));
  const milestones = milestonesOf(seeded);
  if (milestones.every(({ technique }) => used.has(technique))) return taught;
  return stepsOn(TEACHING, puzzle, seeded.slice(0, seeded.findLastIndex((step) => milestones.includes(step)) + 1));
}

/** One part of an explanation. */
type Part<Kind extends Hint['kind']> = Hint & { kind: Kind };

function explainVariant(puzzle: Position): Part<'step' | 'reveal' | 'undecided'>[] {
  const board = boardOf(startPosition(puzzle));
  const path: ReturnType<typeof explainVariant> = [];
  while (!climb(board, variantLadder(), (step) => path.push({ kind: 'step', step }) > 0)) {
    checkNotFaulty(puzzle);
    const verdict = verdictOn(puzzle);
    if (verdict.status !== 'unique') return [...path, { kind: 'undecided' }];
    const candidate = revealed(board, verdict.solution);
    path.push({ kind: 'reveal', candidate, isUnique: true });
    board.place(candidate.cell, candidate.digit);
  }
  if (!board.layout.geometry.isWon(board.grid)) checkNotFaulty(puzzle);
  return path;
}

/**
 * Every step from a puzzle's givens to its solution. Throws if it has none, or several. Only a variant's path can have a
 * reveal, wherever the techniques run out; it ends there with `undecided` if the search reaches its limit.
 */
export function explain(puzzle: PuzzleLike): Part<'step' | 'reveal' | 'undecided'>[] {
  const start = startPosition(puzzle);
  if (isVariant(start)) return explainVariant(start);
  checkUnique(start.givens);
  return pathOf(start.givens).map((step) => ({ kind: 'step', step }));
}

/** Whether the next step in a position of a unique puzzle is a forcing chain, the only hint that can take seconds. */
export function needsForcingChain(position: Position): boolean {
  const board = boardOf(position);
  return board.layout === CLASSIC && board.blankCount > 0 && nextStep(board, UNFORCED) === undefined;
}

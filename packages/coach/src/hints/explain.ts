import { geometryOf, isClassic, type Position, type PuzzleLike, startPosition } from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import { boardOf, spareBoard } from '../board/board.ts';
import { forcingChain } from '../techniques/forcing/forcing-chain.ts';
import { climb, nextStep } from '../techniques/ladder.ts';
import { type Hint, revealed } from './hint.ts';
import { checkNotFaulty, verdictOn } from './solvable.ts';
import { teachingLadder } from './teaching.ts';

/** One part of an explanation. */
type Part = Hint & { kind: 'step' | 'reveal' | 'undecided' };

function solvableVerdict(start: Position): Finding {
  const verdict = verdictOn(start);
  if (verdict.status === 'unsolvable' || verdict.status === 'conflict') checkNotFaulty(start);
  return verdict;
}

/**
 * Every step from a puzzle's givens to its solution, as hints would give them. Throws if it has none. If it has
 * several, the steps hold in all of them, and the path ends where they run out. Otherwise only a variant's path can have a reveal, wherever the techniques run out; it ends there with `undecided` if the search reaches
 * its limit.
 */
export function explain(puzzle: PuzzleLike): Part[] {
  const start = startPosition(puzzle);
  // Some classic techniques rely on there being one solution. A variant's steps prove it, and spare a search.
  const isUnique = isClassic(start.variant) && solvableVerdict(start).status === 'unique';
  const board = boardOf(start);
  const path: Part[] = [];
  while (!climb(board, teachingLadder(board), (step) => path.push({ kind: 'step', step }) > 0, isUnique)) {
    const verdict = solvableVerdict(start);
    if (verdict.status === 'multiple') return path;
    if (verdict.status !== 'unique') return [...path, { kind: 'undecided' }];
    const candidate = revealed(board, verdict.solution);
    path.push({ kind: 'reveal', candidate, isUnique: true });
    board.place(candidate.cell, candidate.digit);
  }
  if (!board.geometry.isWon(board.grid)) checkNotFaulty(start);
  return path;
}

/** Whether the next step in a position of a unique puzzle is a forcing chain, the only hint that can take seconds. */
export function needsForcingChain(position: Position): boolean {
  const board = spareBoard(geometryOf(position.variant)).load(position.grid, position.struck, position.givens);
  const ladder = teachingLadder(board);
  return board.blankCount > 0 && ladder.at(-1) === forcingChain.find && !nextStep(board, ladder.slice(0, -1));
}

// What it means for a puzzle to need a technique, and which orders for one can be met.
import { CLASSIC_GEOMETRY, type Grid } from '@deduce/core/sudoku';
import { Board } from '../board/board.ts';
import { teachingLadder } from '../hints/teaching.ts';
import { CEILINGS, type Level, LEVELS } from '../rating/level.ts';
import { rankOf } from '../techniques/catalogue.ts';
import { climb } from '../techniques/ladder.ts';
import type { TechniqueId } from '../techniques/step.ts';

/** The first technique of the catalogue that only puzzles of each level, or above, need. */
const FIRST_OF_LEVEL: Record<Level, TechniqueId> = {
  easy: 'full-house',
  medium: 'naked-single',
  hard: 'direct-hidden-triple',
  expert: 'naked-triple',
  diabolical: 'hidden-rectangle',
};

/** The last technique of the catalogue that a puzzle with a level can need. */
const LAST_CHAIN: TechniqueId = 'grouped-chain';

const board = new Board(CLASSIC_GEOMETRY);

/** The lowest level whose puzzles can need a technique. */
export function lowestLevelOf(technique: TechniqueId): Level {
  return LEVELS.findLast((each) => rankOf(FIRST_OF_LEVEL[each]) <= rankOf(technique)) ?? 'easy';
}

/** Why no puzzle of a level needs a technique; `undefined` if some do. */
export function techniqueFault(technique: TechniqueId, level: Level | undefined): string | undefined {
  if (rankOf(technique) < 0) return `there is no technique ${JSON.stringify(technique)}`;
  if (technique === 'direct-claiming') {
    return 'no puzzle needs direct-claiming: wherever it works, a hidden single or direct-pointing does too';
  }
  if (level === undefined) return undefined;
  if (rankOf(technique) > rankOf(LAST_CHAIN)) {
    const why = technique === 'forcing-chain' ? 'is rated 7.5 or more' : 'is needed only where plain chains fail';
    return `${technique} ${why}, and a level stops at ${CEILINGS.diabolical}; leave the level out`;
  }
  const lowest = lowestLevelOf(technique);
  if (LEVELS.indexOf(lowest) <= LEVELS.indexOf(level)) return undefined;
  return `no ${level} puzzle needs ${technique}; the lowest level that can is ${lowest}`;
}

/** Whether a puzzle that needs nothing beyond a technique is easy. */
export function isEasy(technique: TechniqueId): boolean {
  return rankOf(technique) < rankOf(FIRST_OF_LEVEL.medium);
}

/**
 * Whether hints use a technique for a puzzle before any later one. Unless its difficulty is set in another way, it may
 * need nothing harder after that.
 */
export function needs(puzzle: Grid, technique: TechniqueId, hasDifficulty: boolean): boolean {
  const hardest = hasDifficulty || rankOf(technique) >= rankOf(FIRST_OF_LEVEL.diabolical) ? LAST_CHAIN : technique;
  let isUsed = false;
  const isSolved = climb(board.load(puzzle), teachingLadder(board), (step) => {
    isUsed ||= step.technique === technique;
    return rankOf(step.technique) <= Math.max(rankOf(technique), isUsed ? rankOf(hardest) : 0);
  });
  return isUsed && isSolved;
}

import { BLANK, type Cell, type Geometry, type Grid } from '@deduce/core/sudoku';
import { Board } from '../board/board.ts';
import { SEARCHES_BY_LEVEL } from '../hints/teaching.ts';
import { type Level, LEVELS } from '../rating/level.ts';
import { type Ladder, searchesOf } from '../techniques/ladder.ts';
import { hasSettersRules, ruleClues } from '../techniques/rules/clue.ts';
import { misfitsIn } from '../techniques/rules/misfits.ts';
import { byRule, findPairRules } from '../techniques/rules/rule.ts';
import { fillSingles, hiddenInRegions, nakedOrHidden } from '../techniques/singles/fill.ts';
import { everyStep, type Search } from '../techniques/technique.ts';

/** How far the coach gets with a puzzle. */
export interface Grade {
  /** The level of the hardest step that it took. */
  level: Level;
  /** The grid that it came to. With no blank, it is the only solution, provided that there is one. */
  reached: Grid;
}

/** Takes away what each rule of two cells, or each longer one, leaves no room for. It is `byRule` with no reasons kept. */
function takeMisfits(board: Board, isLonger: boolean): boolean {
  let hasTaken = false;
  for (const { condition, source } of hasSettersRules(board) ? ruleClues(board) : []) {
    const isLong = condition.cells.length > 2;
    if (source.rule.type === 'cage' || isLong !== isLonger) continue;
    for (const { cell, digit } of misfitsIn(board, condition)) {
      board.remove(cell, digit);
      hasTaken = true;
    }
  }
  return hasTaken;
}

/** Takes every step that a search finds, and says whether there was one. */
function takeAll(board: Board, search: Search): boolean {
  if (search === findPairRules || search === byRule.find) return takeMisfits(board, search === byRule.find);
  const steps = everyStep(search, board);
  for (const { place, remove } of steps) {
    for (const { cell, digit } of remove) board.remove(cell, digit);
    for (const { cell, digit } of place) if (board.grid[cell] === BLANK) board.place(cell, digit);
  }
  return steps.length > 0;
}

/** Takes the steps of some levels, many at once, until there are none or a `goal` is filled. Returns the hardest level. */
function climbLevels(board: Board, levels: readonly Ladder[], goal?: readonly Cell[]): Level {
  let hardest = 0;
  while (board.blankCount > 0) {
    // These are the singles that cannot raise the level.
    fillSingles(board, hardest === 0 ? hiddenInRegions : nakedOrHidden);
    if (board.blankCount === 0 || goal?.every((cell) => board.grid[cell] !== BLANK)) break;
    const used = levels.findIndex((searches) => searches.some((search) => takeAll(board, search)));
    if (used < 0) break;
    hardest = Math.max(hardest, used);
  }
  return LEVELS[hardest];
}

/** Takes steps up to a level for as long as there are any, many at once. Returns the level of the hardest. */
export function advance(board: Board, ceiling: Level): Level {
  return climbLevels(board, SEARCHES_BY_LEVEL.slice(0, LEVELS.indexOf(ceiling) + 1));
}

let board: Board | undefined;

/**
 * Solves a puzzle as `explain` does for a variant, with no technique above `ceiling`, for a generator. It takes many
 * steps at once, and keeps its set-up for the next call. The puzzle may have several solutions.
 */
export function gradeIn(geometry: Geometry, puzzle: Grid, ceiling: Level): Grade {
  if (board?.geometry !== geometry) board = new Board(geometry);
  return { level: advance(board.load(puzzle), ceiling), reached: board.grid.slice() };
}

/** The easy and medium searches, and those of the hard ones that cost little. */
const PLAIN_BY_LEVEL: readonly Ladder[] = [
  ...SEARCHES_BY_LEVEL.slice(0, 2),
  searchesOf('rule', 'pointing', 'claiming', 'naked-pair', 'common-peer', 'hidden-pair'),
];

/** The grid that `gradeIn` would reach with only its plainest techniques. It may stop once a `goal` is filled. */
export function skimIn(geometry: Geometry, puzzle: Grid, ceiling: Level, goal?: readonly Cell[]): Grid {
  if (board?.geometry !== geometry) board = new Board(geometry);
  climbLevels(board.load(puzzle), PLAIN_BY_LEVEL.slice(0, LEVELS.indexOf(ceiling) + 1), goal);
  return board.grid.slice();
}

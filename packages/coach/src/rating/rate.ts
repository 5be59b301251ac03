import {
  CLASSIC_GEOMETRY,
  type Grid,
  isClassic,
  type Puzzle,
  type PuzzleLike,
  puzzleOf,
  startPosition,
} from '@deduce/core/sudoku';
import { size } from '../board/bits.ts';
import { Board, boardOf, spareBoard } from '../board/board.ts';
import { checkNotFaulty } from '../hints/solvable.ts';
import { teachingLadder } from '../hints/teaching.ts';
import { forcingChain, forcingMove } from '../techniques/forcing/forcing-chain.ts';
import { FIRST_RATING } from '../techniques/forcing/tiers.ts';
import { climb, nextStep } from '../techniques/ladder.ts';
import { fillSingles } from '../techniques/singles/fill.ts';
import { plusTenths, type Step, type TechniqueId } from '../techniques/step.ts';
import { type Level, levelAbove, levelOf } from './level.ts';
import { wayFrom } from './scale.ts';

/** How hard a puzzle is, on the Sudoku Explainer scale. The figures are 0 for a puzzle that is already full. */
export interface Rating {
  /** The highest rating of any step. Null where a ceiling cut the rating short, and for a variant, as are the others. */
  rating: number | null;
  level: Level;
  /** The technique of the first step that has that rating. */
  hardest: TechniqueId | null;
  /** The highest rating up to the first digit placed: Sudoku Explainer's EP. Null if the ceiling came first. */
  pearl: number | null;
  /** The rating of the first step: Sudoku Explainer's ED. Null if it is above the ceiling. */
  diamond: number | null;
  /** There if a variant needs more than the coach's techniques. Its level is then diabolical. */
  isBeyond?: true;
}

/** How far a long rating has come. */
export interface RatingProgress {
  /** The highest rating so far. */
  rating: number;
  /** The steps taken. */
  steps: number;
  /** The share of the candidates that have gone since the first forcing chain, from 0 to 1. The end comes suddenly. */
  done: number;
}

type PausedRating = Generator<RatingProgress, Rating, void>;

/**
 * From this rating on, the forcing chains that a search finds below the rating so far are all taken at once. That
 * halves the time or better, and changes none of the ratings that it was measured on. Lower down, it would change some.
 */
const TOGETHER_FROM = 8.6;

function candidateCount({ candidates }: Board): number {
  return candidates.reduce((count, digits) => count + size(digits), 0);
}

/** Solves a unique puzzle as the scale does, and shows `onStep` each move but the singles that follow one. It pauses before each forcing chain. */
export function* climbScale(board: Board, ceiling: number, onStep?: (step: Step) => void): PausedRating {
  let way = wayFrom(0, ceiling);
  let rating = 0;
  let hardest: TechniqueId | null = null;
  let pearl: number | null = board.blankCount === 0 ? 0 : null;
  let diamond: number | null = pearl;
  let candidates: number | undefined;
  let steps = 0;
  while (board.blankCount > 0) {
    let step = nextStep(board, way.ladder);
    if (step === undefined && ceiling >= FIRST_RATING) {
      candidates ??= candidateCount(board);
      yield { rating, steps, done: 1 - candidateCount(board) / candidates };
      step = forcingMove(board, rating < TOGETHER_FROM ? 0 : plusTenths(rating, -1), ceiling);
    }
    if (step === undefined || step.rating > ceiling) {
      return { rating: null, level: levelAbove(ceiling), hardest: null, pearl, diamond };
    }
    if (step.rating > rating) {
      ({ rating, technique: hardest } = step);
      way = wayFrom(rating, ceiling);
    }
    diamond ??= rating;
    if (step.place.length > 0) pearl ??= rating;
    onStep?.(step);
    board.apply(step);
    const singles = way.singles === undefined ? 0 : fillSingles(board, way.singles);
    if (singles > 0) pearl ??= rating;
    steps += 1 + singles;
  }
  return { rating, level: levelOf(rating), hardest, pearl, diamond };
}

function withoutPauses(rating: PausedRating): Rating {
  for (let next = rating.next(); ; next = rating.next()) if (next.done === true) return next.value;
}

/** `rateUpTo` for a classic puzzle that is known to be unique. */
export function rateUnique(puzzle: Grid, ceiling: number): Rating {
  return withoutPauses(climbScale(spareBoard(CLASSIC_GEOMETRY).load(puzzle), ceiling));
}

/** The scale is for classic Sudoku, so a variant has only a level: that of the hardest step that `explain` takes. */
function rateVariant(puzzle: Puzzle, ceiling: number): Rating {
  const board = boardOf(startPosition(puzzle));
  let hardest: Step | undefined;
  const ladder = teachingLadder(board, levelOf(ceiling)).filter(
    (search) => ceiling >= FIRST_RATING || search !== forcingChain.find,
  );
  climb(board, ladder, (step) => {
    if (step.rating > (hardest?.rating ?? 0)) hardest = step;
    return step.rating <= ceiling;
  });
  const unrated = { rating: null, hardest: null, pearl: null, diamond: null };
  // Steps that rely on no guess prove the solution to be the only one, so a search is needed only where they fail.
  if (board.geometry.isWon(board.grid))
    return { ...unrated, level: levelOf(hardest?.rating ?? 0), hardest: hardest?.technique ?? null };
  checkNotFaulty(puzzle);
  const isBeyond = ceiling >= FIRST_RATING && (hardest?.rating ?? 0) <= ceiling;
  return { ...unrated, level: levelAbove(ceiling), ...(isBeyond && { isBeyond }) };
}

/** Chooses between the scale, for which it needs a classic board to work on, and a variant's level. */
function* rateOn(board: Board, puzzle: Puzzle, ceiling: number): PausedRating {
  if (!isClassic(puzzle.variant)) return rateVariant(puzzle, ceiling);
  checkNotFaulty(puzzle);
  return yield* climbScale(board.load(puzzle.givens), ceiling);
}

/** The Sudoku Explainer rating of a puzzle, or a variant's level. Throws a `RangeError` if it has no solution, or several. */
export function rate(puzzle: PuzzleLike): Rating {
  return rateUpTo(puzzle, Infinity);
}

/**
 * Like `rate`, but it stops at a step above `ceiling`, and does not search for harder ones. The rating is then null,
 * and the level is the lowest that the puzzle can have.
 */
export function rateUpTo(puzzle: PuzzleLike, ceiling: number): Rating {
  return withoutPauses(rateOn(spareBoard(CLASSIC_GEOMETRY), puzzleOf(puzzle), ceiling));
}

/** Like `rateUpTo`, but it pauses before each forcing chain, which is where the time goes, and then returns the rating. */
export function rateInSteps(puzzle: PuzzleLike, ceiling: number): PausedRating {
  return rateOn(new Board(CLASSIC_GEOMETRY), puzzleOf(puzzle), ceiling);
}

/** The highest ceiling at which no nested chain is searched for, so that a rating takes a fraction of a second at most. */
export const QUICK_CEILING = 9.4;

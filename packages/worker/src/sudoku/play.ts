import type {
  Description,
  Hint,
  Lesson,
  Level,
  NotedPosition,
  Order,
  Rating,
  TechniqueId,
  TechniqueInfo,
} from '@deduce/coach';
import { Random, type Result, success } from '@deduce/core';
import { type Cell, type Position, positionOf, type PuzzleLike, startPosition } from '@deduce/core/sudoku';
import { type Dealt, DEFAULT_MAX_GUESSES, type Finding, judge, playableOf, scan } from '@deduce/engine/sudoku';
import type { Batch, Part, ReadOptions } from '@deduce/formats';
import type { SearchProgress } from './findings.ts';

/** A hint, with its step in words if it has one. */
export interface Advice {
  hint: Hint;
  words?: Description;
}

/** A rating, and the techniques that a full explanation uses, in the order that a player would learn them. */
export interface Appraisal extends Rating {
  techniques: TechniqueInfo[];
}

/** The verdict on the givens, by the rules that were read. A variant's may take a minute, so be ready to cancel. */
function judgeGivens(puzzle: PuzzleLike, onProgress?: (progress: SearchProgress) => unknown): Finding {
  return judge(startPosition(puzzle), {
    byRulesRead: true,
    onProgress: (guesses) => onProgress?.({ guesses, maxGuesses: DEFAULT_MAX_GUESSES }),
  });
}

/** AutoScan's candidates for each value that a cell could be given: blank, and then each digit. */
function scanAhead(position: Position, cell: Cell): Uint16Array[] {
  const scanWith = (value: number): Uint16Array =>
    scan({ ...position, grid: position.grid.with(cell, value) }).candidates;
  return Array.from({ length: position.variant.size + 1 }, (_, value) => scanWith(value));
}

/** The last of some positions from which a solution can still be reached; -1 if there is none. */
async function lastSound(positions: Position[]): Promise<number> {
  return positions.findLastIndex((await import('@deduce/coach')).canBeSolved);
}

export async function advise(position: NotedPosition): Promise<Advice> {
  const coach = await import('@deduce/coach');
  const hint = coach.hint(position);
  return { hint, words: hint.kind === 'step' ? coach.describe(hint.step) : undefined };
}

/** The highest rating of an expert puzzle. Whatever needs more is diabolical. */
const BELOW_DIABOLICAL = 4.9;

/** A puzzle's level, at once, however hard it is; `undefined` unless it is unique. */
async function level(puzzle: PuzzleLike): Promise<Level | undefined> {
  const coach = await import('@deduce/coach');
  return coach.verdictOn(puzzle).status === 'unique' ? coach.rateUpTo(puzzle, BELOW_DIABOLICAL).level : undefined;
}

/** How hard a puzzle is; `undefined` unless it is unique. The hardest take seconds, so be ready to cancel. */
async function appraise(puzzle: PuzzleLike): Promise<Appraisal | undefined> {
  const coach = await import('@deduce/coach');
  const position = positionOf(puzzle);
  if (coach.verdictOn(position).status !== 'unique') return undefined;
  const used = new Set(
    coach.explain(position).map((advice) => (advice.kind === 'step' ? advice.step.technique : undefined)),
  );
  return {
    ...coach.rate(position),
    techniques: coach.techniquesFor(position.variant).filter(({ id }) => used.has(id)),
  };
}

function startOf(made: Result<Dealt>): Result<Position> {
  return made.ok ? success(startPosition(made.value.puzzle)) : made;
}

/** The first puzzle of a seed, of any size and rules, ready to play. */
async function deal(seed: string, order: Order): Promise<Result<Position>> {
  return startOf((await import('@deduce/coach')).generateToOrder(new Random(seed), order));
}

async function dealDaily(date: string, level: Level): Promise<Result<Position>> {
  return startOf((await import('@deduce/coach')).generateDaily(date, level));
}

/** Every technique that has a lesson: the classic ones, and then those of other rules. */
async function techniques(): Promise<readonly TechniqueInfo[]> {
  const coach = await import('@deduce/coach');
  return [...coach.TECHNIQUES, ...coach.VARIANT_TECHNIQUES];
}

/** A technique's own example or, with a seed, one from a new puzzle. */
async function teach(id: TechniqueId, seed?: string): Promise<Lesson & { words: Description }> {
  const coach = await import('@deduce/coach');
  const lesson = seed === undefined ? coach.lesson(id, new Random('first')) : coach.anotherLesson(id, new Random(seed));
  return { ...lesson, words: coach.describe(lesson.step) };
}

/** Reads a whole input, in any format, into one batch. */
async function read(input: Uint8Array, options?: ReadOptions): Promise<Result<Batch>> {
  return (await import('./reading.ts')).read(input, options);
}

/** Reads a whole input of any kind, archives and workbooks included, as its parts. */
async function readParts(input: Uint8Array): Promise<Part[]> {
  return (await import('./reading.ts')).readParts(input);
}

/** Sudoku, one game at a time. The coach and the reader load when they are first needed. */
export const sudokuPlay = {
  scan,
  scanAhead,
  judge: judgeGivens,
  playable: playableOf,
  lastSound,
  advise,
  level,
  appraise,
  deal,
  dealDaily,
  techniques,
  teach,
  read,
  readParts,
};

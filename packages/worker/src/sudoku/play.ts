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
import { failure, Random, type Result, success } from '@deduce/core';
import { geometryOf, type Grid, type Position, restarted, startPosition, type Variant } from '@deduce/core/sudoku';
import { type Finding, judgeIn, type Scan, scanIn } from '@deduce/engine/sudoku';
import type { Batch, Part, ReadOptions } from '@deduce/formats';
import { admitSukaku } from './sukaku.ts';

/** A hint, with its step in words if it has one. */
export interface Advice {
  hint: Hint;
  words?: Description;
}

/** A rating, and the techniques that a full explanation uses, in the order that a player would learn them. */
export interface Appraisal extends Rating {
  techniques: TechniqueInfo[];
}

/** AutoScan: the candidates of a position are the valid digits less the struck ones. */
function scan(grid: Grid, struck?: Uint16Array, variant?: Variant): Scan {
  const found = scanIn(geometryOf(variant), grid);
  for (let cell = 0; struck !== undefined && cell < grid.length; cell++) found.candidates[cell] &= ~struck[cell];
  return found;
}

/** A bare grid is a classic puzzle. */
type Puzzle = Grid | Position;

function positionOf(puzzle: Puzzle): Position {
  return 'givens' in puzzle ? puzzle : startPosition(puzzle);
}

/** The verdict on a puzzle. Unless it is classic this may take a minute, so be ready to cancel. */
function judge(puzzle: Puzzle): Finding {
  const { givens, variant } = positionOf(puzzle);
  return judgeIn(geometryOf(variant), givens);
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
async function level(puzzle: Puzzle): Promise<Level | undefined> {
  const coach = await import('@deduce/coach');
  return coach.verdictOn(positionOf(puzzle)).status === 'unique'
    ? coach.rateUpTo(puzzle, BELOW_DIABOLICAL).level
    : undefined;
}

/** How hard a puzzle is; `undefined` unless it is unique. The hardest take seconds, so be ready to cancel. */
async function appraise(puzzle: Puzzle): Promise<Appraisal | undefined> {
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

/** The first puzzle of a seed, of any size and rules, ready to play. */
async function deal(seed: string, order: Order): Promise<Result<Position>> {
  const made = (await import('@deduce/coach')).generateToOrder(new Random(seed), order);
  return made.ok ? success(restarted({ givens: made.value.puzzle, variant: made.value.variant })) : made;
}

/** Every technique that has a lesson: the classic ones, and then those of other rules. */
async function techniques(): Promise<readonly TechniqueInfo[]> {
  const coach = await import('@deduce/coach');
  return [...coach.TECHNIQUES, ...coach.VARIANT_TECHNIQUES];
}

async function teach(id: TechniqueId, seed: string): Promise<Lesson & { words: Description }> {
  const coach = await import('@deduce/coach');
  const lesson = coach.lesson(id, new Random(seed));
  return { ...lesson, words: coach.describe(lesson.step) };
}

/** Reads a whole input, in any format, into one batch. */
async function read(input: Uint8Array, options?: ReadOptions): Promise<Result<Batch>> {
  const { createReader } = await import('@deduce/formats');
  const batch = createReader(options).end(input);
  if (batch.refusal !== undefined) return failure(batch.refusal);
  if (options?.variants === true) admitSukaku(batch);
  return batch.count > 0 ? success(batch) : failure('no puzzle found');
}

/** Reads a whole input of any kind, archives and workbooks included, as its parts. */
async function readParts(input: Uint8Array): Promise<Part[]> {
  const { readInput } = await import('@deduce/formats');
  const parts: Part[] = [];
  for await (const part of readInput([input], { variants: true })) {
    if (part.status === 'read') admitSukaku(part.batch);
    parts.push(part);
  }
  return parts;
}

/** Sudoku, one game at a time. The coach and the reader load when they are first needed. */
export const sudokuPlay = {
  scan,
  judge,
  lastSound,
  advise,
  level,
  appraise,
  deal,
  techniques,
  teach,
  read,
  readParts,
};

import type { Answer, Description, Hint, Judgement, Lesson, Rating, TechniqueId, TechniqueInfo } from '@deduce/coach';
import { Random } from '@deduce/core';
import { BLANK, digitBit, type Position, type PuzzleLike, startPosition } from '@deduce/core/sudoku';
import { type Advice, advise } from './play.ts';

/** One step of a solution path. */
export interface Stage extends Advice {
  /** The position that its move leads to. The path ends where there is none: solved, or at a mistake. */
  after?: Position;
  /** At a mistake, the position without it. */
  mended?: Position;
}

/** The steps that one technique offers in a position, the simplest first. */
export interface Choices {
  technique: TechniqueInfo;
  stages: Stage[];
}

/** A position in which a technique is the next step, with the proof of one instance. */
export interface Drill extends Lesson {
  words: Description;
}

/** The judgement of an answer, with the proof of the instance that the player found. */
export type Marking = Judgement & { words?: Description };

/** A position alone, to change: without the notes or colours that a game's state has. */
function copyOf(position: Position): Position {
  return { ...startPosition(position), grid: position.grid.slice(), struck: position.struck.slice() };
}

function positionAfter(position: Position, hint: Hint): Position | undefined {
  if (hint.kind !== 'step' && hint.kind !== 'reveal') return undefined;
  const { place, remove } = hint.kind === 'step' ? hint.step : { place: [hint.candidate], remove: [] };
  const after = copyOf(position);
  for (const { cell, digit } of place) after.grid[cell] = digit;
  for (const { cell, digit } of remove) after.struck[cell] |= digitBit(digit);
  return after;
}

function positionWithout(position: Position, hint: Hint): Position | undefined {
  if (!('candidates' in hint)) return undefined;
  const mended = copyOf(position);
  for (const { cell, digit } of hint.candidates) {
    if (hint.kind === 'wrong-digit') mended.grid[cell] = BLANK;
    else mended.struck[cell] &= ~digitBit(digit);
  }
  return mended;
}

/** The first stage of the path from a position. Ask again from `after` for the next, and stop whenever you like. */
async function nextStage(from: Position): Promise<Stage> {
  const position = copyOf(from);
  const advice = await advise(position);
  return { ...advice, after: positionAfter(position, advice.hint), mended: positionWithout(position, advice.hint) };
}

/** Every step in a position but the forcing chains, by technique, in the order that a player would learn them. */
async function choices(position: Position): Promise<Choices[]> {
  const coach = await import('@deduce/coach');
  const steps = coach.allSteps(position);
  return coach
    .techniquesFor(position.variant)
    .map((technique) => ({
      technique,
      stages: steps
        .filter((step) => step.technique === technique.id)
        .map((step): Stage => {
          const hint: Hint = { kind: 'step', step };
          return { hint, words: coach.describe(step), after: positionAfter(position, hint) };
        }),
    }))
    .filter(({ stages }) => stages.length > 0);
}

/** The rating of a unique puzzle. The hardest take seconds, so be ready to cancel. */
async function rating(puzzle: PuzzleLike): Promise<Rating> {
  return (await import('@deduce/coach')).rate(puzzle);
}

/** The techniques that have drills. */
async function drills(): Promise<readonly TechniqueInfo[]> {
  return (await import('@deduce/coach')).DRILLS;
}

async function dealDrill(id: TechniqueId, seed: string): Promise<Drill> {
  const coach = await import('@deduce/coach');
  const drill = coach.drill(id, new Random(seed));
  return { ...drill, words: coach.describe(drill.step) };
}

async function markAnswer(drill: Lesson, answer: Answer): Promise<Marking> {
  const coach = await import('@deduce/coach');
  const judgement = coach.judgeAnswer(drill, answer);
  return {
    ...judgement,
    words: judgement.verdict === 'right' ? judgement.step && coach.describe(judgement.step) : undefined,
  };
}

/** Analysing and practising. */
export const sudokuStudy = { nextStage, choices, rating, drills, dealDrill, markAnswer };

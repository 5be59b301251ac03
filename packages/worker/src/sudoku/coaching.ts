import {
  allSteps,
  canBeSolved,
  explain,
  type Hint,
  hint,
  needsForcingChain,
  QUICK_CEILING,
  rateInSteps,
  type RatingProgress,
  rateUnique,
  rateUpTo,
  usageOf,
} from '@deduce/coach';
import { geometryOf, isClassic, type Position, symbolOf } from '@deduce/core/sudoku';
import type { Detail, Questions } from './findings.ts';
import { written } from './written.ts';

/** Names the placed digits or the strikes that have cut a position off from its solution. */
export function describeMistake(position: Position): string | undefined {
  if (canBeSolved(position)) return undefined;
  const advice = hint(position);
  if (advice.kind !== 'wrong-digit' && advice.kind !== 'wrong-strike') return undefined;
  const { cellName } = geometryOf(position.variant);
  const where = advice.candidates.map(({ cell, digit }) => `${symbolOf(digit)} at ${cellName(cell)}`).join(', ');
  return advice.kind === 'wrong-digit' ? `wrongly placed: ${where}` : `wrongly removed: ${where}`;
}

function summaryOf(puzzle: Position): Detail['summary'] {
  const path = explain(puzzle);
  const steps = path.flatMap((advice) => (advice.kind === 'step' ? advice.step : []));
  const used = usageOf(steps, puzzle.variant).map(({ technique, count }) => ({ technique: technique.id, count }));
  const count = path.filter(({ kind }) => kind === 'reveal').length;
  return count > 0 ? [...used, { technique: 'reveal', count }] : used;
}

/** A digit from one of several solutions is no step. */
function hintOf(position: Position): Hint[] {
  const advice = hint(position);
  return advice.kind === 'reveal' && !advice.isUnique && advice.isUndecided !== true ? [] : [advice];
}

/** Answers a question to the coach about a puzzle that has a solution. Only a unique one can be rated. */
export function coach(
  { coach: question, ceiling = Infinity, drawn = false }: Questions,
  position: Position,
  onProgress?: (progress: RatingProgress) => unknown,
): Detail {
  if (question === 'summary') return { summary: summaryOf(position) };
  if (question === 'explain')
    return { steps: explain(position).flatMap((advice) => written(advice, drawn, position.variant)) };
  if (question === 'hint')
    return { steps: hintOf(position).flatMap((advice) => written(advice, drawn, position.variant)) };
  if (question === 'all')
    return { steps: allSteps(position).flatMap((step) => written({ kind: 'step', step }, drawn, position.variant)) };
  for (const climb = rateInSteps(position, ceiling); ;) {
    const { done, value } = climb.next();
    if (done === true) return { rating: value };
    onProgress?.(value);
  }
}

/** Just below forcing chains, of which a variant may need hundreds. */
const QUICK_VARIANT_CEILING = 7.4;

/** The same, or nothing if the answer may take seconds. */
export function coachIfQuick(questions: Questions, position: Position, isUnique: boolean): Detail | undefined {
  const { coach: question, ceiling = Infinity } = questions;
  if (question === 'all') return coach(questions, position);
  if (!isUnique) return undefined;
  if (question === 'hint') return needsForcingChain(position) ? undefined : coach(questions, position);
  const quick = isClassic(position.variant) ? QUICK_CEILING : QUICK_VARIANT_CEILING;
  const top = Math.min(ceiling, quick);
  const rating = isClassic(position.variant) ? rateUnique(position.givens, top) : rateUpTo(position, top);
  if (rating.rating === null && rating.hardest === null && ceiling > quick) return undefined;
  return question === 'rate' ? { rating } : coach(questions, position);
}

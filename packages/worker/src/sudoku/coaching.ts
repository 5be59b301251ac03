import { allSteps, describe, explain, type Hint, hint, rate } from '@deduce/coach';
import { type Candidate, cellName, type Position } from '@deduce/core/sudoku';
import type { Detail, Questions, WrittenStep } from './findings.ts';

function named(candidates: Candidate[]): WrittenStep['place'] {
  return candidates.map(({ cell, digit }) => ({ cell: cellName(cell), digit }));
}

function written(advice: Hint): WrittenStep[] {
  if (advice.kind === 'reveal') {
    const place = named([advice.candidate]);
    const text = `Revealed, not deduced: no known technique applies. In the solution, ${place[0].cell} is ${place[0].digit}.`;
    return [{ technique: 'reveal', text, place, remove: [] }];
  }
  if (advice.kind !== 'step') return [];
  const { step } = advice;
  const { name, reason, move } = describe(step);
  return [
    {
      technique: step.technique,
      text: `${name}: ${reason} ${move}`,
      place: named(step.place),
      remove: named(step.remove),
    },
  ];
}

/** Names the placed digits or the strikes that have cut a position off from its solution. */
export function describeMistake(position: Position): string | undefined {
  const advice = hint(position);
  if (advice.kind !== 'wrong-digit' && advice.kind !== 'wrong-strike') return undefined;
  const where = named(advice.candidates)
    .map(({ cell, digit }) => `${digit} at ${cell}`)
    .join(', ');
  return advice.kind === 'wrong-digit' ? `wrongly placed: ${where}` : `wrongly removed: ${where}`;
}

/** Answers a question to the coach about a unique puzzle. */
export function coach(question: Questions['coach'], position: Position): Detail {
  if (question === 'rate') return { rating: rate(position.givens) };
  if (question === 'explain') return { steps: explain(position.givens).flatMap(written) };
  if (question === 'hint') return { steps: written(hint(position)) };
  return { steps: allSteps(position).flatMap((step) => written({ kind: 'step', step })) };
}

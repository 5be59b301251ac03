import { type Geometry, symbolOf } from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import type { Stage } from '@deduce/worker';
import { navigate } from '../../frame/route.ts';
import type { Fault } from '../open/verdict.ts';
import { addressOf } from './address.ts';
import { panel } from './Panel.tsx';

/** What is wrong with the position under analysis, and the way on. */
export interface Obstacle extends Fault {
  way: { name: string; act: () => void };
}

/** The player's mistake, if that is the `end` of a path. */
export function mistakeAt(end: Stage | undefined, { cellName }: Geometry): Obstacle | undefined {
  if (end?.mended === undefined || !('candidates' in end.hint)) return undefined;
  const { mended, hint } = end;
  const wrong = hint.candidates.map(({ cell, digit }) => `${symbolOf(digit)} in ${cellName(cell)}`).join(', ');
  return {
    title: 'This position has a mistake',
    text: `Wrongly ${hint.kind === 'wrong-digit' ? 'placed' : 'struck out'}: ${wrong}.`,
    cells: hint.candidates.map(({ cell }) => cell),
    way: { name: 'Analyse without it', act: () => navigate(addressOf(mended)) },
  };
}

/** The way on from a fault of the puzzle. `accept` goes on with one that may have a solution. */
export function obstacleOf(fault: Fault, { status }: Finding, accept: () => void): Obstacle {
  if (fault.isSound === true) return { ...fault, way: { name: 'Analyse', act: accept } };
  if (status === 'multiple' || status === 'undecided')
    return { ...fault, way: { name: 'Analyse it anyway', act: accept } };
  return { ...fault, way: { name: 'Open another', act: () => (panel.value = 'open') } };
}

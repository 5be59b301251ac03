import { type Cell, cellName, CLASSIC_GEOMETRY, type Verdict } from '@deduce/core/sudoku';
import type { Stage } from '@deduce/worker';
import { navigate } from '../../frame/route.ts';
import { faultOf } from '../verdict.ts';
import { addressOf } from './address.ts';
import { panel } from './Panel.tsx';

/** What is wrong with the position under analysis, and the way on. */
export interface Fault {
  title: string;
  text: string;
  cells: Cell[];
  way: { name: string; act: () => void };
}

/** `end` is that of its path. `accept` goes on with a puzzle that has several solutions. */
export function faultIn(verdict: Verdict, end: Stage | undefined, accept?: () => void): Fault | undefined {
  if (end?.mended !== undefined && 'candidates' in end.hint) {
    const { mended, hint } = end;
    const wrong = hint.candidates.map(({ cell, digit }) => `${digit} in ${cellName(cell)}`).join(', ');
    return {
      title: 'This position has a mistake',
      text: `Wrongly ${hint.kind === 'wrong-digit' ? 'placed' : 'struck out'}: ${wrong}.`,
      cells: hint.candidates.map(({ cell }) => cell),
      way: { name: 'Analyse without it', act: () => navigate(addressOf(mended)) },
    };
  }
  const fault = faultOf(verdict, CLASSIC_GEOMETRY);
  if (fault === undefined) return undefined;
  if (verdict.status === 'multiple') return accept && { ...fault, way: { name: 'Analyse it anyway', act: accept } };
  return { ...fault, way: { name: 'Open another', act: () => (panel.value = 'open') } };
}

import type { Position } from '@deduce/core/sudoku';
import { makeLink } from '@deduce/formats';

/**
 * A step that was taken in place of the coach's: the `nth` that a technique offers at step `at`. Both count from 0.
 * The technique `reveal` takes a digit from a solution.
 */
export interface Detour {
  at: number;
  technique: string;
  nth: number;
}

/** `#/analyse?p=...` as a game's link has it, then `&via=12.xy-wing.1` for each detour, and `&step=12`. */
export function addressOf(position: Position, detours: readonly Detour[] = [], at: number = 0): string {
  const via = detours.map((detour) => `&via=${detour.at + 1}.${detour.technique}.${detour.nth + 1}`).join('');
  return (
    makeLink({ ...position, notes: undefined }).replace('#/sudoku', '#/analyse') +
    via +
    (at > 0 ? `&step=${at + 1}` : '')
  );
}

export function detoursIn(query: URLSearchParams): Detour[] {
  return query.getAll('via').map((via) => {
    const [at, technique, nth] = via.split('.');
    return { at: Number(at) - 1, technique, nth: Number(nth) - 1 };
  });
}

export function stepIn(query: URLSearchParams): number {
  return Math.max(0, Math.floor(Number(query.get('step'))) - 1 || 0);
}

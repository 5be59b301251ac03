import { isCrossed } from '@deduce/core/mastermind';
import { signal } from '@preact/signals';
import { announce } from '../../frame/messages.ts';
import { refusal, session } from '../game.ts';
import { nameOf } from '../words.ts';

/** Present while the keys cross out: in one position or, with none, in all. */
export const crossing = signal<{ position?: number }>();

function where(position?: number): string {
  return position === undefined ? 'every position' : `position ${position + 1}`;
}

/** What the keys do now, and how to change that. */
export function describeCrossing(): string {
  const position = crossing.value?.position;
  return `Press a key to cross it out in ${where(position)}. ${position === undefined ? 'For just one, pick that position first' : 'For all, pick the position again'}.`;
}

export function crossIn(position?: number): void {
  crossing.value = { position };
  refusal.value = '';
  announce(describeCrossing());
}

export function toggleCrossing(): void {
  if (crossing.value === undefined) return crossIn();
  crossing.value = undefined;
  announce('Keys fill the guess.');
}

export function cross(digit: number, position?: number): void {
  session.play({ kind: 'cross', digit, ...(position !== undefined && { position }) });
  refusal.value = '';
  announce(
    `${nameOf(digit)} is ${isCrossed(session.state.value, digit, position) ? 'crossed out' : 'back'} in ${where(position)}.`,
  );
}

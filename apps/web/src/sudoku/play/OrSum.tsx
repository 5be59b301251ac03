import type { ComponentChildren, JSX } from 'preact';
import { lazy } from '../../frame/lazy.tsx';
import { controls } from './game.ts';

function Words({ children }: { children: ComponentChildren }): JSX.Element {
  return <>{children}</>;
}

const Sum = lazy(async () => (await import('../rules/Sum.tsx')).Sum, Words);

/** Words that give way to the sum of a selection of several cells. */
export function OrSum({ children }: { children: ComponentChildren }): JSX.Element {
  const Shown = controls.selected.value.length > 1 ? Sum : Words;
  return <Shown>{children}</Shown>;
}

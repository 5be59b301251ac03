import { counted } from '@deduce/core';
import { sumOf } from '@deduce/core/sudoku';
import type { ComponentChildren, JSX } from 'preact';
import { controls, session } from '../play/game.ts';

/** What several selected cells add up to, as far as their cages and digits tell. */
export function sumText(): string | undefined {
  const cells = controls.selected.value;
  if (cells.length < 2 || session.paused.value) return undefined;
  const { sum, blanks } = sumOf(session.state.value, cells);
  if (blanks === cells.length) return undefined;
  return `Sum: ${sum}${blanks > 0 ? ` + ${counted(blanks, 'blank')}` : ''}`;
}

/** The selection's sum, or its children while there is none. */
export function Sum({ children }: { children: ComponentChildren }): JSX.Element {
  const text = sumText();
  return <>{text === undefined ? children : <b class="sum">{text}</b>}</>;
}

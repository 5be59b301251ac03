import type { TechniqueId } from '@deduce/coach';
import { signal } from '@preact/signals';
import { controls, session } from '../play/game.ts';
import type { Walk } from '../proof/walk.ts';

/** What the coach is saying beside the board: a hint, or where a game went wrong. */
export interface Guide {
  /** The name of its region. */
  label: string;
  walk: Walk;
  /** What the main button does at the last line. */
  finish: { name: string; act: () => void };
  /** A simple step can be applied from its first line. */
  shortcut?: () => void;
  /** The move has been made, and its reason stays until the player goes on. */
  isApplied?: boolean;
  isMistake?: boolean;
  technique?: { id: TechniqueId; name: string };
  /** The candidates that it needs on show, while AutoScan is off. */
  candidates?: Uint16Array;
  isFromNotes?: boolean;
  /** Set while the coach is still thinking. */
  search?: AbortController;
}

export const guide = signal<Guide>();

export function closeGuide(): void {
  guide.peek()?.search?.abort();
  guide.value = undefined;
}

guide.subscribe((open) => (controls.isHintOpen = open !== undefined));
// Any move ends it, and so does a pause.
session.state.subscribe(closeGuide);
session.paused.subscribe(closeGuide);
controls.selected.subscribe(() => guide.peek()?.isApplied && closeGuide());

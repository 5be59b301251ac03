import { geometryOf, sightOf, sudokuRules } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Diagram } from '../board/Diagram.tsx';
import { viewOf } from '../board/view.ts';
import { closeDialog, session } from '../play/game.ts';

/** Prints the givens alone. This board is drawn only on paper, in the place of the one in play. */
export function Paper(): JSX.Element {
  useEffect(() => {
    print();
    // Phones lay the page out again after `afterprint`, so it stays until the player is back.
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, closeDialog, { signal: listening.signal });
    return (): void => listening.abort();
  }, []);
  const start = sightOf(sudokuRules.start(session.game.value.setup));
  return (
    <div class="paper">
      <Diagram geometry={geometryOf(start.variant)} cells={viewOf(start, {})} />
    </div>
  );
}

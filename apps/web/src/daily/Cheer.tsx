import './cheer.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SavedGame } from '../storage/saved-game.ts';

/** Confetti for a game that has just been won. One that is opened again has none. */
export function Cheer({ game }: { game: SavedGame }): JSX.Element | false {
  return (
    useMemo(() => Date.now() - game.updated < 2000, [game.id]) && (
      <div class="cheer" aria-hidden="true">
        {Array.from({ length: 36 }, (_, index) => (
          <i key={index} style={{ '--nth': index }} />
        ))}
      </div>
    )
  );
}

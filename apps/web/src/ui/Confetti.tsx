import './confetti.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

/** For a game that has just been won. One that is opened again has none. */
export function Confetti({ game }: { game: { id: string; updated: number } }): JSX.Element | false {
  return (
    useMemo(() => Date.now() - game.updated < 2000, [game.id]) && (
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: 36 }, (_, index) => (
          <i key={index} style={{ '--nth': index }} />
        ))}
      </div>
    )
  );
}

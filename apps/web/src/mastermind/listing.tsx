import { counted } from '@deduce/core';
import type { Move, Setup, State } from '@deduce/core/mastermind';
import type { JSX } from 'preact';
import type { Listing } from '../games/listing.ts';
import { type Extra, mastermindKind, presetOf, PRESETS } from './kind.ts';

/** The feedback of the latest rounds, as many as fill a square. */
function thumbnail({ clues, settings: { digits } }: State): JSX.Element {
  const shown = clues.slice(-digits);
  const places = Array.from({ length: digits }, (_, place) => place);
  return (
    <svg class="miniature" viewBox={`-.9 -.9 ${digits + 0.8} ${digits + 0.8}`} aria-hidden="true">
      {places.flatMap((row) => {
        const { inPlace, outOfPlace } = shown.at(row)?.feedback ?? { inPlace: 0, outOfPlace: 0 };
        return places.map((place) =>
          place < inPlace + outOfPlace ? (
            <circle
              cx={place}
              cy={row}
              r=".3"
              fill={place < inPlace ? 'var(--good)' : 'none'}
              stroke={place < inPlace ? 'var(--good)' : '#d96d00'}
              stroke-width=".14"
            />
          ) : (
            <circle cx={place} cy={row} r=".14" fill={row < shown.length ? 'var(--muted)' : 'var(--line)'} />
          ),
        );
      })}
    </svg>
  );
}

export const mastermindListing: Listing<Setup, State, Move, Extra> = {
  kind: mastermindKind,
  path: '/mastermind',
  groups: PRESETS.map(({ name }) => name),
  summary({ status, secret, settings, clues }) {
    const ending = {
      playing: `Round ${clues.length + 1}`,
      won: `Found in ${counted(clues.length, 'round')}`,
      lost: 'Not found',
    };
    return { name: presetOf(settings) + (secret === null ? ', your code' : ''), progress: ending[status] };
  },
  thumbnail,
};

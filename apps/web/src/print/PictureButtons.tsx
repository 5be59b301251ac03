import type { Position } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { attempt } from '../frame/messages.ts';

/** Downloads a position's digits as a picture. The fonts and the painters load at the first press. */
export function PictureButtons({ position }: { position: Position }): JSX.Element {
  return (
    <>
      {(['png', 'svg'] as const).map((format) => (
        <button
          key={format}
          type="button"
          onClick={() =>
            attempt(import('./picture.ts').then(({ downloadPicture }) => downloadPicture(position, format)))
          }
        >
          {format.toUpperCase()} picture
        </button>
      ))}
    </>
  );
}

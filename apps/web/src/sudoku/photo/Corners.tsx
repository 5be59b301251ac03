import type { Point } from '@deduce/core/sudoku';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { signal } from '@preact/signals';
import { announce, attempt, warn } from '../../frame/messages.ts';
import { Card } from '../../ui/Card.tsx';
import { Game } from '../../ui/Game.tsx';
import { Status } from '../../ui/Status.tsx';
import { openPhoto, reader } from './photo.ts';
import { Pixels } from './Pixels.tsx';
import type { Photo } from './worker.ts';

/** How far an arrow key moves a corner, as a share of the picture. */
const NUDGES: Record<string, Point | undefined> = {
  ArrowLeft: [-0.01, 0],
  ArrowRight: [0.01, 0],
  ArrowUp: [0, -0.01],
  ArrowDown: [0, 0.01],
};

function within([x, y]: Point): Point {
  return [Math.max(0, Math.min(1, x)), Math.max(0, Math.min(1, y))];
}

/** The corners of the grid that was found, or some to start from, as shares of the picture's width and height. */
function firstCorners({ whole, found }: Photo): Point[] {
  return [
    [0, 0],
    [9, 0],
    [9, 9],
    [0, 9],
  ].map(([column, row]) => {
    const at = found?.mesh[row][column];
    return at
      ? within([at[0] / whole.width, at[1] / whole.height])
      : [0.15 + (0.7 * column) / 9, 0.15 + (0.7 * row) / 9];
  });
}

/** The whole picture, with four corners to drag to those of the grid. */
export function Corners({ photo, onCancel }: { photo: Photo & { file: Blob }; onCancel: () => void }): JSX.Element {
  const { whole, found, file } = photo;
  const corners = useMemo(() => signal(firstCorners(photo)), [photo]);
  const title = found ? 'Corners' : 'No grid found';
  useEffect(() => announce(`${title}.`), [photo]);
  const move = (corner: number, to: Point): void => void (corners.value = corners.value.with(corner, within(to)));

  function drag(corner: number, { currentTarget: handle, pointerId, x, y }: TargetedPointerEvent<HTMLElement>): void {
    const [from, { width, height }] = [corners.value[corner], handle.parentElement!.getBoundingClientRect()];
    handle.setPointerCapture(pointerId);
    // The corner moves as the finger does, and not to it, so the finger need not hide it.
    handle.onpointermove = (to): void => move(corner, [from[0] + (to.x - x) / width, from[1] + (to.y - y) / height]);
    handle.onlostpointercapture = (): null => (handle.onpointermove = null);
  }

  function nudge(corner: number, event: KeyboardEvent): void {
    const [by, from] = [NUDGES[event.key], corners.value[corner]];
    if (by === undefined) return;
    event.preventDefault();
    move(corner, [from[0] + by[0], from[1] + by[1]]);
  }

  function read(): void {
    const inPixels = corners.value.map(([x, y]): Point => [x * whole.width, y * whole.height]);
    attempt(openPhoto('The picture', file, inPixels).then((problem) => problem && warn(problem)));
  }

  return (
    <Game
      name="From a photo"
      status={<Status title={title}>{reader.value ? 'Reading…' : 'From a photo'}</Status>}
      controls={null}
      cards={
        <Card
          title="Show where the grid is"
          actions={
            <>
              <button type="button" onClick={onCancel}>
                {found ? 'Cancel' : 'Retake'}
              </button>
              <button type="button" class="primary" onClick={read}>
                Read
              </button>
            </>
          }
        >
          <p>Drag each ring to a corner of the grid.</p>
        </Card>
      }
    >
      <div class="framing" style={{ '--ratio': `${whole.width / whole.height}` }}>
        <Pixels image={whole} label="The picture" />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={corners.value.join(' ')} />
        </svg>
        {corners.value.map(([x, y], corner) => (
          <button
            key={corner}
            type="button"
            aria-label={`Corner ${corner + 1}`}
            aria-description={`${Math.round(100 * x)}% across, ${Math.round(100 * y)}% down. The arrow keys move it.`}
            style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
            onPointerDown={(event) => drag(corner, event)}
            onKeyDown={(event) => nudge(corner, event)}
          />
        ))}
      </div>
    </Game>
  );
}

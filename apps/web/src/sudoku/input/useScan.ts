import type { Position } from '@deduce/core/sudoku';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '../../frame/messages.ts';
import { scanWorker } from '../../workers/client.ts';

function keyOf({ grid, struck }: Position): string {
  return [grid, struck].join();
}

/** Asks the engine in its worker. Returns a way to drop the reply. */
function ask({ variant, givens, grid, struck }: Position, take: (candidates: Uint16Array) => void): () => void {
  let isWanted = true;
  attempt(
    scanWorker
      .run((api) => api.scan({ variant, givens, grid, struck }))
      .then((scan) => isWanted && take(scan.candidates)),
  );
  return () => (isWanted = false);
}

/**
 * The candidates of a position, while they are `wanted`. The last ones stay on show until the next arrive, so nothing
 * flickers. Those of the position that is likely to come `next` are asked for ahead, to be drawn in one go with it.
 */
export function useScan(position: Position, next: Position, wanted: boolean): Uint16Array | undefined {
  const [, redraw] = useState<Uint16Array>();
  const shown = useRef<Uint16Array>(undefined);
  const ahead = useRef<[Position, Uint16Array]>(undefined);
  const [foreseen, itsCandidates] = ahead.current ?? [];
  const isForeseen =
    foreseen !== undefined && foreseen.variant === position.variant && keyOf(foreseen) === keyOf(position);
  if (!wanted) shown.current = undefined;
  else if (isForeseen) shown.current = itsCandidates;
  useLayoutEffect(
    () => (wanted && !isForeseen ? ask(position, (candidates) => redraw((shown.current = candidates))) : undefined),
    [position, wanted],
  );
  useLayoutEffect(
    () => (wanted ? ask(next, (candidates) => (ahead.current = [next, candidates])) : undefined),
    [next, wanted],
  );
  return shown.current;
}

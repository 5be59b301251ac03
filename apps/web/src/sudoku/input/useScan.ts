import type { Cell, Position } from '@deduce/core/sudoku';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '../../frame/messages.ts';
import { scanWorker } from '../../workers/client.ts';

/** The candidates that each value of one cell would leave in a position. */
interface Foresight {
  from: Position;
  cell: Cell;
  byValue: Uint16Array[];
}

function foreseenIn({ from, cell, byValue }: Foresight, { variant, grid, struck }: Position): Uint16Array | undefined {
  const isSame =
    variant === from.variant &&
    grid.every((digit, at) => (at === cell || digit === from.grid[at]) && struck[at] === from.struck[at]);
  return isSame ? byValue[grid[cell]] : undefined;
}

/** Waits for the engine in its worker. Returns a way to drop the reply. */
function awaiting<T>(reply: Promise<T>, take: (value: T) => void): () => void {
  let isWanted = true;
  attempt(reply.then((value) => isWanted && take(value)));
  return () => (isWanted = false);
}

/**
 * The candidates of a position, while they are `wanted`. The last ones stay on show until the next arrive, so nothing
 * flickers. Those for each value of the `aimed` cell are asked for ahead, so a click or a key there is drawn in one go.
 */
export function useScan(position: Position, aimed: Cell, wanted: boolean): Uint16Array | undefined {
  const [, redraw] = useState<Uint16Array>();
  const shown = useRef<Uint16Array>(undefined);
  const ahead = useRef<Foresight>(undefined);
  const foreseen = ahead.current && foreseenIn(ahead.current, position);
  shown.current = wanted ? (foreseen ?? shown.current) : undefined;
  const { variant, givens, grid, struck } = position;
  const from = { variant, givens, grid, struck };
  useLayoutEffect(() => {
    if (!wanted || foreseen) return undefined;
    return awaiting(
      scanWorker.run((api) => api.scan(from)),
      ({ candidates }) => redraw((shown.current = candidates)),
    );
  }, [position, wanted]);
  useLayoutEffect(() => {
    if (!wanted || aimed >= grid.length || (foreseen && ahead.current?.cell === aimed)) return undefined;
    return awaiting(
      scanWorker.run((api) => api.scanAhead(from, aimed)),
      (byValue) => (ahead.current = { from, cell: aimed, byValue }),
    );
  }, [position, aimed, wanted]);
  return shown.current;
}

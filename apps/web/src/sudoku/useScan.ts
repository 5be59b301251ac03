import type { Position } from '@deduce/core/sudoku';
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { attempt } from '../frame/messages.ts';
import { scanWorker } from '../workers/client.ts';

/**
 * The candidates of a position, from the engine in its worker, while they are `wanted`. The last ones stay on show
 * until the next arrive, so nothing flickers, and a reply about an older position is dropped.
 */
export function useScan(position: Position, wanted: boolean): Uint16Array | undefined {
  const candidates = useSignal<Uint16Array>();
  useLayoutEffect(() => {
    let isCurrent = true;
    if (!wanted) candidates.value = undefined;
    else {
      const asked = scanWorker.run((api) => api.scan(position.grid, position.struck, position.variant));
      attempt(asked.then((scan) => isCurrent && (candidates.value = scan.candidates)));
    }
    return (): void => {
      isCurrent = false;
    };
  }, [position, wanted]);
  return wanted ? candidates.value : undefined;
}

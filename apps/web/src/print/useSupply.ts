import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../frame/messages.ts';
import type { Supplied, Supply } from './supply.ts';

/** How often the puzzles so far are shown, while more are on their way. */
const SHOW_MS = 400;

interface Loaded {
  puzzles: readonly Supplied[];
  isWhole: boolean;
  /** Why no more will come. */
  problem?: string;
}

/** The puzzles of a supply, as they come. Those of the one before stay on show until the first are in. */
export function useSupply(supply: Supply): Loaded & { isCurrent: boolean } {
  const [loaded, setLoaded] = useState<Loaded & { key?: string }>({ puzzles: [], isWhole: false });
  useEffect(() => {
    const work = new AbortController();
    const puzzles: Supplied[] = [];
    function show(isWhole: boolean, problem?: string): void {
      if (!work.signal.aborted) setLoaded({ key: supply.key, puzzles: [...puzzles], isWhole, problem });
    }
    async function fill(): Promise<void> {
      let shown = Date.now();
      for await (const puzzle of supply.puzzles(work.signal)) {
        puzzles.push(puzzle);
        if (Date.now() - shown < SHOW_MS) continue;
        show(false);
        shown = Date.now();
      }
      show(true);
    }
    attempt(fill().catch((error: unknown) => show(false, error instanceof Error ? error.message : String(error))));
    return (): void => work.abort();
  }, [supply.key]);
  const isCurrent = loaded.key === supply.key;
  return {
    puzzles: loaded.puzzles,
    isCurrent,
    isWhole: isCurrent && loaded.isWhole,
    problem: isCurrent ? loaded.problem : undefined,
  };
}

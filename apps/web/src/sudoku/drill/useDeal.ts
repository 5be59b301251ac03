import type { TechniqueId } from '@deduce/coach';
import { freshSeed } from '@deduce/core';
import type { Drill } from '@deduce/worker';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { attempt } from '../../frame/messages.ts';
import { navigate } from '../../frame/route.ts';
import { jobWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';

/**
 * The drill of a seed, and the way to the next, which is dealt meanwhile. The seed is in the address, so a reload keeps
 * the position; it is replaced there, so Back leaves the drills.
 */
export function useDeal(id: TechniqueId, seed: string | null): { drill?: Drill; next: () => void } {
  const dealer = useMemo(() => ({ dealt: new Map<string, Promise<Drill>>(), leaving: new AbortController() }), []);
  const following = useMemo(freshSeed, [seed]);
  const next = (): void => navigate(`#/drill?t=${id}&seed=${following}`, { replace: true });
  function deal(wanted: string): Promise<Drill> {
    const drill = dealer.dealt.get(wanted) ?? jobWorker.run((api) => api.dealDrill(id, wanted), dealer.leaving.signal);
    dealer.dealt.set(wanted, drill);
    return drill;
  }
  useLayoutEffect(() => (): void => dealer.leaving.abort(), []);
  useLayoutEffect(() => {
    if (seed === null) next();
  }, [seed]);
  const drill = useAnswer(seed, async () => {
    if (seed === null) return undefined;
    const dealt = await deal(seed);
    dealer.dealt.delete(seed);
    attempt(deal(following));
    return dealt;
  });
  return { drill, next };
}

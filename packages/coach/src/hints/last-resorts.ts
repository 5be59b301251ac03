import type { Ladder } from '../techniques/ladder.ts';
import { first } from '../techniques/rungs.ts';
import { findExclusions } from '../techniques/sets/aligned-exclusion.ts';
import { forcingChain } from '../techniques/forcing/forcing-chain.ts';

const FORCING = first(forcingChain.find);

/** The top of the hints' ladder. In a unique puzzle, its last rung always has a step. */
export const LAST_RESORTS: Ladder = [first(findExclusions(3)), FORCING];

export function withoutForcingChains(ladder: Ladder): Ladder {
  return ladder.filter((rung) => rung !== FORCING);
}

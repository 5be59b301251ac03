import type { Ladder } from './ladder.ts';
import { first } from './rungs.ts';
import { findExclusions } from './techniques/aligned-exclusion.ts';
import { forcingChain } from './techniques/forcing-chain.ts';

const FORCING = first(forcingChain.find);

/** The top of the hints' ladder. In a unique puzzle, its last rung always has a step. */
export const LAST_RESORTS: Ladder = [first(findExclusions(3)), FORCING];

export function withoutForcingChains(ladder: Ladder): Ladder {
  return ladder.filter((rung) => rung !== FORCING);
}

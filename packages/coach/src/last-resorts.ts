import type { Ladder } from './ladder.ts';
import { first } from './rungs.ts';
import { findExclusions } from './techniques/aligned-exclusion.ts';
import { forcingChainOf } from './techniques/forcing-chain.ts';

/** The top of both ladders. */
export const LAST_RESORTS: Ladder = [
  first(findExclusions(3)),
  forcingChainOf('nishio'),
  forcingChainOf('static'),
  forcingChainOf('dynamic'),
];

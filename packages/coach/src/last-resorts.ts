import type { Ladder } from './ladder.ts';
import { first } from './rungs.ts';
import { findExclusions } from './techniques/aligned-exclusion.ts';
import { FORCING_RUNGS } from './techniques/forcing-chain.ts';

/** Rungs that follow one another, and the lowest rating that any of them, or any above, gives. */
export interface Flight {
  from: number;
  ladder: Ladder;
}

export const LAST_FLIGHTS: readonly Flight[] = [
  { from: 7.5, ladder: [first(findExclusions(3))] },
  ...FORCING_RUNGS.map(({ from, rung }) => ({ from, ladder: [rung] })),
];

/** The top of both ladders. */
export const LAST_RESORTS: Ladder = LAST_FLIGHTS.flatMap(({ ladder }) => ladder);

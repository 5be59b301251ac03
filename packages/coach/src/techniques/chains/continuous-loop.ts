import type { Step } from '../step.ts';
import type { Technique } from '../technique.ts';
import { type Chain, isGrouped, type StrongLink, totalEffort } from './link.ts';
import { groupedNetwork } from './network.ts';
import { findLoops } from './search.ts';
import { describeChain } from './statements.ts';
import { chainStep, removalsOf, visitSimplest } from './steps.ts';

/** The scale rates a loop lower if it keeps to one digit, or to cells with two candidates. */
function baseOf(links: StrongLink[]): number {
  const isOneDigit = links.every(({ to }) => to.digit === links[0].from.digit);
  return isOneDigit || links.every(({ house }) => house === undefined) ? 6.5 : 7;
}

export const continuousLoop: Technique<Chain> = {
  id: 'continuous-loop',
  name: 'Continuous loop',
  summary:
    'When the end of a chain rules out its start, the chain is a loop, and every second candidate on it is true: one way round or the other. Whatever both ways rule out can go, all along the loop.',
  find(board, visit) {
    const loops = findLoops(
      groupedNetwork(board).join(),
      (links) => removalsOf(board, { links, isLoop: true }).length > 0,
    );
    const stepFor = (links: StrongLink[]): Step<Chain> =>
      chainStep(board, 'continuous-loop', baseOf(links), { links, isLoop: true });
    return visitSimplest(loops, totalEffort, stepFor, visit);
  },
  describe: (step, phrases) => ({
    ...describeChain(step, phrases),
    name: step.detail.links.some(isGrouped) ? 'Grouped continuous loop' : undefined,
  }),
};

import type { Board } from './board.ts';
import { techniqueOf } from './catalogue.ts';
import type { Step, TechniqueId } from './step.ts';
import { firstStep, type Rung, type Search } from './technique.ts';
import { findExclusions } from './techniques/aligned-exclusion.ts';
import { findWings } from './techniques/als-xz.ts';
import { forcingChainOf } from './techniques/forcing-chain.ts';
import { ratedChain } from './techniques/rated-chain.ts';
import { findGroupedPairs, findThreeLinks } from './techniques/strong-links.ts';
import { turbotFish } from './techniques/turbot-fish.ts';
import { findLoops } from './techniques/unique-loop.ts';

/** Rungs in the order that they are tried. The first that has a step gives the next step. */
export type Ladder = readonly Rung[];

function first(search: Search): Rung {
  return (board) => firstStep(search, board);
}

function rungs(...ids: TechniqueId[]): Rung[] {
  return ids.map((id) => first(techniqueOf(id).find));
}

const BASICS = rungs(
  'direct-hidden-triple',
  'pointing',
  'claiming',
  'naked-pair',
  'x-wing',
  'hidden-pair',
  'naked-triple',
  'swordfish',
  'hidden-triple',
);
const QUADS = rungs('naked-quad', 'jellyfish', 'hidden-quad');
const WINGS = [first(findWings(3)), ...rungs('bug'), first(findWings(4)), first(findExclusions(2))];
const LAST_RESORTS = [
  first(findExclusions(3)),
  forcingChainOf('nishio'),
  forcingChainOf('static'),
  forcingChainOf('dynamic'),
];

/** Sukaku Explainer's order, on which the rating depends. The scale's two-link patterns come by rating. */
export const SCALE: Ladder = [
  ...rungs('full-house', 'hidden-single', 'direct-pointing', 'direct-hidden-pair', 'naked-single'),
  ...BASICS,
  twoLinks,
  first(findGroupedPairs),
  ...rungs('xy-wing', 'xyz-wing'),
  first(findLoops),
  ...QUADS,
  first(findThreeLinks),
  ...WINGS,
  ratedChain,
  ...LAST_RESORTS,
];

/** The order for hints: the scale's, with the patterns that it lacks put where a person would try them. */
export const TEACHING: Ladder = [
  ...rungs('full-house', 'hidden-single', 'naked-single', 'direct-pointing', 'direct-hidden-pair'),
  ...BASICS,
  twoLinks,
  ...rungs('xy-wing', 'finned-x-wing', 'empty-rectangle'),
  first(findGroupedPairs),
  ...rungs('xyz-wing', 'w-wing'),
  first(findLoops),
  ...rungs('unique-rectangle', 'hidden-rectangle'),
  ...QUADS,
  ...rungs('simple-coloring', 'finned-swordfish'),
  first(findThreeLinks),
  ...rungs('finned-jellyfish'),
  ...WINGS,
  ...rungs('x-chain', 'xy-chain', 'aic', 'als-xz'),
  ...LAST_RESORTS,
];

/** The easiest turbot fish, under the name of its shape. */
function twoLinks(board: Board): Step | undefined {
  const step = firstStep(turbotFish.find, board);
  return (
    step && {
      ...step,
      technique: step.rating === 4 ? 'skyscraper' : step.rating === 4.1 ? 'two-string-kite' : 'turbot-fish',
    }
  );
}

/** The next step on a board. Unless the puzzle is known to be unique, steps that rely on that are passed over. */
export function nextStep(board: Board, ladder: Ladder, isUnique: boolean = true): Step | undefined {
  for (const rung of ladder) {
    const step = rung(board);
    if (step !== undefined && (isUnique || techniqueOf(step.technique).needsUniqueness !== true)) return step;
  }
  return undefined;
}

/** Solves a unique puzzle step by step, for as long as `goOn` says and there is a step. Returns whether it is solved. */
export function climb(board: Board, ladder: Ladder, goOn: (step: Step) => boolean): boolean {
  while (board.blankCount > 0) {
    const step = nextStep(board, ladder);
    if (step === undefined || !goOn(step)) return false;
    board.apply(step);
  }
  return true;
}

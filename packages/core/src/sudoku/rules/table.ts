import { antiKing } from './anti-king.ts';
import { antiKnight } from './anti-knight.ts';
import { arrow } from './arrow.ts';
import { betweenLine, lockout } from './between.ts';
import { cage } from './cage.ts';
import { givenCandidates } from './candidates.ts';
import { clone } from './clone.ts';
import { diagonal } from './diagonal.ts';
import { disjointGroups } from './disjoint-groups.ts';
import { blackDot, negativeRatio, nonConsecutive, whiteDot } from './dot.ts';
import { doubleArrow } from './double-arrow.ts';
import { entropic, globalEntropy, modular } from './entropy.ts';
import { extraRegion } from './extra-region.ts';
import { indexer, numberedRoom } from './indexer.ts';
import { greaterThan, maximum, minimum } from './inequality.ts';
import type { Rule } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { littleKiller } from './little-killer.ts';
import { nabner } from './nabner.ts';
import { palindrome } from './palindrome.ts';
import { even, odd } from './parity.ts';
import { quadruple } from './quadruple.ts';
import { regionSum } from './region-sum.ts';
import { renban } from './renban.ts';
import { sandwich } from './sandwich.ts';
import { skyscraper } from './skyscraper.ts';
import { slowThermometer } from './slow-thermometer.ts';
import { thermometer } from './thermometer.ts';
import { whispers } from './whispers.ts';
import { windoku } from './windoku.ts';
import { xSum } from './x-sum.ts';
import { negativeXv, xv } from './xv.ts';
import { zipper } from './zipper.ts';

/** Every type of rule, in the order that they are listed, said and painted. */
export const KINDS: { [Type in Rule['type']]: RuleKind<Extract<Rule, { type: Type }>> } = {
  diagonal,
  windoku,
  'extra-region': extraRegion,
  'disjoint-groups': disjointGroups,
  'anti-knight': antiKnight,
  'anti-king': antiKing,
  'non-consecutive': nonConsecutive,
  'global-entropy': globalEntropy,
  indexer,
  clone,
  maximum,
  minimum,
  odd,
  even,
  renban,
  palindrome,
  thermometer,
  'slow-thermometer': slowThermometer,
  'region-sum': regionSum,
  entropic,
  modular,
  zipper,
  nabner,
  whispers,
  between: betweenLine,
  lockout,
  arrow,
  'double-arrow': doubleArrow,
  cage,
  'white-dot': whiteDot,
  'black-dot': blackDot,
  'negative-ratio': negativeRatio,
  xv,
  'negative-xv': negativeXv,
  'greater-than': greaterThan,
  quadruple,
  'little-killer': littleKiller,
  sandwich,
  'x-sum': xSum,
  skyscraper,
  'numbered-room': numberedRoom,
  candidates: givenCandidates,
};

// Prunes a sum. `rise` is how far the terms must rise from their lowest digits, in all, to meet the target, and `fall`
// how far they must fall from their highest.
import {
  boundsOf,
  facing,
  HIGHEST_SHIFT,
  highestBit,
  isSingle,
  lowestBit,
  MIRROR,
  OPEN_SHIFT,
  SPAN_SHIFT,
  TOP_DIGIT,
} from './digit-sets';
import { LANES, MAX_CELLS } from './limits';
import { sees } from './peers';
import { BROKEN, cellAt } from './pruner';
import { digitsIn, setDigits } from './state';
import { Sum, termAt } from './terms';

/** For each group: all of its candidates, and the digits that end its runs of lowest and of highest digits. */
const OFFERED = memory.data(MAX_CELLS * 4, 4);
const LOW_ENDS = memory.data(MAX_CELLS * 4, 4);
const HIGH_ENDS = memory.data(MAX_CELLS * 4, 4);
/** The positions of the open terms, when there are three at most. */
const OPEN = memory.data(4 * 4, 4);

// @inline
function digitsOfTerm(sum: Sum, at: i32): i32 {
  return facing(digitsIn(cellAt(sum, at)), termAt(sum, at).mirror);
}

/** Keeps some digits of a term, and returns what its cell lost. */
// @inline
function keepInTerm(sum: Sum, at: i32, digits: i32): i32 {
  const cell = cellAt(sum, at);
  const before = digitsIn(cell);
  const kept = before & facing(digits, termAt(sum, at).mirror);
  setDigits(cell, kept);
  return before ^ kept;
}

/** The digits that lie at most `rise` above `low` and at most `fall` below `high`, which are sets of one digit. */
// @inline
function within(low: i32, rise: i32, high: i32, fall: i32): i32 {
  const upTo = ((low << min(rise, TOP_DIGIT)) << 1) - 1;
  return upTo & -max(1, high >> min(fall, TOP_DIGIT)) & (MIRROR - 1);
}

/** No term can move further than all of them together. */
// @inline
function pruneByReach(sum: Sum, rise: i32, fall: i32): i32 {
  let lost = 0;
  for (let at = 0; at < sum.length; at++) {
    const digits = digitsOfTerm(sum, at);
    lost |= keepInTerm(sum, at, within(lowestBit(digits), rise, highestBit(digits), fall));
  }
  return lost;
}

/** The same with weights, and with groups, whose terms cannot all take their lowest digit, or their highest. */
function pruneByGroups(sum: Sum): i32 {
  const length = sum.length;
  for (let at = 0, offered = 0; at < length; at++) {
    const group = termAt(sum, at).group;
    offered = digitsOfTerm(sum, at) | (offered & -i32(group !== at));
    store<i32>(group << 2, offered, OFFERED);
  }

  // Each term takes the lowest digit that is left in its group, from its own lowest up; and likewise the highest.
  let rise = sum.target;
  let fall = -sum.target;
  for (let at = 0, lows = 0, highs = 0, passedUp = 0, passedDown = 0; at < length; at++) {
    const term = termAt(sum, at);
    const group = term.group << 2;
    const ifSameGroup = -i32(term.group !== at);
    const digits = digitsOfTerm(sum, at);
    const upToHighest = (highestBit(digits) << 1) - 1;
    lows &= ifSameGroup;
    highs &= ifSameGroup;
    const above = load<i32>(group, OFFERED) & ~lows & -lowestBit(digits);
    const below = load<i32>(group, OFFERED) & ~highs & upToHighest;
    if (above === 0 || below === 0) return BROKEN;
    const high = highestBit(below);
    lows |= lowestBit(above);
    highs |= high;
    passedUp = (passedUp & ifSameGroup) | (lowestBit(above) - lowestBit(digits));
    passedDown = (passedDown & ifSameGroup) | (upToHighest & -(high << 1));
    store<i32>(group, lows & ~passedUp, LOW_ENDS);
    store<i32>(group, highs & ~passedDown, HIGH_ENDS);
    rise -= term.weight * ctz(above);
    fall += term.weight * ctz(high);
  }
  if ((rise | fall) < 0) return BROKEN;
  const isSimple = sum.isSimple;
  if (isSimple && min(rise, fall) >= TOP_DIGIT) return 0;

  // Without one term, the others of its group would leave the nearest end of a run free. It can go only so far from that.
  let lost = 0;
  for (let at = 0; at < length; at++) {
    const term = termAt(sum, at);
    const digits = digitsOfTerm(sum, at);
    const low = lowestBit(load<i32>(term.group << 2, LOW_ENDS) & -lowestBit(digits));
    const high = highestBit(load<i32>(term.group << 2, HIGH_ENDS) & ((highestBit(digits) << 1) - 1));
    const kept = isSimple ? within(low, rise, high, fall) : within(low, rise / term.weight, high, fall / term.weight);
    lost |= keepInTerm(sum, at, kept);
  }
  return lost;
}

/** All ones if the cells of two terms are peers, and `mirror` is what turns the one's digits into the other's. */
// @inline
function ifClashing(sum: Sum, one: i32, other: i32, mirror: i32): i32 {
  const isMatch = (termAt(sum, one).mirror ^ termAt(sum, other).mirror) === mirror;
  return -(sees(cellAt(sum, one), cellAt(sum, other)) & i32(isMatch));
}

/** Lists the open terms in `OPEN`. If there are only two, a term of the padding stands in for the third. */
// @inline
function listOpenTerms(sum: Sum): void {
  let end = 0;
  for (let first = 0; first < sum.length; first += LANES) {
    // @unroll
    for (let lane = 0; lane < LANES; lane++) {
      store<i32>(end, first + lane, OPEN);
      end += i32(!isSingle(digitsIn(cellAt(sum, first + lane)))) << 2;
    }
  }
  store<i32>(end, sum.length, OPEN);
}

/** With two or three terms open, finds every way to fill them: for each digit of the third, all pairs at once. */
// @inline
function pruneLastFew(sum: Sum, rise: i32): i32 {
  listOpenTerms(sum);
  const first = load<i32>(OPEN);
  const second = load<i32>(OPEN, 4);
  const third = load<i32>(OPEN, 8);
  const firsts = digitsOfTerm(sum, first);
  const seconds = digitsOfTerm(sum, second);
  const thirds = digitsOfTerm(sum, third) | i32(third === sum.length);
  const mirroredSeconds = facing(seconds, MIRROR);
  const total = rise + ctz(firsts) + ctz(seconds) + ctz(thirds);

  const ifPairAlike = ifClashing(sum, first, second, 0);
  const ifPairOpposed = ifClashing(sum, first, second, MIRROR);
  const ifFirstAlike = ifClashing(sum, first, third, 0);
  const ifFirstOpposed = ifClashing(sum, first, third, MIRROR);
  const ifSecondAlike = ifClashing(sum, second, third, 0);
  const ifSecondOpposed = ifClashing(sum, second, third, MIRROR);

  let keptFirsts = 0;
  let keptMirroredSeconds = 0;
  let keptThirds = 0;
  for (let rest = thirds; rest !== 0; rest &= rest - 1) {
    const digit = lowestBit(rest);
    const mirrored = (1 << TOP_DIGIT) >> ctz(rest);
    // The first two add up to `pair`. If that is negative, the shift wraps and moves every digit out of the set.
    const pair = total - ctz(rest);
    const partners = mirroredSeconds & ~((mirrored & ifSecondAlike) | (digit & ifSecondOpposed));
    let own =
      firsts & i32((u64(partners) << pair) >> TOP_DIGIT) & ~((digit & ifFirstAlike) | (mirrored & ifFirstOpposed));
    own &= ~((ifPairAlike & ((~pair & 1) << (pair >> 1))) | (ifPairOpposed & -i32(pair === TOP_DIGIT)));
    keptFirsts |= own;
    keptMirroredSeconds |= i32((u64(own) << TOP_DIGIT) >> pair);
    keptThirds |= digit & -i32(own !== 0);
  }
  if (keptFirsts === 0) return BROKEN;
  const lost = keepInTerm(sum, first, keptFirsts) | keepInTerm(sum, second, facing(keptMirroredSeconds, MIRROR));
  return lost | keepInTerm(sum, third, keptThirds);
}

/** Most runs end after a look at the bounds, which shows that every term has room for all of its digits. */
// @inline
export function pruneSum(sum: Sum): i32 {
  if (!sum.isSimple) return pruneByGroups(sum);
  let totals: u32 = 0;
  let widest: u32 = 0;
  for (let first = 0; first < sum.length; first += LANES) {
    // @unroll
    for (let lane = 0; lane < LANES; lane++) {
      const bounds = boundsOf(digitsIn(cellAt(sum, first + lane)), termAt(sum, first + lane).mirror);
      totals += bounds;
      widest = max(widest, bounds);
    }
  }
  const rise = sum.target - i32(totals & 255);
  const fall = i32((totals >> HIGHEST_SHIFT) & 255) - sum.target;
  if ((rise | fall) < 0) return BROKEN;
  const openCount = (totals >> OPEN_SHIFT) & 255;
  if (openCount >> 1 === 1) return pruneLastFew(sum, rise);
  if (i32(widest >> SPAN_SHIFT) <= max(0, min(rise, fall) - sum.crowding)) return 0;
  return sum.crowding > 0 ? pruneByGroups(sum) : pruneByReach(sum, rise, fall);
}

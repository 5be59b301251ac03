// The third stage of a round. A cage is a list of cells that hold the digits of one of some sets, once each.
import { and, or, without, zero } from '../vector';
import { DUE_SOURCES } from './agenda';
import { firstIn, include, setWord, wordOf } from './bit-sets';
import { Condition, Sort } from './condition';
import { beyondLowest, mergeFours, mergeOnes, mergeTwos, pack, unionOf, whereEmpty, whereSingle } from './digit-lanes';
import { allocate } from './heap';
import { IS_WIDE, LANES, VECTOR, WORDS } from './limits';
import { slotsSeenBy } from './peers';
import { BROKEN, cellAt, failInPruner, newPruner } from './pruner';
import { addCageAsSource, firstCage, Source, sourceAt, sourceCount } from './sources';
import { allDigits, completeState, digitsIn, setDigits, SLOTS } from './state';

@unmanaged
export class Cage extends Source {
  /** All of its sets, in 16 bits each and followed by a vector of zeros, and the bytes of that list. */
  sets: usize;
  bytes: i32;
  /** A list of the same form, with the sets that are still possible. */
  living: usize;
  /** What `fingerprintOf` gave after the cage last ran. */
  fingerprint: i32;
}

/** Sets of sources: the cages; those that have been told to hold a digit; and those that ran in the round before. */
export const CAGES = memory.data(WORDS * 8, 8);
export const NEEDY_CAGES = memory.data(WORDS * 8, 8);
const JUST_RUN = memory.data(WORDS * 8, 8);

/** For each cell of a cage, what it may take from each of eight sets. */
const SHARES = memory.data(16 * VECTOR, 16);

export function clearCages(): void {
  memory.fill(CAGES, 0, WORDS * 8);
}

/** A cage on the cells of a condition, with room for its sets. */
export function newCage(condition: Condition, setCount: i32): Cage {
  const cage = newPruner<Cage>(condition);
  cage.sort = Sort.Combination;
  cage.bytes = 2 * setCount + VECTOR;
  cage.sets = allocate(cage.bytes);
  return cage;
}

export function addCage(cage: Cage): void {
  include(CAGES, sourceCount);
  const slot = addCageAsSource(cage);
  setDigits(slot, allDigits);
  for (let at = 0; at < cage.length; at++) include(slotsSeenBy(cellAt(cage, at)), slot);
}

/** Prepares a cage that found no room among the sources, and so has no part in the state. */
export function asQueuedCage(cage: Cage): Cage {
  cage.lacking = allocate(2);
  cage.living = allocate(cage.bytes);
  return cage;
}

/** Puts the sets of the cages in the state, which completes it. */
export function completeCages(): void {
  let bytes = 0;
  for (let index = firstCage; index < sourceCount; index++) bytes += changetype<Cage>(sourceAt(index)).bytes;
  let living = completeState(sourceCount, bytes);
  for (let index = firstCage; index < sourceCount; index++) {
    const cage = changetype<Cage>(sourceAt(index));
    memory.copy(living, cage.sets, cage.bytes);
    cage.living = living;
    living += cage.bytes;
  }
}

/**
 * Tries to share out the digits of eight sets, one in each lane, by naked and hidden singles. It leaves what each cell
 * may take in `SHARES`, and returns all ones in the lanes where that worked.
 */
// @inline
function share(cage: Cage, length: i32, sets: v128, required: v128): v128 {
  let faults = without(required, sets);
  let once = zero();
  let twice = zero();
  let naked = zero();
  // @unroll
  for (let at = 0; at < MAX_DIGITS; at++) {
    if (at === length) break;
    const digits = and(sets, v128.load16_splat(cellAt(cage, at) << 1, SLOTS));
    const single = and(digits, whereSingle(digits));
    faults = or(faults, and(naked, single));
    naked = or(naked, single);
    twice = or(twice, and(once, digits));
    once = or(once, digits);
    v128.store(SHARES + at * VECTOR, digits);
  }
  let placed = zero();
  let least = i16x8.splat(-1);
  // @unroll
  for (let at = 0; at < MAX_DIGITS; at++) {
    if (at === length) break;
    const digits = v128.load(SHARES + at * VECTOR);
    const hidden = without(digits, twice);
    const unclaimed = without(digits, without(naked, whereSingle(digits)));
    const taken = or(hidden, and(unclaimed, whereEmpty(hidden)));
    faults = or(faults, beyondLowest(hidden));
    least = i16x8.min_u(least, taken);
    placed = or(placed, taken);
    v128.store(SHARES + at * VECTOR, taken);
  }
  return without(whereEmpty(or(faults, v128.xor(placed, sets))), whereEmpty(least));
}

// @inline
function mergeTwoShares(first: i32, isLiving: v128): v128 {
  const one = v128.load(first * VECTOR, SHARES);
  return mergeOnes(and(one, isLiving), and(v128.load(first * VECTOR, SHARES + VECTOR), isLiving));
}

// @inline
function mergeFourShares(first: i32, length: i32, isLiving: v128): v128 {
  const firstTwo = mergeTwoShares(first, isLiving);
  return mergeTwos(firstTwo, length > first + 2 ? mergeTwoShares(first + 2, isLiving) : firstTwo);
}

/** A lane for each of eight cells, with what it may take from any living set. Lanes beyond the cage mean nothing. */
// @inline
function mergeShares(first: i32, length: i32, isLiving: v128): v128 {
  const firstFour = mergeFourShares(first, length, isLiving);
  return mergeFours(firstFour, length > first + 4 ? mergeFourShares(first + 4, length, isLiving) : firstFour);
}

/** Drops the sets that cannot be shared out, and the candidates that no other set supports. False if none is left. */
// @inline
function pruneCageOf(cage: Cage, length: i32): bool {
  const required = i16x8.splat(<i16>(allDigits ^ load<u16>(cage.lacking)));
  let firstEight = zero();
  let secondEight = zero();
  let lacking = zero();
  let from = cage.living;
  let to = from;
  do {
    const sets = v128.load(from);
    const isLiving = share(cage, length, sets, required);
    firstEight = or(firstEight, mergeShares(0, length, isLiving));
    if (length > LANES) secondEight = or(secondEight, mergeShares(LANES, length, isLiving));
    lacking = or(lacking, without(isLiving, sets));
    const living = i16x8.bitmask(isLiving);
    v128.store(to, pack(sets, living));
    to += popcnt(living) << 1;
    from += VECTOR;
  } while (load<u16>(from) !== 0);
  if (to === cage.living) return false;
  v128.store(to, zero());

  let fingerprint = unionOf(lacking) & allDigits;
  store<u16>(cage.lacking, fingerprint);
  // @unroll
  for (let at = 0; at < MAX_DIGITS; at++) {
    if (at === length) break;
    const digits = <i32>i16x8.extract_lane_u(at < LANES ? firstEight : secondEight, <u8>(at % LANES));
    setDigits(cellAt(cage, at), digits);
    fingerprint += digits;
  }
  cage.fingerprint = fingerprint;
  return true;
}

/** The usual lengths each get a copy of the code that has no test of the length. */
function pruneCage(cage: Cage): bool {
  if (IS_WIDE) return pruneCageOf(cage, cage.length);
  switch (cage.length) {
    case 2:
      return pruneCageOf(cage, 2);
    case 3:
      return pruneCageOf(cage, 3);
    case 4:
      return pruneCageOf(cage, 4);
    case 5:
      return pruneCageOf(cage, 5);
    default:
      return pruneCageOf(cage, cage.length);
  }
}

/** Slots only lose digits while changes spread, so this sum stays the same just as long as they all do. */
// @inline
function fingerprintOf(cage: Cage): i32 {
  let sum = <i32>load<u16>(cage.lacking);
  // @unroll
  for (let at = 0; at < MAX_DIGITS; at++) {
    sum += digitsIn(cellAt(cage, at));
  }
  return sum;
}

/** Forgets the round before, which belongs to another state. */
// @inline
export function resetCages(): void {
  for (let word = 0; word < WORDS; word++) {
    setWord(NEEDY_CAGES, word, 0);
    setWord(JUST_RUN, word, 0);
  }
}

/** Runs the cages that are due, unless all that they have seen change is their own work. False on a contradiction. */
export function pruneDueCages(): bool {
  for (let word = 0; word < WORDS; word++) {
    let due = wordOf(DUE_SOURCES, word) | wordOf(NEEDY_CAGES, word);
    for (let rest = due & wordOf(JUST_RUN, word); rest !== 0; rest &= rest - 1) {
      const cage = changetype<Cage>(sourceAt(firstIn(word, rest)));
      due ^= u64(fingerprintOf(cage) === cage.fingerprint) << ctz(rest);
    }
    setWord(DUE_SOURCES, word, due);
    setWord(NEEDY_CAGES, word, 0);
    setWord(JUST_RUN, word, due & wordOf(CAGES, word));
    for (let rest = due & wordOf(CAGES, word); rest !== 0; rest &= rest - 1) {
      const cage = changetype<Cage>(sourceAt(firstIn(word, rest)));
      if (!pruneCage(cage)) return failInPruner(cage);
    }
  }
  return true;
}

/** A queued cage starts from all of its sets each time. It is never derived, so what it removed need not be told. */
export function pruneQueuedCage(cage: Cage): i32 {
  memory.copy(cage.living, cage.sets, cage.bytes);
  store<u16>(cage.lacking, allDigits);
  return pruneCage(cage) ? 0 : BROKEN;
}

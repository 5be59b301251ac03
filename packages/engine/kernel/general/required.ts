// The fourth stage of a round: what follows from the places of a digit that a source must hold. With none, the source
// is broken. With one, the digit goes there. And every slot that all of its places see loses it: it is confined.
// Each step fills a list for the next, so that there are few loops whose length the processor must guess.
import { and, or, without, zero } from '../vector';
import { DUE_SOURCES } from './agenda';
import { firstIn, setWord, wordOf } from './bit-sets';
import { CAGES, NEEDY_CAGES } from './cage';
import { pack, topBits } from './digit-lanes';
import { onesOf, SETTLED_SHIFT, tallyOf } from './digit-sets';
import { allocate } from './heap';
import { CELL_CHUNKS, LANES, MAX_SOURCES, SLOT_COUNT, SLOT_SET, VECTOR, WORDS } from './limits';
import { slotsSeenBy } from './peers';
import { cellAt, failInPruner } from './pruner';
import { firstCage, houseCount, Source, sourceAt, sourceCount } from './sources';
import { allDigits, CHUNK, COUNTS, digitsIn, keep, SLOTS } from './state';

/** For every three cells of a source, and each of the eight choices among them, the slots that all of those see. */
const TRIO_COUNT = (MAX_DIGITS + 2) / 3;
const TRIO_BYTES = 8 * SLOT_SET;
const SIGHT_BYTES = TRIO_COUNT * TRIO_BYTES;
let sights: usize = 0;

/** For each digit, the set of slots that have it; and how many chunks of slots are in use. */
const HOLDERS = memory.data(MAX_DIGITS * SLOT_SET, 16);
let chunkCount = 0;

/** Sources whose counts have changed, as `source << 16 | digits`; and the candidates of the cells of each source. */
const RECOUNTED = memory.data((MAX_SOURCES + 1) * 4, 4);
const CANDIDATES = memory.data(MAX_SOURCES * CHUNK, 16);
/** The same digits one by one, as `source << 4 | digit`. */
const LEADS = memory.data(MAX_SOURCES * MAX_DIGITS * 2 + CHUNK, 16);

/** The slots of one word that lose a digit. */
@unmanaged
class Removal {
  slots: u64;
  word: i32;
  kept: i32;
}

/** A slot loses each digit once at most. */
const REMOVALS = memory.data((SLOT_COUNT * MAX_DIGITS + 1) * offsetof<Removal>(), 16);

function fillSights(index: i32): void {
  for (let trio = 0; trio < TRIO_COUNT; trio++) {
    const table = sights + index * SIGHT_BYTES + trio * TRIO_BYTES;
    for (let at = 0; at < SLOT_SET; at += VECTOR) v128.store(table + at, i16x8.splat(-1));
    for (let choice = 1; choice < 1 << min(3, MAX_DIGITS - 3 * trio); choice++) {
      const lowest = slotsSeenBy(cellAt(sourceAt(index), 3 * trio + ctz(choice)));
      const others = table + (choice & (choice - 1)) * SLOT_SET;
      for (let at = 0; at < SLOT_SET; at += VECTOR) {
        v128.store(table + choice * SLOT_SET + at, and(v128.load(lowest + at), v128.load(others + at)));
      }
    }
  }
}

/** This must come after the last source is added. */
export function completeSights(): void {
  sights = allocate(sourceCount * SIGHT_BYTES);
  for (let index = 0; index < houseCount; index++) fillSights(index);
  for (let index = firstCage; index < sourceCount; index++) fillSights(index);
  chunkCount = sourceCount > firstCage ? (MAX_SOURCES + sourceCount + 15) >> 4 : CELL_CHUNKS;
}

/** Counts the places of each digit, and returns the digits within reach whose count has changed. */
// @inline
function recount(index: i32): i32 {
  const source = sourceAt(index);
  // A digit that is not required is put out of reach, as one that is placed already is by its tally.
  let counts = i16x8.shl(onesOf(load<u16>(source.lacking)), SETTLED_SHIFT);
  // @unroll
  for (let at = 0; at < MAX_DIGITS; at++) {
    counts = i8x16.add_sat_u(counts, tallyOf(digitsIn(cellAt(source, at))));
  }
  const isInReach = i8x16.eq(i8x16.min_u(counts, i8x16.splat(<i8>source.reach)), counts);
  const isSame = i8x16.eq(counts, v128.load(index * VECTOR, COUNTS));
  v128.store(index * VECTOR, counts, COUNTS);
  return i8x16.bitmask(without(isInReach, isSame)) & allDigits;
}

/** Fills `RECOUNTED`, and returns its length in bytes. */
// @inline
function recountDueSources(): i32 {
  let end = 0;
  for (let word = 0; word < WORDS; word++) {
    for (let rest = wordOf(DUE_SOURCES, word); rest !== 0; rest &= rest - 1) {
      const index = firstIn(word, rest);
      const digits = recount(index);
      store<i32>(end, (index << 16) | digits, RECOUNTED);
      end += i32(digits !== 0) << 2;
    }
  }
  return end;
}

/** The candidates of eight cells of a source. */
// @inline
function gather(source: Source, first: i32): v128 {
  let candidates = zero();
  // @unroll
  for (let lane = 0; lane < LANES; lane++) {
    if (first + lane === MAX_DIGITS) break;
    candidates = v128.load16_lane(cellAt(source, first + lane) << 1, candidates, <u8>lane, SLOTS);
  }
  return candidates;
}

/** Fills `LEADS` and `CANDIDATES`, and returns the length of the first in bytes. */
// @inline
function listLeads(recountedEnd: i32): i32 {
  const lowerDigits = i16x8(0, 1, 2, 3, 4, 5, 6, 7);
  const upperDigits = i16x8(8, 9, 10, 11, 12, 13, 14, 15);
  let end = 0;
  for (let at = 0; at < recountedEnd; at += 4) {
    const entry = load<i32>(at, RECOUNTED);
    const index = entry >> 16;
    const source = sourceAt(index);
    v128.store(index * CHUNK, gather(source, 0), CANDIDATES);
    v128.store(index * CHUNK, gather(source, LANES), CANDIDATES + VECTOR);
    const label = i16x8.splat(<i16>(index << 4));
    v128.store(end, or(label, pack(lowerDigits, entry & 255)), LEADS);
    v128.store(end + (popcnt(entry & 255) << 1), or(label, pack(upperDigits, (entry >> 8) & 255)), LEADS);
    end += popcnt(entry & 0xffff) << 1;
  }
  return end;
}

/** Turns the slots into `HOLDERS`. Doubling a byte brings the next digit to its top bit. */
// @inline
function findHolders(): void {
  const lowByte = i16x8.splat(255);
  for (let chunk = 0; chunk < chunkCount; chunk++) {
    const first = v128.load(chunk * CHUNK, SLOTS);
    const second = v128.load(chunk * CHUNK, SLOTS + VECTOR);
    let bytes = i8x16.narrow_i16x8_u(i16x8.shr_u(first, MAX_DIGITS - 8), i16x8.shr_u(second, MAX_DIGITS - 8));
    // @unroll
    for (let done = 0; done < MAX_DIGITS; done++) {
      if (done === 8) {
        const shift = 16 - MAX_DIGITS;
        bytes = i8x16.narrow_i16x8_u(and(i16x8.shl(first, shift), lowByte), and(i16x8.shl(second, shift), lowByte));
      }
      store<u16>(chunk << 1, i8x16.bitmask(bytes), HOLDERS + (MAX_DIGITS - 1 - done) * SLOT_SET);
      bytes = i8x16.add(bytes, bytes);
    }
  }
}

/** Which cells of a source have a digit, by their positions in it. */
// @inline
function placesOf(index: i32, digit: i32): i32 {
  const first = v128.load(index * CHUNK, CANDIDATES);
  const second = v128.load(index * CHUNK, CANDIDATES + VECTOR);
  return topBits(i16x8.shl(first, 15 - digit), i16x8.shl(second, 15 - digit));
}

/** Adds an entry to `REMOVALS` if there is a slot in it, and returns the new end of that list. */
// @inline
function listRemoval(end: usize, word: i32, slots: u64, digit: i32): usize {
  const removal = changetype<Removal>(end);
  removal.slots = slots;
  removal.word = word;
  removal.kept = ~(1 << digit);
  return end + select<usize>(offsetof<Removal>(), 0, slots !== 0);
}

/** Lists the slots that have a digit and that all of its places see, and returns the new end of `REMOVALS`. */
// @inline
function confine(index: i32, digit: i32, places: i32, end: usize): usize {
  for (let vector = 0; vector < WORDS; vector++) {
    const holders = digit * SLOT_SET + vector * VECTOR;
    const table = sights + index * SIGHT_BYTES + vector * VECTOR;
    let losers = v128.load(holders, HOLDERS);
    // @unroll
    for (let trio = 0; trio < TRIO_COUNT; trio++) {
      losers = and(losers, v128.load(table + ((places >> (3 * trio)) & 7) * SLOT_SET, trio * TRIO_BYTES));
    }
    v128.store(holders, without(v128.load(holders, HOLDERS), losers), HOLDERS);
    end = listRemoval(end, 2 * vector, i64x2.extract_lane(losers, 0), digit);
    end = listRemoval(end, 2 * vector + 1, i64x2.extract_lane(losers, 1), digit);
  }
  return end;
}

/** A cage whose slot loses a digit must hold that digit, and so has to run again. */
// @inline
function applyRemovals(end: usize): void {
  for (let at = REMOVALS; at < end; at += offsetof<Removal>()) {
    const removal = changetype<Removal>(at);
    const word = removal.word;
    const kept = removal.kept;
    let rest = removal.slots;
    const ofSources = word & (WORDS - 1);
    const cages = select<u64>(rest & wordOf(CAGES, ofSources), 0, word >= WORDS);
    setWord(NEEDY_CAGES, ofSources, wordOf(NEEDY_CAGES, ofSources) | cages);
    do {
      keep(firstIn(word, rest), kept);
      rest &= rest - 1;
    } while (rest !== 0);
  }
}

/** Returns false if a source has no place for a digit that it must hold. */
export function placeRequiredDigits(): bool {
  const recountedEnd = recountDueSources();
  if (recountedEnd === 0) return true;
  findHolders();
  const leadsEnd = listLeads(recountedEnd);
  let removalsEnd = REMOVALS;
  for (let at = 0; at < leadsEnd; at += 2) {
    const lead = <i32>load<u16>(at, LEADS);
    const index = lead >> 4;
    const digit = lead & 15;
    const places = placesOf(index, digit);
    if (places === 0) return failInPruner(sourceAt(index), index, digit);
    // All ones if there are several places, so that only a hidden single changes its cell.
    const ifSeveral = -(places & (places - 1)) >> 31;
    keep(cellAt(sourceAt(index), ctz(places)), ifSeveral | (1 << digit));
    removalsEnd = confine(index, digit, places, removalsEnd);
  }
  applyRemovals(removalsEnd);
  return true;
}

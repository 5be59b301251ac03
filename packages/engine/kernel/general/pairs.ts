// Two cells whose digits must go together. Each of them has a tie to the other.
import { or } from '../vector';
import { include } from './bit-sets';
import { cellOf, Condition, extraOf } from './condition';
import { allocate } from './heap';
import { CELL_WORDS, EMPTY_SLOT, IS_WIDE, MAX_CELLS, VECTOR } from './limits';
import { sees } from './peers';
import { cellCount, digitsIn, keep, size } from './state';

/** A table has the partners of each set of the lower digits, and then of each set of the upper ones, if there are any. */
const LOWER_DIGITS = IS_WIDE ? 8 : MAX_DIGITS;
const UPPER_HALF = 2 << LOWER_DIGITS;
const TABLE_BYTES = IS_WIDE ? 2 * UPPER_HALF : UPPER_HALF;

/** Ties are applied so many at a time, which spares most cells a loop of unknown length. */
const BUNCH = 4;

@unmanaged
class Bunch {
  next: Bunch | null;
  count: i32;
}

/** `BUNCH` of these follow the fields of a bunch. */
@unmanaged
class Tie {
  partners: usize;
  cell: i32;
}

/** The cells that have ties, and the first bunch of each. */
export const TIED_CELLS = memory.data(CELL_WORDS * 8, 8);
const BUNCHES = memory.data(MAX_CELLS * 4, 4);

/** The tables of a relation are made when first needed: for each end of a pair, and for cells that are peers or not. */
@unmanaged
class Relation {
  partners: Condition;
}

const RELATION_BYTES = i32(offsetof<Relation>()) + 4 * 4;
let relations: usize = 0;
let relationCount = 0;

// @inline
function tieAt(bunch: Bunch, at: i32): Tie {
  return changetype<Tie>(changetype<usize>(bunch) + offsetof<Bunch>() + at * offsetof<Tie>());
}

// @inline
function relationAt(index: i32): Relation {
  return changetype<Relation>(relations + index * RELATION_BYTES);
}

// @inline
function partnersOf(table: usize, digits: i32): i32 {
  if (!IS_WIDE) return load<u16>(table + (digits << 1));
  return load<u16>(table + ((digits & 255) << 1)) | load<u16>(table + ((digits >> 8) << 1), UPPER_HALF);
}

export function clearPairs(relationsToCome: i32): void {
  relations = allocate(relationsToCome * RELATION_BYTES);
  relationCount = 0;
  memory.fill(TIED_CELLS, 0, CELL_WORDS * 8);
  memory.fill(BUNCHES, 0, cellCount * 4);
}

export function addRelation(partners: Condition): void {
  relationAt(relationCount++).partners = partners;
}

/** Between peers, no digit is its own partner. So a cell with only 4 and 5 keeps both from a non-consecutive neighbour. */
function newTable(partners: Condition, end: i32, arePeers: i32): usize {
  const table = allocate(TABLE_BYTES);
  for (let digit = 0; digit < size; digit++) {
    // The sets whose highest digit is this one have the partners of the sets before them, and its own.
    const half = table + (digit / LOWER_DIGITS) * UPPER_HALF;
    const bytes = 2 << (digit % LOWER_DIGITS);
    const own = extraOf(partners, end * size + digit) & ~(arePeers << digit);
    if (bytes < VECTOR) for (let at = 0; at < bytes; at += 2) store<u16>(half + bytes + at, load<u16>(half + at) | own);
    else
      for (let at = 0; at < bytes; at += VECTOR)
        v128.store(half + bytes + at, or(v128.load(half + at), i16x8.splat(<i16>own)));
  }
  return table;
}

function tableOf(relation: Relation, end: i32, arePeers: i32): usize {
  const entry = changetype<usize>(relation) + offsetof<Relation>() + ((2 * end + arePeers) << 2);
  if (load<usize>(entry) === 0) store<usize>(entry, newTable(relation.partners, end, arePeers));
  return load<usize>(entry);
}

function addTie(from: i32, to: i32, partners: usize): void {
  let bunch = load<Bunch | null>(from << 2, BUNCHES);
  if (bunch === null || bunch.count === BUNCH) {
    const fresh = changetype<Bunch>(allocate(offsetof<Bunch>() + BUNCH * offsetof<Tie>()));
    for (let at = 0; at < BUNCH; at++) {
      tieAt(fresh, at).partners = partners;
      tieAt(fresh, at).cell = EMPTY_SLOT;
    }
    fresh.next = bunch;
    store<Bunch>(from << 2, fresh, BUNCHES);
    bunch = fresh;
  }
  const tie = tieAt(bunch, bunch.count++);
  tie.partners = partners;
  tie.cell = to;
  include(TIED_CELLS, from);
}

/** All peers must be known by now. */
export function addPair(pair: Condition): void {
  const relation = relationAt(extraOf(pair, 0));
  const arePeers = sees(cellOf(pair, 0), cellOf(pair, 1));
  for (let end = 0; end < 2; end++) addTie(cellOf(pair, end), cellOf(pair, 1 - end), tableOf(relation, end, arePeers));
}

/** Whether the relation of a pair lets its cells hold the same digit. */
export function allowsEqual(pair: Condition): bool {
  const partners = relationAt(extraOf(pair, 0)).partners;
  for (let digit = 0; digit < size; digit++) if ((extraOf(partners, digit) >> digit) & 1) return true;
  return false;
}

/** Each cell that is tied to this one keeps only the partners of this one's candidates. */
// @inline
export function applyTies(cell: i32): void {
  const digits = digitsIn(cell);
  for (let bunch = load<Bunch | null>(cell << 2, BUNCHES); bunch !== null; bunch = bunch!.next) {
    // @unroll
    for (let at = 0; at < BUNCH; at++) {
      const tie = tieAt(bunch, at);
      keep(tie.cell, partnersOf(tie.partners, digits));
    }
  }
}

// Which cells may not hold the same digit.
import { and, without } from '../vector';
import { exclude, has, include, setWord, wordOf } from './bit-sets';
import { cellOf, Condition } from './condition';
import { CELL_VECTORS, CELL_WORDS, MAX_CELLS, SLOT_SET, VECTOR } from './limits';
import { cellCount, SLOTS } from './state';

/** For each cell and the empty slot, the slots that lose a digit when the cell takes it: its peers and its cages. */
const SEEN_SLOTS = memory.data((MAX_CELLS + 1) * SLOT_SET, 16);
/** For each cell, a lane for every cell: all ones if it is a peer. */
const PEER_LANES = memory.data(MAX_CELLS * CELL_VECTORS * VECTOR, 16);
const GROUP = memory.data(CELL_WORDS * 8, 8);

// @inline
export function slotsSeenBy(cell: i32): usize {
  return SEEN_SLOTS + cell * SLOT_SET;
}

/** 1 if two cells are peers, and otherwise 0. */
// @inline
export function sees(one: i32, other: i32): i32 {
  return has(slotsSeenBy(one), other);
}

export function clearPeers(): void {
  memory.fill(SEEN_SLOTS, 0, MAX_CELLS * SLOT_SET);
}

/** Makes the cells of a condition peers of each other. */
export function addPeers(condition: Condition): void {
  for (let word = 0; word < CELL_WORDS; word++) setWord(GROUP, word, 0);
  for (let at = 0; at < condition.length; at++) include(GROUP, cellOf(condition, at));
  for (let at = 0; at < condition.length; at++) {
    const seen = slotsSeenBy(cellOf(condition, at));
    for (let word = 0; word < CELL_WORDS; word++) setWord(seen, word, wordOf(seen, word) | wordOf(GROUP, word));
    exclude(seen, cellOf(condition, at));
  }
}

export function areAllPeers(condition: Condition): bool {
  for (let at = 1; at < condition.length; at++) {
    for (let other = 0; other < at; other++) if (!sees(cellOf(condition, at), cellOf(condition, other))) return false;
  }
  return true;
}

/** This must come before any cage is added to the slots that a cell sees. */
export function completePeers(): void {
  const bits = i16x8(1, 2, 4, 8, 16, 32, 64, 128);
  for (let cell = 0; cell < cellCount; cell++) {
    for (let vector = 0; vector < CELL_VECTORS; vector++) {
      const peers = v128.load8_splat(slotsSeenBy(cell) + vector);
      v128.store((cell * CELL_VECTORS + vector) * VECTOR, i16x8.eq(and(peers, bits), bits), PEER_LANES);
    }
  }
}

// @inline
export function strikeFromPeers(cell: i32, digits: i32): void {
  const struck = i16x8.splat(<i16>digits);
  const lanes = cell * CELL_VECTORS * VECTOR;
  // @unroll
  for (let vector = 0; vector < CELL_VECTORS; vector++) {
    const lost = and(struck, v128.load(lanes, PEER_LANES + vector * VECTOR));
    v128.store(SLOTS + vector * VECTOR, without(v128.load(SLOTS + vector * VECTOR), lost));
  }
}

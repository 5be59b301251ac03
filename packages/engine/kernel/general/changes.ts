// The first stage of a round: finds the cells that have changed, and passes that on to their peers and ties.
import { firstIn, setWord, wordOf } from './bit-sets';
import { topBits, whereSingle } from './digit-lanes';
import { CELL_CHUNKS, CELL_WORDS, MAX_CELLS, VECTOR } from './limits';
import { applyTies, TIED_CELLS } from './pairs';
import { strikeFromPeers } from './peers';
import { failInCell } from './pruner';
import { cellCount, CHUNK, digitsIn, PASSED_ON, SLOTS } from './state';

/** The cells that the last `passOnChanges` found changed. */
export const CHANGED_CELLS = memory.data(CELL_WORDS * 8, 8);

/** The bits of a word that stand for cells, and not for other slots. */
// @inline
function cellBits(word: i32): u64 {
  return u64(-1) >> max(0, 64 * (word + 1) - MAX_CELLS);
}

/** The cells of a word that have one candidate at most, in the state or a frame. */
// @inline
export function singlesIn(slots: usize, word: i32): u64 {
  let singles: u64 = 0;
  // @unroll
  for (let part = 0; part < 4; part++) {
    if (4 * word + part >= CELL_CHUNKS) break;
    const chunk = slots + (4 * word + part) * CHUNK;
    singles |= u64(u32(topBits(whereSingle(v128.load(chunk)), whereSingle(v128.load(chunk, VECTOR))))) << (16 * part);
  }
  return singles & cellBits(word);
}

/** The cells of a word that differ from their copies, which it brings up to date. */
// @inline
function takeChanges(word: i32): u64 {
  let same: u64 = 0;
  // @unroll
  for (let part = 0; part < 4; part++) {
    if (4 * word + part >= CELL_CHUNKS) break;
    const at = (4 * word + part) * CHUNK;
    const first = v128.load(at, SLOTS);
    const second = v128.load(at, SLOTS + VECTOR);
    const bits = topBits(
      i16x8.eq(first, v128.load(at, PASSED_ON)),
      i16x8.eq(second, v128.load(at, PASSED_ON + VECTOR)),
    );
    same |= u64(u32(bits)) << (16 * part);
    v128.store(at, first, PASSED_ON);
    v128.store(at, second, PASSED_ON + VECTOR);
  }
  return ~same & cellBits(word);
}

/** Makes every cell count as changed. */
export function touchAllCells(): void {
  for (let cell = 0; cell < cellCount; cell++) store<u16>(cell << 1, ~digitsIn(cell), PASSED_ON);
}

/** Goes on until singles and ties remove nothing more. Returns false if a cell has no candidate left. */
export function passOnChanges(): bool {
  for (let word = 0; word < CELL_WORDS; word++) setWord(CHANGED_CELLS, word, 0);
  let passed: u64;
  do {
    passed = 0;
    // @unroll
    for (let word = 0; word < CELL_WORDS; word++) {
      const changed = takeChanges(word);
      const singles = changed & singlesIn(SLOTS, word);
      const tied = changed & wordOf(TIED_CELLS, word);
      setWord(CHANGED_CELLS, word, wordOf(CHANGED_CELLS, word) | changed);
      passed |= singles | tied;
      for (let rest = singles; rest !== 0; rest &= rest - 1) {
        const cell = firstIn(word, rest);
        // The copy is read so that one single need not wait for the writes of the one before.
        const digit = <i32>load<u16>(cell << 1, PASSED_ON);
        if (digit === 0) return failInCell(cell);
        strikeFromPeers(cell, digit);
      }
      for (let rest = tied; rest !== 0; rest &= rest - 1) applyTies(firstIn(word, rest));
    }
  } while (passed !== 0);
  return true;
}

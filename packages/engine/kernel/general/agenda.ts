// The second stage of a round: finds the sources and the queued pruners that watch a changed cell.
import { or, zero } from '../vector';
import { include, wordOf } from './bit-sets';
import { CHANGED_CELLS } from './changes';
import { CELL_WORDS, MAX_CELLS, MAX_SOURCES, VECTOR, WORDS } from './limits';
import { cellAt, Pruner } from './pruner';
import { cellCount } from './state';

/** A set of watchers is a set of sources, and then a set of places in the queue. */
const WATCHER_SET = WORDS * VECTOR;
export const DUE_SOURCES = memory.data(WATCHER_SET, 16);
export const DUE_IN_QUEUE = DUE_SOURCES + WORDS * 8;

/** For every four cells, and each of the sixteen choices among them, the set of their watchers. */
const QUARTET_COUNT = (MAX_CELLS + 3) / 4;
const QUARTET_BYTES = 16 * WATCHER_SET;
const WATCHERS = memory.data(QUARTET_COUNT * QUARTET_BYTES, 16);

// @inline
function watchersOf(quartet: i32, choice: i32): usize {
  return WATCHERS + quartet * QUARTET_BYTES + choice * WATCHER_SET;
}

export function clearAgenda(): void {
  memory.fill(WATCHERS, 0, ((cellCount + 3) >> 2) * QUARTET_BYTES);
}

export function watchAsSource(pruner: Pruner, source: i32): void {
  for (let at = 0; at < pruner.length; at++) {
    const cell = cellAt(pruner, at);
    include(watchersOf(cell >> 2, 1 << (cell & 3)), source);
  }
}

export function watchFromQueue(pruner: Pruner, place: i32): void {
  watchAsSource(pruner, MAX_SOURCES + place);
}

/** Works out the choices of several cells from those of one. */
export function completeAgenda(): void {
  for (let quartet = 0; 4 * quartet < cellCount; quartet++) {
    for (let choice = 3; choice < 16; choice++) {
      const lowest = watchersOf(quartet, choice & -choice);
      const others = watchersOf(quartet, choice & (choice - 1));
      for (let at = 0; at < WATCHER_SET; at += VECTOR) {
        v128.store(watchersOf(quartet, choice) + at, or(v128.load(lowest + at), v128.load(others + at)));
      }
    }
  }
}

/** One vector of the set of those that watch the changed cells of a word. */
// @inline
function watchersOfChanges(word: i32, at: i32): v128 {
  const changed = wordOf(CHANGED_CELLS, word);
  const first = 16 * word * QUARTET_BYTES + at;
  let watchers = zero();
  // @unroll
  for (let quartet = 0; quartet < 16; quartet++) {
    if (16 * word + quartet >= QUARTET_COUNT) break;
    const choice = i32(changed >> (4 * quartet)) & 15;
    watchers = or(watchers, v128.load(first + choice * WATCHER_SET, WATCHERS + quartet * QUARTET_BYTES));
  }
  return watchers;
}

export function findDue(): void {
  for (let at = 0; at < WATCHER_SET; at += VECTOR) {
    let due = zero();
    // @unroll
    for (let word = 0; word < CELL_WORDS; word++) {
      due = or(due, watchersOfChanges(word, at));
    }
    v128.store(at, due, DUE_SOURCES);
  }
}

// An automaton accepts the digits of some cells, read in order. A pass forwards finds the states that the candidates
// reach, and a pass back those that lead to the end. Both take eight transitions at a time, and never branch on them.
import { and, or, without, zero } from '../vector';
import { after, Condition, extraOf } from './condition';
import { unionOf, whereEmpty } from './digit-lanes';
import { allocate } from './heap';
import { MAX_CELLS, VECTOR } from './limits';
import { BROKEN, cellAt, newPruner, Pruner } from './pruner';
import { digitsIn, setDigits } from './state';

/**
 * Up to eight transitions of one cell, as src/sudoku/general/bundles.ts writes them. States come in words of sixteen.
 * Three vectors follow, with a lane for each transition: its states in the word `from`, its digits, and its state in `to`.
 */
@unmanaged
class Bundle {
  at: i32;
  from: i32;
  to: i32;
}

const SOURCES = offsetof<Bundle>();
const DIGITS = SOURCES + VECTOR;
const TARGETS = DIGITS + VECTOR;
const BUNDLE_BYTES = TARGETS + VECTOR;

@unmanaged
export class Automaton extends Pruner {
  /** The addresses of its first bundle and of the end of its last. */
  first: usize;
  end: usize;
  /** The word of the last state. That of the first is 0. */
  lastWord: i32;
  /** The candidates that its last run left. They all have support, so a run that finds just those has nothing to do. */
  settled: usize;
}

/** Core allows 32,768 states, and each layer may leave most of a word unused. */
const MAX_WORDS = 2048 + MAX_CELLS + 1;
/** For each word, the states that are reached and then those that lead to the end. */
const REACHED = memory.data(MAX_WORDS * 4 + VECTOR, 16);
const LEADING = REACHED + 2;
/** For each cell, its candidates and then those that are supported. */
const OFFERED = memory.data(MAX_CELLS * 4, 4);
const SUPPORTED = OFFERED + 2;

export function newAutomaton(condition: Condition): Automaton {
  const automaton = newPruner<Automaton>(condition);
  const bundles = changetype<usize>(condition) - 4 * extraOf(condition, 0);
  automaton.first = bundles + offsetof<Condition>();
  automaton.end = changetype<usize>(after(changetype<Condition>(bundles)));
  automaton.lastWord = extraOf(condition, 1);
  automaton.settled = allocate(4 * condition.length);
  memory.fill(automaton.settled, 0xff, 4 * condition.length);
  return automaton;
}

/** All ones in the lanes of a vector that share nothing with the set at an address. */
// @inline
function whereApart(lanes: v128, address: usize): v128 {
  return whereEmpty(and(lanes, v128.load16_splat(address)));
}

/** All ones in the lanes of the transitions that no candidate takes from a reached state. */
// @inline
function whereIdle(address: usize): v128 {
  const bundle = changetype<Bundle>(address);
  return or(
    whereApart(v128.load(address, SOURCES), REACHED + (bundle.from << 2)),
    whereApart(v128.load(address, DIGITS), OFFERED + (bundle.at << 2)),
  );
}

// @inline
function addTo(address: usize, lanes: v128): void {
  store<u16>(address, load<u16>(address) | unionOf(lanes));
}

export function pruneAutomaton(automaton: Automaton): i32 {
  const first = automaton.first;
  const end = automaton.end;
  const last = automaton.lastWord << 2;
  let changes = 0;
  for (let at = 0; at < automaton.length; at++) {
    const digits = digitsIn(cellAt(automaton, at));
    store<i32>(at << 2, digits, OFFERED);
    changes |= digits ^ load<i32>(automaton.settled + (at << 2));
  }
  if (changes === 0) return 0;
  for (let at = 0; at <= last; at += VECTOR) v128.store(at, zero(), REACHED);

  store<u16>(REACHED, 1);
  for (let address = first; address < end; address += BUNDLE_BYTES) {
    addTo(REACHED + (changetype<Bundle>(address).to << 2), without(v128.load(address, TARGETS), whereIdle(address)));
  }
  if (load<u16>(last, REACHED) === 0) return BROKEN;

  store<u16>(last, 1, LEADING);
  for (let address = end - BUNDLE_BYTES; address >= first; address -= BUNDLE_BYTES) {
    const bundle = changetype<Bundle>(address);
    const useless = or(whereIdle(address), whereApart(v128.load(address, TARGETS), LEADING + (bundle.to << 2)));
    addTo(LEADING + (bundle.from << 2), without(v128.load(address, SOURCES), useless));
    addTo(SUPPORTED + (bundle.at << 2), without(v128.load(address, DIGITS), useless));
  }

  let lost = 0;
  for (let at = 0; at < automaton.length; at++) {
    const digits = <i32>load<u16>(at << 2, OFFERED);
    const kept = digits & load<u16>(at << 2, SUPPORTED);
    setDigits(cellAt(automaton, at), kept);
    store<i32>(automaton.settled + (at << 2), kept);
    lost |= digits ^ kept;
  }
  return lost;
}

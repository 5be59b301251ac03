// The last stage of a round: runs the pruners that are not sources, each when one of its cells has changed.
import { DUE_IN_QUEUE, watchFromQueue } from './agenda';
import { Automaton, pruneAutomaton } from './automaton';
import { exclude, firstIn, wordOf } from './bit-sets';
import { Cage, pruneQueuedCage } from './cage';
import { Sort } from './condition';
import { QUEUE_LENGTH, WORDS } from './limits';
import { BROKEN, failInPruner, Pruner } from './pruner';
import { pruneSandwich, Sandwich } from './sandwich';
import { pruneSum } from './sum';
import { Sum } from './terms';

/** A derived pruner starts with this credit, pays 1 for each run in vain, and is retired when it has none left. */
const FIRST_CREDIT = 50;
const FOR_A_REMOVAL = 10;
const FOR_A_CONTRADICTION = 30;
const MAX_CREDIT = 1 << 30;

/** The first pruner at each place, and the set of places that are not retired. */
const QUEUE = memory.data(QUEUE_LENGTH * 4, 4);
const ACTIVE = memory.data(WORDS * 8, 8);

/** The pruners after the stated ones only follow from them, so a search is right without them. */
let statedCount = 0;
let prunerCount = 0;

// @inline
function prunerAt(place: i32): Pruner {
  return load<Pruner>(place << 2, QUEUE);
}

export function clearQueue(): void {
  statedCount = prunerCount = 0;
}

function enqueue(pruner: Pruner): void {
  const place = prunerCount % QUEUE_LENGTH;
  if (prunerCount++ >= QUEUE_LENGTH) pruner.next = prunerAt(place);
  store<Pruner>(place << 2, pruner, QUEUE);
  watchFromQueue(pruner, place);
}

/** When the queue is full, pruners share places, and those of a place run together. */
export function enqueueStated(pruner: Pruner): void {
  enqueue(pruner);
  statedCount++;
}

/** This must come after the stated pruners. A derived one is dropped unless it can have a place of its own. */
export function enqueueDerived(pruner: Pruner): void {
  if (prunerCount < QUEUE_LENGTH) enqueue(pruner);
}

/** Forgets how each pruner has done. */
export function resetCredits(): void {
  memory.fill(ACTIVE, 0xff, WORDS * 8);
  for (let place = statedCount; place < prunerCount; place++) prunerAt(place).credit = FIRST_CREDIT;
}

// @inline
function prune(pruner: Pruner): i32 {
  if (pruner.sort === Sort.Sum) return pruneSum(changetype<Sum>(pruner));
  if (pruner.sort === Sort.Automaton) return pruneAutomaton(changetype<Automaton>(pruner));
  if (pruner.sort === Sort.Sandwich) return pruneSandwich(changetype<Sandwich>(pruner));
  return pruneQueuedCage(changetype<Cage>(pruner));
}

// @inline
function reward(place: i32, outcome: i32): void {
  const pruner = prunerAt(place);
  const earned = select(FOR_A_CONTRADICTION, select(FOR_A_REMOVAL, -1, outcome > 0), outcome === BROKEN);
  pruner.credit = min(MAX_CREDIT, pruner.credit + earned);
  if (pruner.credit < 0) exclude(ACTIVE, place);
}

/** Returns false on a contradiction. */
export function runDuePruners(): bool {
  for (let word = 0; word < WORDS; word++) {
    for (let rest = wordOf(DUE_IN_QUEUE, word) & wordOf(ACTIVE, word); rest !== 0; rest &= rest - 1) {
      const place = firstIn(word, rest);
      let pruner: Pruner | null = prunerAt(place);
      while (pruner !== null) {
        const outcome = prune(pruner);
        if (place >= statedCount) reward(place, outcome);
        if (outcome === BROKEN) return failInPruner(pruner);
        pruner = pruner.next;
      }
    }
  }
  return true;
}

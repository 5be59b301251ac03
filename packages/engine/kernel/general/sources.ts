// A source is a list of cells that must hold some digits: a house all of them, and a cage those that it cannot lack.
import { watchAsSource } from './agenda';
import { Condition } from './condition';
import { EMPTY_SLOT, FIRST_CAGE, MAX_SOURCES } from './limits';
import { newPruner, Pruner } from './pruner';
import { SLOTS } from './state';

/** A digit with more places in a house is seldom confined. */
const HOUSE_REACH = 4;

@unmanaged
export class Source extends Pruner {
  /** The address of the set of digits that it may lack. */
  lacking: usize;
  /** A digit is looked at only while it has so many places at most. */
  reach: i32;
}

const SOURCES = memory.data(MAX_SOURCES * 4, 4);

/** The houses are the first sources, and the cages those from `firstCage` up to `sourceCount`. */
export let houseCount = 0;
export let firstCage = 0;
export let sourceCount = 0;

// @inline
export function sourceAt(index: i32): Source {
  return load<Source>(index << 2, SOURCES);
}

export function clearSources(): void {
  houseCount = 0;
  firstCage = sourceCount = FIRST_CAGE;
}

export function hasRoomForSource(): bool {
  return sourceCount < MAX_SOURCES;
}

function enter(source: Source, index: i32): void {
  store<Source>(index << 2, source, SOURCES);
  watchAsSource(source, index);
}

/** All houses must come before the first cage. One that finds no room is still kept to, because its cells are peers. */
export function addHouse(condition: Condition): void {
  if (!hasRoomForSource()) return;
  const house = newPruner<Source>(condition);
  house.lacking = SLOTS + 2 * EMPTY_SLOT;
  house.reach = HOUSE_REACH;
  enter(house, houseCount++);
  firstCage = sourceCount = max(houseCount, FIRST_CAGE);
}

/** Returns the slot of the cage. There must be room for it. */
export function addCageAsSource(cage: Source): i32 {
  const slot = MAX_SOURCES + sourceCount;
  cage.lacking = SLOTS + 2 * slot;
  cage.reach = MAX_DIGITS;
  enter(cage, sourceCount++);
  return slot;
}

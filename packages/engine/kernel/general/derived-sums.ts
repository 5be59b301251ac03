// The rule of 45. Some houses hold a known total, so taking away the cages inside them leaves a sum of the other cells.
import { firstIn, has, include, setWord, wordOf } from './bit-sets';
import { cellOf, Condition, setTerm, Sort } from './condition';
import { allocate } from './heap';
import { CELL_WORDS } from './limits';
import { cellAt } from './pruner';
import { houseCount, sourceAt } from './sources';
import { cellCount, refute, size } from './state';

/** A longer sum seldom removes anything. */
export const MAX_DERIVED_LENGTH = 8;

/** A set of cells whose digits have a known total. The set follows these fields. */
@unmanaged
class Area {
  total: i32;
  cellCount: i32;
  next: Area | null;
  /** In a derived sum, the address of the set of those cells that are taken away. */
  subtracted: usize;
}

const SET_BYTES = CELL_WORDS * 8;
const AREA_BYTES = i32(offsetof<Area>()) + SET_BYTES;

/** The cages with totals, in their order. */
let firstCage: Area | null = null;
let lastCage: Area | null = null;

/** The derived sums of each length, newest first. */
const DERIVED = memory.data((MAX_DERIVED_LENGTH + 1) * 4, 4);

// Scratch: the cells of the cages that are taken away, those that are then left, and a sum as a condition.
const TAKEN = memory.data(SET_BYTES, 8);
const LEFT = memory.data(SET_BYTES, 8);
const SUM = memory.data(offsetof<Condition>() + 2 * MAX_DERIVED_LENGTH * 4, 4);

// @inline
function cellsOf(area: Area): usize {
  return changetype<usize>(area) + offsetof<Area>();
}

// @inline
function countShared(one: usize, other: usize): i32 {
  let count: u64 = 0;
  // @unroll
  for (let word = 0; word < CELL_WORDS; word++) {
    count += popcnt(wordOf(one, word) & wordOf(other, word));
  }
  return i32(count);
}

// @inline
function addCells(set: usize, cells: usize): void {
  for (let word = 0; word < CELL_WORDS; word++) setWord(set, word, wordOf(set, word) | wordOf(cells, word));
}

function newArea(): Area {
  return changetype<Area>(allocate(AREA_BYTES));
}

export function clearDerivedSums(): void {
  firstCage = lastCage = null;
  memory.fill(DERIVED, 0, (MAX_DERIVED_LENGTH + 1) * 4);
}

/** Notes that the digits of a condition's cells add up to its total. */
export function noteTotal(condition: Condition): void {
  const cage = newArea();
  cage.total = condition.total;
  cage.cellCount = condition.length;
  for (let at = 0; at < condition.length; at++) include(cellsOf(cage), cellOf(condition, at));
  const last = lastCage;
  if (last === null) firstCage = cage;
  else last.next = cage;
  lastCage = cage;
}

/** Keeps the sum of the cells in `LEFT`, of which those in `TAKEN` are subtracted, unless one on those cells is known. */
function keepSum(length: i32, total: i32): void {
  const newest = load<Area | null>(length << 2, DERIVED);
  for (let known = newest; known !== null; known = known!.next)
    if (countShared(cellsOf(known), LEFT) === length) return;
  const sum = newArea();
  sum.total = total;
  sum.cellCount = length;
  sum.next = newest;
  sum.subtracted = allocate(SET_BYTES);
  addCells(cellsOf(sum), LEFT);
  addCells(sum.subtracted, TAKEN);
  store<Area>(length << 2, sum, DERIVED);
}

/** Takes away the cages that lie wholly inside some houses, which leaves innies; or mostly, which leaves outies too. */
function takeCagesFrom(houses: Area, needsWhole: bool): void {
  for (let word = 0; word < CELL_WORDS; word++) setWord(TAKEN, word, 0);
  let total: i64 = houses.total;
  let hasTaken = false;
  for (let cage = firstCage; cage !== null; cage = cage!.next) {
    const inside = countShared(cellsOf(cage), cellsOf(houses));
    if (needsWhole ? inside < cage.cellCount : 2 * inside <= cage.cellCount) continue;
    if (countShared(cellsOf(cage), TAKEN) > 0) continue;
    addCells(TAKEN, cellsOf(cage));
    total -= cage.total;
    hasTaken = hasTaken || cage.cellCount > 1;
  }
  for (let word = 0; word < CELL_WORDS; word++)
    setWord(LEFT, word, wordOf(cellsOf(houses), word) ^ wordOf(TAKEN, word));
  const length = countShared(LEFT, LEFT);
  if (!hasTaken || length > MAX_DERIVED_LENGTH) return;
  if (abs(total) > length * size) refute();
  else if (length > 0) keepSum(length, i32(total));
}

function deriveFrom(houses: Area): void {
  takeCagesFrom(houses, true);
  takeCagesFrom(houses, false);
}

/** Adds a house to an area that has none of its cells. */
function addHouse(area: Area, house: i32): Area {
  for (let at = 0; at < size; at++) include(cellsOf(area), cellAt(sourceAt(house), at));
  area.total += (size * (size + 1)) >> 1;
  return area;
}

function restartAt(area: Area, house: i32): Area {
  for (let word = 0; word < CELL_WORDS; word++) setWord(cellsOf(area), word, 0);
  area.total = 0;
  return addHouse(area, house);
}

/** Whether a house shares a side with some cells, and none of its own is among them. */
function borders(house: i32, cells: usize): bool {
  let touches = 0;
  for (let at = 0; at < size; at++) {
    const cell = cellAt(sourceAt(house), at);
    if (has(cells, cell)) return false;
    if (cell % size > 0) touches |= has(cells, cell - 1);
    if (cell % size < size - 1) touches |= has(cells, cell + 1);
    if (cell >= size) touches |= has(cells, cell - size);
    if (cell + size < cellCount) touches |= has(cells, cell + size);
  }
  return touches === 1;
}

/** Looks at each house, each run of rows and of columns, and each two regions that touch. Those are the first houses. */
export function deriveSums(): void {
  if (firstCage === null) return;
  const area = newArea();
  for (let house = 0; house < houseCount; house++) deriveFrom(restartAt(area, house));
  for (let first = 0; first < 2 * size; first++) {
    restartAt(area, first);
    for (let line = first + 1; line % size !== 0; line++) deriveFrom(addHouse(area, line));
  }
  for (let one = 2 * size; one < min(houseCount, 3 * size); one++) {
    for (let other = 2 * size; other < one; other++) {
      if (borders(other, cellsOf(restartAt(area, one)))) deriveFrom(addHouse(area, other));
    }
  }
}

/** Hands over one of the derived sums of some length, with its first weight positive; null when there are no more. */
export function takeDerivedSum(length: i32): Condition | null {
  const derived = load<Area | null>(length << 2, DERIVED);
  if (derived === null) return null;
  store<Area | null>(length << 2, derived.next, DERIVED);
  const sum = changetype<Condition>(SUM);
  sum.sort = Sort.Sum;
  sum.length = sum.extraCount = length;
  let sign = 0;
  for (let word = 0, at = 0; word < CELL_WORDS; word++) {
    for (let rest = wordOf(cellsOf(derived), word); rest !== 0; rest &= rest - 1) {
      const cell = firstIn(word, rest);
      const weight = has(derived.subtracted, cell) ? -1 : 1;
      if (sign === 0) sign = weight;
      setTerm(sum, at++, cell, sign * weight);
    }
  }
  sum.total = sign * derived.total;
  return sum;
}

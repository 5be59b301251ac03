// Turns the conditions of a puzzle into the tables and pruners of a search.
import { clearAgenda, completeAgenda } from './agenda';
import { newAutomaton } from './automaton';
import { clearFirstScores, favour, listHousesOfCells } from './blame';
import { addCage, asQueuedCage, clearCages, completeCages, newCage } from './cage';
import { COMBINATIONS, listCombinations } from './combinations';
import { after, cellOf, Condition, extraOf, isPlainSum, NO_TOTAL, Sort } from './condition';
import { clearDerivedSums, deriveSums, MAX_DERIVED_LENGTH, noteTotal, takeDerivedSum } from './derived-sums';
import { weighHouses } from './guess';
import { allocate, clearHeap } from './heap';
import { addPair, addRelation, allowsEqual, clearPairs } from './pairs';
import { addPeers, areAllPeers, clearPeers, completePeers } from './peers';
import { clearQueue, enqueueDerived, enqueueStated } from './queue';
import { completeSights } from './required';
import { newSandwich } from './sandwich';
import { saveRoot } from './search';
import { addHouse, clearSources, hasRoomForSource } from './sources';
import { clearState, keep, refute, size } from './state';
import { newSum } from './terms';

/** What a condition adds to the scores that its cells start from, in all. */
const FOR_A_PAIR: f32 = 1;
const FOR_A_STATED_PRUNER: f32 = 4;
const FOR_A_DERIVED_SUM: f32 = 0.1;

let input: usize = 0;
let inputEnd: usize = 0;

/** Drops the last puzzle, and returns room for the conditions of the next. */
export function makeRoom(bytes: i32): usize {
  clearHeap();
  input = allocate(bytes);
  inputEnd = input + bytes;
  return input;
}

// @inline
function isInInput(condition: Condition): bool {
  return changetype<usize>(condition) < inputEnd;
}

/** The first pass finds all peers and houses, which the second relies on. */
function findPeers(condition: Condition): void {
  switch (condition.sort) {
    case Sort.Distinct:
      addPeers(condition);
      if (condition.length === size) addHouse(condition);
      break;
    case Sort.Among:
      keep(cellOf(condition, 0), extraOf(condition, 0));
      break;
    case Sort.Relation:
      addRelation(condition);
      break;
    case Sort.Pair:
      if (!allowsEqual(condition)) addPeers(condition);
      break;
    default:
  }
}

function addCombination(condition: Condition): void {
  if (condition.length > size) return refute();
  if (condition.length === 1) {
    let digits = 0;
    for (let at = 0; at < condition.extraCount; at++) digits |= extraOf(condition, at);
    return keep(cellOf(condition, 0), digits);
  }
  const cage = newCage(condition, condition.extraCount);
  for (let at = 0; at < condition.extraCount; at++) store<u16>(cage.sets + (at << 1), extraOf(condition, at));
  if (hasRoomForSource()) addCage(cage);
  else enqueueStated(asQueuedCage(cage));
}

/** A plain sum of cells that are all peers is a cage, which prunes more. Returns whether it has been added as one. */
function addSumAsCage(sum: Condition): bool {
  if (sum.length > size || !isPlainSum(sum) || !areAllPeers(sum)) return false;
  if (sum.length > 1 && !hasRoomForSource()) return false;
  const count = listCombinations(sum.length, sum.total, 1, size);
  if (count === 0) refute();
  else if (sum.length === 1) keep(cellOf(sum, 0), load<u16>(COMBINATIONS));
  else {
    const cage = newCage(sum, count);
    memory.copy(cage.sets, COMBINATIONS, 2 * count);
    addCage(cage);
  }
  return true;
}

/** The second pass. */
function addPruner(condition: Condition): void {
  switch (condition.sort) {
    case Sort.Pair:
      addPair(condition);
      return favour(condition, FOR_A_PAIR);
    case Sort.Combination:
      if (condition.total !== NO_TOTAL) noteTotal(condition);
      addCombination(condition);
      break;
    case Sort.Sum:
      if (isPlainSum(condition)) noteTotal(condition);
      if (!addSumAsCage(condition)) enqueueStated(newSum(condition, true));
      break;
    case Sort.Sandwich:
      enqueueStated(newSandwich(condition));
      break;
    case Sort.Automaton:
      enqueueStated(newAutomaton(condition));
      break;
    default:
      return;
  }
  favour(condition, FOR_A_STATED_PRUNER);
}

/** The shortest come first, as they prune most and there may not be room for all. */
function addDerivedSums(): void {
  deriveSums();
  for (let length = 1; length <= MAX_DERIVED_LENGTH; length++) {
    for (let sum = takeDerivedSum(length); sum !== null; sum = takeDerivedSum(length)) {
      if (!addSumAsCage(sum)) enqueueDerived(newSum(sum, false));
      favour(sum, FOR_A_DERIVED_SUM);
    }
  }
}

/** Reads the conditions that have been written where `makeRoom` said. They start with the rows, columns and regions. */
export function setUp(digitCount: i32, relationCount: i32): void {
  clearState(digitCount);
  clearPeers();
  clearPairs(relationCount);
  clearAgenda();
  clearSources();
  clearCages();
  clearQueue();
  clearDerivedSums();
  clearFirstScores();

  const first = changetype<Condition>(input);
  for (let condition = first; isInInput(condition); condition = after(condition)) findPeers(condition);
  completePeers();
  listHousesOfCells();
  let hasTotals = false;
  for (let condition = first; isInInput(condition); condition = after(condition)) {
    addPruner(condition);
    hasTotals = hasTotals || condition.total !== NO_TOTAL;
  }
  weighHouses(hasTotals);
  addDerivedSums();

  completeAgenda();
  completeSights();
  completeCages();
  saveRoot();
}

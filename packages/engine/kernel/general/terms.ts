// Digits, each times a weight, that add up to a total. A digit that is taken away is mirrored instead, so that every
// term counts upwards from 0 and has a positive weight.
import { cellOf, Condition, extraOf, setTerm } from './condition';
import { MIRROR, TOP_DIGIT } from './digit-sets';
import { allocate } from './heap';
import { MAX_CELLS } from './limits';
import { sees } from './peers';
import { newPruner, paddedLength, Pruner } from './pruner';

/** Up to this many terms, their highest digits add up within a byte. */
const MAX_SIMPLE_TERMS = 255 / TOP_DIGIT;

@unmanaged
export class Term {
  /** `MIRROR` or 0. */
  mirror: i32;
  weight: i32;
  /** The position of the first term of its group. A group is terms of one weight and sign whose cells are all peers. */
  group: i32;
}

@unmanaged
export class Sum extends Pruner {
  /** One for each cell, the padding included. */
  terms: usize;
  /** What the terms must add up to. */
  target: i32;
  /** Whether all weights are 1, and there are `MAX_SIMPLE_TERMS` at most. */
  isSimple: bool;
  /** About how far the groups can move a bound. It is 0 if each term is alone in its group. */
  crowding: i32;
}

/** The positions of the terms that the last `findGroup` took. */
const MEMBERS = memory.data(MAX_CELLS, 1);

// @inline
export function termAt(sum: Sum, at: i32): Term {
  return changetype<Term>(sum.terms + at * offsetof<Term>());
}

/** Starts a group with one term, adds each later one that fits, and returns its size. */
function findGroup(sum: Condition, first: i32): i32 {
  let count = 0;
  for (let at = first; at < sum.length; at++) {
    let fits = extraOf(sum, at) === extraOf(sum, first);
    for (let member = 0; fits && member < count; member++) {
      fits = sees(cellOf(sum, at), cellOf(sum, load<u8>(member, MEMBERS))) === 1;
    }
    if (fits) store<u8>(count++, at, MEMBERS);
  }
  return count;
}

/** Moves a large group among the terms from `start` on to there, and returns its size. */
function gatherGroup(sum: Condition, start: i32): i32 {
  let best = start;
  for (let first = start, largest = 0; first + largest < sum.length; first++) {
    const count = findGroup(sum, first);
    if (count <= largest) continue;
    largest = count;
    best = first;
  }
  const count = findGroup(sum, best);
  for (let member = 0; member < count; member++) {
    const from = <i32>load<u8>(member, MEMBERS);
    const cell = cellOf(sum, from);
    const weight = extraOf(sum, from);
    setTerm(sum, from, cellOf(sum, start + member), extraOf(sum, start + member));
    setTerm(sum, start + member, cell, weight);
  }
  return count;
}

/** Reorders the terms of the condition if it forms groups. Those cost a derived sum more than they save. */
export function newSum(condition: Condition, formsGroups: bool): Sum {
  const terms = allocate(paddedLength(condition.length) * offsetof<Term>());
  let target = condition.total;
  let isSimple = condition.length <= MAX_SIMPLE_TERMS;
  let crowding = 0;
  for (let at = 0, group = 0, groupEnd = 0; at < condition.length; at++) {
    if (at === groupEnd) {
      group = at;
      groupEnd += formsGroups ? gatherGroup(condition, at) : 1;
    }
    const weight = extraOf(condition, at);
    const term = changetype<Term>(terms + at * offsetof<Term>());
    term.mirror = weight < 0 ? MIRROR : 0;
    term.weight = abs(weight);
    term.group = group;
    target -= weight * (weight < 0 ? MAX_DIGITS : 1);
    isSimple = isSimple && abs(weight) === 1;
    crowding += at - group;
  }
  const sum = newPruner<Sum>(condition);
  sum.terms = terms;
  sum.target = target;
  sum.isSimple = isSimple;
  sum.crowding = crowding;
  return sum;
}

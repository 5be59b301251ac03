// The laws of cells and houses.
import type { Cell, DigitSet, House } from '@deduce/core/sudoku';
import { size } from '../../../board/bits.ts';
import type { Tables } from '../../../board/tables.ts';
import { ANY, type Digits, type Ground, isSingle, type Law, type Outcome } from './law.ts';

export function cellLaw({ geometry }: Tables, cell: Cell): Law {
  const peers = geometry.peersOf(cell);
  const apply: Law['apply'] = (digits, outcome) => {
    const own = digits[cell];
    if (own === 0) outcome.isBroken = true;
    else if (isSingle(own)) for (const peer of peers) outcome.lose(peer, digits[peer] & own);
  };
  return { ground: { kind: 'cell', cell }, reads: [cell], apply };
}

export function placeLaw({ geometry: { houses, allDigits } }: Tables, house: House): Law {
  const cells = houses[house];
  const apply: Law['apply'] = (digits, outcome, topic) => {
    let once = 0;
    let settled = 0;
    for (const cell of cells) {
      const own = digits[cell];
      settled |= isSingle(own) ? own : once & own;
      once |= own;
    }
    const missing = allDigits & ~once & topic;
    const found = missing || once & ~settled & topic;
    if (found === 0) return;
    outcome.topic = found & -found;
    outcome.isBroken = missing !== 0;
    for (const cell of cells)
      if ((digits[cell] & outcome.topic) !== 0) outcome.lose(cell, digits[cell] & ~outcome.topic);
  };
  return { ground: { kind: 'place', house }, reads: cells, apply };
}

/** The other cells that see two or more of some cells, grouped by those that they do not see. */
function outsidersOf({ geometry, sees }: Tables, cells: readonly Cell[]): { unseen: Cell[]; outsiders: Cell[] }[] {
  const groups = new Map<string, { unseen: Cell[]; outsiders: Cell[] }>();
  for (const outsider of geometry.cells) {
    const unseen = cells.filter((cell) => !sees(outsider, cell));
    if (cells.includes(outsider) || unseen.length > cells.length - 2) continue;
    const key = unseen.join();
    if (!groups.has(key)) groups.set(key, { unseen, outsiders: [] });
    groups.get(key)!.outsiders.push(outsider);
  }
  return [...groups.values()];
}

function unionAt(digits: Digits, cells: readonly Cell[]): DigitSet {
  let union = 0;
  for (const cell of cells) union |= digits[cell];
  return union;
}

/** The digits that some cells have, but for those that fill one. */
export function openIn(digits: Digits, cells: readonly Cell[]): DigitSet {
  let open = 0;
  let filled = 0;
  for (const cell of cells) {
    if (isSingle(digits[cell])) filled |= digits[cell];
    else open |= digits[cell];
  }
  return open & ~filled;
}

function twiceIn(digits: Digits, cells: readonly Cell[]): DigitSet {
  let once = 0;
  let twice = 0;
  for (const cell of cells) {
    twice |= once & digits[cell];
    once |= digits[cell];
  }
  return twice;
}

/** Some cells must hold the digits that `heldIn` gives, so a cell that sees every place for one of those loses it. */
export function lockedLaw(
  tables: Tables,
  ground: Ground,
  cells: readonly Cell[],
  heldIn: (digits: Digits) => DigitSet,
): Law {
  const groups = outsidersOf(tables, cells);
  const apply: Law['apply'] = (digits, outcome, topic) => {
    // A digit with one place is a single, which a plainer law shows.
    const held = heldIn(digits) & openIn(digits, cells) & (topic === ANY ? twiceIn(digits, cells) : topic);
    if (held === 0) return;
    for (const { unseen, outsiders } of groups) {
      const locked = held & outcome.topic & ~unionAt(digits, unseen);
      const found = locked && locked & unionAt(digits, outsiders);
      if (found === 0) continue;
      outcome.topic = found & -found;
      for (const cell of outsiders) outcome.lose(cell, digits[cell] & outcome.topic);
    }
  };
  return { ground, reads: cells, apply };
}

/** Naked pairs and triples. */
export function nakedLaw({ geometry }: Tables, house: House): Law {
  const cells = geometry.houses[house];
  const small = new Uint16Array(cells.length);
  const takes = (digits: Digits, outcome: Outcome, set: DigitSet, topic: DigitSet): boolean => {
    if (topic !== ANY && topic !== set) return false;
    let members = 0;
    for (const cell of cells) {
      const own = digits[cell];
      if ((own & ~set) === 0 && !isSingle(own) && members < size(set)) members++;
      else outcome.lose(cell, own & set);
    }
    outcome.topic = set;
    return outcome.count > 0;
  };
  const apply: Law['apply'] = (digits, outcome, topic) => {
    let count = 0;
    for (const cell of cells) if (!isSingle(digits[cell]) && size(digits[cell]) <= 3) small[count++] = digits[cell];
    for (let first = 0; first < count; first++) {
      for (let second = first + 1; second < count; second++) {
        const both = small[first] | small[second];
        if (size(both) === 2 && takes(digits, outcome, both, topic)) return;
        for (let third = second + 1; third < count && size(both) <= 3; third++)
          if (size(both | small[third]) === 3 && takes(digits, outcome, both | small[third], topic)) return;
      }
    }
  };
  return { ground: { kind: 'naked', house }, reads: cells, apply };
}

/** Hidden pairs. */
export function hiddenLaw({ geometry }: Tables, house: House): Law {
  const cells = geometry.houses[house];
  const apply: Law['apply'] = (digits, outcome, topic) => {
    let once = 0;
    let twice = 0;
    let more = 0;
    for (const cell of cells) {
      more |= twice & digits[cell];
      twice |= once & digits[cell];
      once |= digits[cell];
    }
    const paired = twice & ~more & topic;
    for (let first = 0; first < cells.length && !isSingle(paired); first++) {
      const own = digits[cells[first]];
      for (let second = first + 1; second < cells.length && !isSingle(own & paired); second++) {
        const other = digits[cells[second]];
        const shared = own & other & paired;
        if (isSingle(shared)) continue;
        const rest = shared & (shared - 1);
        const pair = (shared & -shared) | (rest & -rest);
        if ((own | other) === pair) continue;
        outcome.topic = pair;
        outcome.lose(cells[first], own & ~pair);
        outcome.lose(cells[second], other & ~pair);
        return;
      }
    }
  };
  return { ground: { kind: 'hidden', house }, reads: cells, apply };
}

// Which candidates any plain chain removes, as sets of bits. There is one board at a time, the one last loaded.
import { lowest, size } from '../../board/bits.ts';
import { CELL_COUNT } from '../../board/classic.ts';
import {
  type Choice,
  CHOICE_COUNT,
  choiceOf,
  type Choices,
  firstNode,
  NODE_COUNT,
  optionOf,
  SIDE_COUNT,
} from './choice.ts';
import { type NodeSet, put } from './node-set.ts';

const MOST_WORDS = Math.ceil(NODE_COUNT / 32);

/**
 * The candidates are numbered without gaps, so that a set of them is about seven words. The numbers serve every board
 * that has no other candidates, such as all that a supposition leaves.
 */
const numbered = new Uint16Array(CELL_COUNT);
const numbers = new Uint16Array(NODE_COUNT);
const nodes = new Uint16Array(NODE_COUNT);
const numbering = { words: 0 };
/** For each candidate, the set that it rules out at once. */
const rivals = new Int32Array(NODE_COUNT * MOST_WORDS);

const choices = new Uint16Array(CHOICE_COUNT);
/** The board's candidates, and those of them that have no strong link. */
const open = new Int32Array(MOST_WORDS);
const unlinked = new Int32Array(MOST_WORDS);
/** For each candidate, those that are true if it is false. */
const partnerCounts = new Uint8Array(NODE_COUNT);
const partners = new Uint16Array(NODE_COUNT * SIDE_COUNT);

/** For each candidate, the set that it rules out by any chain, and the part of that whose links have been followed. */
const closures = new Int32Array(NODE_COUNT * MOST_WORDS);
const followed = new Int32Array(NODE_COUNT * MOST_WORDS);
const UNTOUCHED = 0;
const BEGUN = 1;
const CLOSED = 2;
const states = new Uint8Array(NODE_COUNT);

function numberOf(choice: Choice, options: number): number {
  return numbers[firstNode(choice, options)];
}

function renumber(): void {
  let count = 0;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    numbered[cell] = choices[cell];
    for (let rest = choices[cell]; rest !== 0; rest &= rest - 1) {
      nodes[count] = firstNode(cell, rest);
      numbers[nodes[count]] = count++;
    }
  }
  const words = (numbering.words = Math.ceil(count / 32));
  rivals.fill(0, 0, count * words);
  for (let number = 0; number < count; number++) {
    for (let side = 0; side < SIDE_COUNT; side++) {
      const choice = choiceOf(nodes[number], side);
      for (let rest = choices[choice] & ~optionOf(nodes[number], side); rest !== 0; rest &= rest - 1) {
        const rival = numberOf(choice, rest);
        rivals[number * words + (rival >> 5)] |= 1 << rival;
      }
    }
  }
}

/** Makes a board the one that `addVictims` is about. What is known of it is kept if it was that already. */
export function loadVictims(board: Choices): void {
  let changed = 0;
  let unnumbered = 0;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    changed |= board[cell] ^ choices[cell];
    unnumbered |= board[cell] & ~numbered[cell];
  }
  if (changed === 0) return;
  choices.set(board);
  if (unnumbered !== 0) renumber();
  for (let word = 0; word < numbering.words; word++) {
    open[word] = 0;
    unlinked[word] = -1;
  }
  partnerCounts.fill(0);
  states.fill(UNTOUCHED);
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    for (let rest = choices[cell]; rest !== 0; rest &= rest - 1) {
      const number = numberOf(cell, rest);
      open[number >> 5] |= 1 << number;
    }
  }
  for (let choice = 0; choice < CHOICE_COUNT; choice++) {
    const options = choices[choice];
    if (size(options) !== 2) continue;
    const one = numberOf(choice, options);
    const other = numberOf(choice, options & (options - 1));
    link(one, other);
    link(other, one);
  }
}

function link(number: number, partner: number): void {
  unlinked[number >> 5] &= ~(1 << number);
  partners[number * SIDE_COUNT + partnerCounts[number]++] = partner;
}

/** Works out a candidate's closure from those of the candidates that it makes true. */
function close(source: number): void {
  const { words } = numbering;
  const first = source * words;
  states[source] = BEGUN;
  for (let word = 0; word < words; word++) {
    closures[first + word] = rivals[first + word];
    followed[first + word] = unlinked[word];
  }
  for (let word = 0; word < words;) {
    const fresh = closures[first + word] & ~followed[first + word];
    if (fresh === 0) {
      word++;
      continue;
    }
    followed[first + word] |= fresh & -fresh;
    const denied = word * 32 + lowest(fresh);
    for (let at = 0; at < partnerCounts[denied]; at++) {
      const partner = partners[denied * SIDE_COUNT + at];
      const from = partner * words;
      if (states[partner] === UNTOUCHED) close(partner);
      if (states[partner] === CLOSED) {
        for (let each = 0; each < words; each++) {
          closures[first + each] |= closures[from + each];
          followed[first + each] |= closures[from + each];
        }
      } else {
        // The chain has come round to a candidate that is waiting for this one, so it goes on through that itself.
        for (let each = 0; each < words; each++) closures[first + each] |= closures[from + each];
        word = 0;
      }
    }
  }
  states[source] = CLOSED;
}

const common = new Int32Array(MOST_WORDS);

/** Whether every option of a choice rules some one candidate out by a chain. */
export function hasVictims(choice: Choice): boolean {
  const { words } = numbering;
  const options = choices[choice];
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    const option = numberOf(choice, rest);
    if (states[option] !== CLOSED) close(option);
    const sofar = rest === options ? open : common;
    let any = 0;
    for (let word = 0; word < words; word++) any |= common[word] = sofar[word] & closures[option * words + word];
    if (any === 0) return false;
  }
  return true;
}

/** Adds to a set the candidates that every option of a choice rules out by some chain. Returns whether there are any. */
export function addVictims(choice: Choice, victims: NodeSet): boolean {
  if (!hasVictims(choice)) return false;
  for (let word = 0; word < numbering.words; word++) {
    for (let rest = common[word]; rest !== 0; rest &= rest - 1) put(victims, nodes[word * 32 + lowest(rest)]);
  }
  return true;
}

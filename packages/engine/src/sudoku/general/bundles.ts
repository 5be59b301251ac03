// Packs the transitions of an automaton into the bundles that kernel/general/automaton.ts reads.
import type { Automaton } from '@deduce/core/sudoku';

/** The states of a word, and the transitions of a bundle. */
const WORD = 16;
const LANES = 8;

export interface Bundles {
  numbers: number[];
  /** The word of the last state. */
  lastWord: number;
}

/** The transitions that lead by the same digits to the same state, from any states of one word. */
type Lane = [sources: number, digits: number, target: number];

/** The lanes of one cell, by the words of its layers that they lead from and to. */
function lanesOf(transitions: Automaton[number]): { from: number; to: number; lanes: Lane[] }[] {
  const parts = new Map<string, { from: number; to: number; lanes: Lane[] }>();
  for (const transition of transitions) {
    const [from, to] = [Math.floor(transition.from / WORD), Math.floor(transition.to / WORD)];
    const part = parts.get(`${from} ${to}`) ?? { from, to, lanes: [] };
    parts.set(`${from} ${to}`, part);
    const [source, target] = [1 << (transition.from % WORD), 1 << (transition.to % WORD)];
    const lane = part.lanes.find((each) => each[1] === transition.digits && each[2] === target);
    if (lane === undefined) part.lanes.push([source, transition.digits, target]);
    else lane[0] |= source;
  }
  return [...parts.values()];
}

function pack(automaton: Automaton): Bundles {
  const numbers: number[] = [];
  let [before, after] = [0, 1];
  automaton.forEach((transitions, at) => {
    const parts = lanesOf(transitions);
    for (const { from, to, lanes } of parts) {
      for (let first = 0; first < lanes.length; first += LANES) {
        numbers.push(at, before + from, after + to);
        for (let field = 0; field < 3; field++) {
          for (let lane = first; lane < first + LANES; lane += 2)
            numbers.push((lanes[lane]?.[field] ?? 0) | ((lanes[lane + 1]?.[field] ?? 0) << 16));
        }
      }
    }
    [before, after] = [after, after + 1 + parts.reduce((most, { to }) => Math.max(most, to), 0)];
  });
  return { numbers, lastWord: before };
}

const packed = new WeakMap<Automaton, Bundles>();

export function bundlesOf(automaton: Automaton): Bundles {
  if (!packed.has(automaton)) packed.set(automaton, pack(automaton));
  return packed.get(automaton)!;
}

// An automaton reads the digits of some cells in order, and accepts or rejects them. It is kept as a graph with a layer
// of states before each cell, so one pass forwards and one back find every digit that some accepted reading has.
import { BLANK, type Digit, digitBit, type DigitSet } from './digit.ts';

/** Any of these digits leads from a state before a cell to a state after it. The states of a layer count from 0. */
export interface Transition {
  from: number;
  to: number;
  digits: DigitSet;
}

/** The transitions of each cell. The first and last layers have one state, and every state lies on a way between them. */
export type Automaton = readonly (readonly Transition[])[];

/** How a rule reads its cells. A state is any number that sums up the digits so far; the first is 0. */
export interface Machine {
  /** Machines of one name, length and size must read alike, since they are built once. */
  name: string;
  length: number;
  size: number;
  /** The state after the digit of the cell at some position, or `undefined` to reject. To get past the last is to accept. */
  read(state: number, digit: Digit, at: number): number | undefined;
}

/** The most states of one automaton, in all layers. No rule needs more, even for a line through all of a 16x16 grid. */
export const MAX_STATES = 32_768;
const MAX_KEPT = 256;
const REJECTED = -1;

/** For each cell, each state that can come before it, and each digit: the number of the next state. */
function explore(machine: Machine): number[][][] {
  const layers: number[][][] = [];
  let states = [0];
  for (let at = 0, stateCount = 1; at < machine.length; at++) {
    const numbers = new Map<number, number>();
    const numberOf = (state: number | undefined): number =>
      state === undefined ? REJECTED : (numbers.get(state) ?? numbers.set(state, numbers.size).size - 1);
    layers.push(
      states.map((state) => {
        const targets: number[] = [];
        for (let digit = 1; digit <= machine.size; digit++) targets.push(numberOf(machine.read(state, digit, at)));
        return targets;
      }),
    );
    states = [...numbers.keys()];
    stateCount += states.length;
    if (stateCount > MAX_STATES) throw new RangeError(`the ${machine.name} needs more than ${MAX_STATES} states`);
  }
  return layers;
}

/** From the last cell back: drops the states that accept nothing, and merges those that accept the same. */
function minimise(layers: number[][][]): Automaton {
  const automaton: Transition[][] = [];
  let renumbered: number[] | undefined;
  for (const layer of layers.toReversed()) {
    const numbers = new Map<string, number>();
    const transitions: Transition[] = [];
    const later = renumbered;
    renumbered = layer.map((explored) => {
      const targets = explored.map((to) => (to === REJECTED ? to : (later?.[to] ?? 0)));
      if (targets.every((to) => to === REJECTED)) return REJECTED;
      const key = targets.join();
      if (numbers.has(key)) return numbers.get(key)!;
      const from = numbers.size;
      const ways = new Map<number, DigitSet>();
      targets.forEach((to, index) => ways.set(to, (ways.get(to) ?? 0) | digitBit(index + 1)));
      for (const [to, digits] of ways) if (to !== REJECTED) transitions.push({ from, to, digits });
      numbers.set(key, from);
      return from;
    });
    automaton.push(transitions);
  }
  return automaton.reverse();
}

const built = new Map<string, Automaton>();

/** The smallest automaton that accepts what a machine does. */
export function automatonOf(machine: Machine): Automaton {
  const key = `${machine.name} ${machine.length} ${machine.size}`;
  if (!built.has(key)) {
    if (built.size === MAX_KEPT) built.clear();
    built.set(key, minimise(explore(machine)));
  }
  return built.get(key)!;
}

/** The states that some digits lead to from some states. */
function follow(transitions: readonly Transition[], states: Set<number>, digits: DigitSet): Set<number> {
  const next = new Set<number>();
  for (const each of transitions) if ((each.digits & digits) !== 0 && states.has(each.from)) next.add(each.to);
  return next;
}

/** For each cell, those of its candidates that some accepted reading of the candidates has. */
export function supportsOf(automaton: Automaton, candidates: readonly DigitSet[]): DigitSet[] {
  const reached = [new Set([0])];
  automaton.forEach((transitions, at) => reached.push(follow(transitions, reached[at], candidates[at])));
  const supports = candidates.map(() => 0);
  for (let at = automaton.length - 1, later = reached[at + 1]; at >= 0; at--) {
    const earlier = new Set<number>();
    for (const { from, to, digits } of automaton[at]) {
      if ((digits & candidates[at]) === 0 || !later.has(to) || !reached[at].has(from)) continue;
      supports[at] |= digits & candidates[at];
      earlier.add(from);
    }
    later = earlier;
  }
  return supports;
}

/**
 * The positions of the values that make an automaton reject, whatever the blanks hold: each that leaves no state, and
 * each before it that rules a state out. A value that leaves no state is then read as a blank, to find any others.
 */
export function rejectedIn(automaton: Automaton, values: readonly Digit[]): number[] {
  const narrowing: number[] = [];
  let rejectedCount = 0;
  let states = new Set([0]);
  automaton.forEach((transitions, at) => {
    const any = follow(transitions, states, ~0);
    const own = values[at] === BLANK ? any : follow(transitions, states, digitBit(values[at]));
    if (values[at] !== BLANK && (own.size === 0 || own.size < any.size)) narrowing.push(at);
    if (own.size === 0) rejectedCount = narrowing.length;
    states = own.size === 0 ? any : own;
  });
  return narrowing.slice(0, rejectedCount);
}

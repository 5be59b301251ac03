import { type Cell, digitBit, type Grid } from '@deduce/core/sudoku';
import type { Network } from '../general/network.ts';

/** Cells that are given together or not at all. */
export type Orbit = readonly Cell[];

/**
 * The orbits to give so that a network fills the grid with no guess: the first `kept`, and as few of the others as do.
 * Each of the others is taken only if those before it leave it open, and then dropped if those after it make up for it.
 */
export function carve(network: Network, solution: Grid, orbits: readonly Orbit[], kept: number): Orbit[] {
  const give = (orbit: Orbit): void => {
    for (const cell of orbit) network.narrow(cell, digitBit(solution[cell]));
  };
  const isOpen = (cell: Cell): boolean => network.state[cell] !== digitBit(solution[cell]);
  const first = orbits.slice(0, kept);
  network.load(new Uint16Array(solution.length).fill(digitBit(network.wiring.size + 1) - 1));
  first.forEach(give);
  network.settle();

  const taken: { orbit: Orbit; before: Int32Array }[] = [];
  for (const orbit of orbits) {
    if (!orbit.some(isOpen)) continue;
    taken.push({ orbit, before: network.state.slice() });
    give(orbit);
    network.settle();
  }

  const needed: Orbit[] = [];
  for (const { orbit, before } of taken.reverse()) {
    network.state.set(before);
    needed.forEach(give);
    network.settle();
    if (orbit.some(isOpen)) needed.push(orbit);
  }
  return [...first, ...needed];
}

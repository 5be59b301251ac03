import type { Random } from '@deduce/core';
import { type Cell, type Grid, type Rule } from '@deduce/core/sudoku';
import { neighboursOf } from './neighbours.ts';

const NONE = -1;
/** A larger cage is tiresome to add up. */
const LARGEST = 6;

/** A solution cut into cages: connected cells whose digits differ. Any part of it can be cut afresh. */
export class Cages {
  private readonly solution: Grid;
  private readonly neighbours: readonly (readonly Cell[])[];
  private readonly random: Random;
  /** For each cell, the cells of its cage; one list a cage. */
  private readonly cageOf: (Cell[] | undefined)[];
  private readonly joined = new Set<string>();

  constructor(solution: Grid, size: number, random: Random) {
    this.solution = solution;
    this.neighbours = neighboursOf(size);
    this.random = random;
    this.cageOf = Array.from(solution, () => undefined);
  }

  /** The cages in the order of their first cells. */
  rules(): Rule[] {
    return [...new Set(this.cageOf)].map((cage = []) => ({
      type: 'cage',
      cells: cage.toSorted((a, b) => a - b),
      sum: cage.reduce((sum, cell) => sum + this.solution[cell], 0),
    }));
  }

  /** A cell that is a cage by itself, or -1. */
  loneCell(): Cell {
    return this.cageOf.findIndex((cage) => cage?.length === 1);
  }

  /** Cuts the whole grid afresh, into cages of sizes drawn from a list. */
  cut(sizes: readonly number[]): void {
    this.fill([...this.solution.keys()], sizes);
  }

  /** Cuts afresh the cage of a cell, and those beside the cell. */
  recut(cell: Cell, sizes: readonly number[]): void {
    const cages = new Set([cell, ...this.neighbours[cell]].map((each) => this.cageOf[each] ?? []));
    this.fill([...cages].flat(), sizes);
  }

  /** Makes one cage of those of two cells, if they can be one and have not been before. Returns a way to undo it. */
  join(one: Cell, other: Cell): (() => void) | undefined {
    const parts = [this.cageOf[one] ?? [], this.cageOf[other] ?? []];
    const cage = parts.flat().sort((a, b) => a - b);
    const canJoin = cage.length <= LARGEST && parts[0].every((cell) => this.lacks(parts[1], cell));
    if (!canJoin || this.joined.has(cage.join())) return undefined;
    this.joined.add(cage.join());
    for (const cell of cage) this.cageOf[cell] = cage;
    return () => parts.forEach((part) => part.forEach((cell) => (this.cageOf[cell] = part)));
  }

  private fill(cells: Cell[], sizes: readonly number[]): void {
    const { cageOf, random } = this;
    for (const cell of random.shuffle(cells)) cageOf[cell] = undefined;
    for (let first = this.nextOf(cells); first !== NONE; first = this.nextOf(cells)) {
      const cage = (cageOf[first] = [first]);
      const wanted = sizes[random.below(sizes.length)];
      while (cage.length < wanted) {
        const next = this.nextOf(random.shuffle(this.fringeOf(cage)));
        if (next === NONE) break;
        cage.push(next);
        cageOf[next] = cage;
      }
    }
    for (const cell of cells) if (cageOf[cell]?.length === 1) this.adopt(cell);
  }

  /** The first cell with no cage; but before it one with a single way out, which would soon be stranded. */
  private nextOf(cells: readonly Cell[]): Cell {
    let first = NONE;
    for (const cell of cells) {
      if (this.cageOf[cell] !== undefined) continue;
      let ways = 0;
      for (const near of this.neighbours[cell]) if (this.cageOf[near] === undefined) ways++;
      if (ways <= 1) return cell;
      if (first === NONE) first = cell;
    }
    return first;
  }

  /** The cells beside a cage whose digits it lacks. */
  private fringeOf(cage: readonly Cell[]): Cell[] {
    const fringe: Cell[] = [];
    for (const cell of cage) for (const near of this.neighbours[cell]) if (this.lacks(cage, near)) fringe.push(near);
    return fringe;
  }

  /** Puts a stranded cell into the smallest cage beside it that can take it. */
  private adopt(cell: Cell): void {
    const cage = this.neighbours[cell]
      .map((near) => this.cageOf[near] ?? [])
      .filter((each) => each.length < LARGEST && this.lacks(each, cell))
      .sort((a, b) => a.length - b.length)
      .at(0);
    if (cage === undefined) return;
    cage.push(cell);
    this.cageOf[cell] = cage;
  }

  private lacks(cage: readonly Cell[], cell: Cell): boolean {
    return cage.every((each) => this.solution[each] !== this.solution[cell]);
  }
}

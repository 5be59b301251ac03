import type { Random } from '@deduce/core';
import { type Cell, type Grid, type Rule } from '@deduce/core/sudoku';
import { orbitsOf, type Symmetry } from '../symmetry.ts';
import { neighboursOf } from './neighbours.ts';

const NONE = -1;
/** A larger cage is tiresome to add up. */
const LARGEST = 6;

/**
 * A solution cut into cages: connected cells whose digits differ. Any part of it can be cut afresh.
 * Whatever is done to a cell is done to its images too, so the cages keep their symmetry.
 */
export class Cages {
  /** How often the symmetry repeats a cell, at most. */
  readonly copies: number;
  /** For each cell, the one that the symmetry takes it to. */
  private readonly imageOf: Cell[] = [];
  private readonly solution: Grid;
  private readonly neighbours: readonly (readonly Cell[])[];
  private readonly random: Random;
  /** For each cell, the cells of its cage; one list a cage. */
  private readonly cageOf: (Cell[] | undefined)[];
  private readonly joined = new Set<string>();

  constructor(solution: Grid, size: number, symmetry: Symmetry, random: Random) {
    const orbits = orbitsOf(symmetry, size);
    this.copies = Math.max(...orbits.map(({ length }) => length));
    for (const orbit of orbits) orbit.forEach((cell, at) => (this.imageOf[cell] = orbit[(at + 1) % orbit.length]));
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

  /**
   * A cell of some that could swap two digits and break no house and no cage, or -1. It is the commonest way to a
   * second solution, and far quicker to see here than for the solver. `housesOf` has the houses of each cell.
   */
  swappableCell(housesOf: readonly (readonly (readonly Cell[])[])[]): Cell {
    const { solution, cageOf } = this;
    const canSwap = (one: Cell, other: Cell): boolean => {
      const both = solution[one] + solution[other];
      const swapped = [one];
      const pairsUp = (group: readonly Cell[], digit: number): boolean => {
        for (const partner of group) {
          if (solution[partner] !== digit) continue;
          if (!swapped.includes(partner)) swapped.push(partner);
          return true;
        }
        return false;
      };
      for (const cell of swapped) {
        if (!pairsUp(cageOf[cell] ?? [], both - solution[cell])) return false;
        for (const house of housesOf[cell]) pairsUp(house, both - solution[cell]);
      }
      return true;
    };
    return cageOf.findIndex((cage = [], cell) => cage.some((other) => other > cell && canSwap(cell, other)));
  }

  /** Cuts the whole grid afresh, into cages of sizes drawn from a list. */
  cut(sizes: readonly number[]): void {
    this.fill([...this.solution.keys()], sizes);
  }

  /** Cuts afresh the cage of a cell, and those beside the cell. */
  recut(cell: Cell, sizes: readonly number[]): void {
    const cells = new Set([cell, ...this.neighbours[cell]].flatMap((each) => this.cageOf[each] ?? []));
    for (const each of cells) cells.add(this.imageOf[each]);
    this.fill([...cells], sizes);
  }

  /** Makes one cage of those of two cells, if they can be one and have not been before. Returns a way to undo it. */
  join(one: Cell, other: Cell): (() => void) | undefined {
    if (this.cageOf[one] === this.cageOf[other]) return undefined;
    const undo = this.merge(one, other);
    if (undo === undefined) return undefined;
    const cells = new Set(this.cageOf[one]);
    for (const each of cells) cells.add(this.imageOf[each]);
    const key = [...cells].sort((a, b) => a - b).join();
    if (this.joined.has(key)) {
      undo();
      return undefined;
    }
    this.joined.add(key);
    return undo;
  }

  /** Puts two cells in one cage, and each pair of their images too, if all can be. Returns a way to undo it. */
  private merge(one: Cell, other: Cell): (() => void) | undefined {
    const { cageOf, imageOf } = this;
    const before: [Cell, Cell[] | undefined][] = [];
    const undo = (): void => before.toReversed().forEach(([cell, cage]) => (cageOf[cell] = cage));
    for (let copy = 0; copy < this.copies; copy++, one = imageOf[one], other = imageOf[other]) {
      const [left, right] = [cageOf[one] ?? [one], cageOf[other] ?? [other]];
      if (left === right) continue;
      if (left.length + right.length > LARGEST || !right.every((cell) => this.lacks(left, cell))) {
        undo();
        return undefined;
      }
      const cage = [...left, ...right];
      for (const cell of cage) {
        before.push([cell, cageOf[cell]]);
        cageOf[cell] = cage;
      }
    }
    return undo;
  }

  private fill(cells: Cell[], sizes: readonly number[]): void {
    const { cageOf, random } = this;
    for (const cell of random.shuffle(cells)) cageOf[cell] = undefined;
    for (let first = this.nextOf(cells); first !== NONE; first = this.nextOf(cells)) {
      for (let cell = first; cageOf[cell] === undefined; cell = this.imageOf[cell]) cageOf[cell] = [cell];
      const wanted = sizes[random.below(sizes.length)];
      while (cageOf[first]!.length < wanted) if (!this.grow(first)) break;
    }
    for (const cell of cells) if (cageOf[cell]?.length === 1) this.adopt(cell);
  }

  /** Adds to the cage of a cell one that has no cage, and says whether any would do. */
  private grow(cell: Cell): boolean {
    let fringe = this.random.shuffle(this.fringeOf(this.cageOf[cell] ?? []));
    for (let next = this.nextOf(fringe); next !== NONE; next = this.nextOf(fringe)) {
      if (this.merge(cell, next) !== undefined) return true;
      fringe = fringe.filter((each) => each !== next);
    }
    return false;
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
    const sizeAt = (near: Cell): number => this.cageOf[near]?.length ?? 0;
    for (const near of this.neighbours[cell].toSorted((a, b) => sizeAt(a) - sizeAt(b))) {
      if (this.merge(cell, near) !== undefined) return;
    }
  }

  private lacks(cage: readonly Cell[], cell: Cell): boolean {
    return cage.every((each) => this.solution[each] !== this.solution[cell]);
  }
}

// Lines as a setter draws them. A random solution has few long lines, and hardly any whose image fits too. So the first
// lines are drawn on the empty grid with digits that suit them, the solution is filled around those, and the rest are
// found in it.
import type { Random } from '@deduce/core';
import { BLANK, type Cell, type Digit, digitBit, type DigitSet, type Grid, type Place } from '@deduce/core/sudoku';
import type { Symmetry } from '../../symmetry.ts';
import { fillAround } from '../fill.ts';
import type { Singles } from '../singles.ts';
import { imagesOf, type Motif } from './layout.ts';
import type { LineProposer } from './proposers.ts';

/** Clockwise, so the even ones are along a row or column. */
const HEADINGS: readonly Place[] = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];
/** In eighths of a circle. No line doubles back. */
const TURNS = [0, 1, -1, 2, -2];
const MOST_BENDS = 2;
/** How many lines are tried before the solution is settled, and how many of them may leave it with no way to be filled. */
const [MOST_TRIES, MOST_MISFITS] = [60, 12];
/** The search for one line gives up after so many steps. */
const MOST_STEPS = 40;
/** A line starts at the loneliest of so many cells. */
const STARTS_COMPARED = 3;

/** Lines that share no cell and never cross, and a solution that fits them. */
export class Lines {
  readonly motifs: Motif[] = [];
  solution: Grid;
  private readonly houses: Singles;
  private readonly symmetry: Symmetry;
  private readonly random: Random;
  /** The digits on the lines. */
  private pinned: Grid;
  /** For each cell, the digits that a new line may put there. */
  private open: DigitSet[];
  private stepsLeft = 0;

  /** `solution` stands until a line needs another. */
  constructor(houses: Singles, solution: Grid, symmetry: Symmetry, random: Random) {
    this.houses = houses;
    this.solution = solution;
    this.symmetry = symmetry;
    this.random = random;
    this.pinned = new Uint8Array(solution.length);
    this.open = houses.geometry.cells.map(() => houses.geometry.allDigits);
  }

  /** Draws lines of some rules, as evenly as it can, until they cover a share of the grid or no more fit. */
  draw(proposers: readonly LineProposer[], share: number): void {
    const { houses, random } = this;
    const { size, cells } = houses.geometry;
    const cover = (proposer: LineProposer): number =>
      this.motifs.flatMap((motif) => (motif.proposer === proposer ? motif.paths.flat() : [])).length;
    const wanting = (): LineProposer[] =>
      proposers
        .filter((each) => cover(each) < (share * cells.length) / proposers.length)
        .sort((a, b) => cover(a) - cover(b));

    for (let tries = 0, misfits = 0; tries < MOST_TRIES && misfits < MOST_MISFITS; tries++) {
      const proposer = wanting().at(0);
      if (proposer === undefined) return;
      const lengths = proposer.lengths[size];
      const found = this.find(proposer, this.lonelyCell(), lengths[random.below(lengths.length)]);
      if (found === undefined) continue;
      const solution = fillAround(houses, found.pinned, random);
      if (solution === undefined) misfits++;
      else {
        this.solution = solution;
        this.keep(proposer, found);
        houses.load(found.pinned);
        houses.settle();
        this.open = cells.map((cell) => houses.candidatesOf(cell) || digitBit(solution[cell]));
      }
    }

    this.open = cells.map((cell) => digitBit(this.solution[cell]));
    for (const extra of [2, 1, 0]) {
      for (const start of random.shuffle([...cells])) {
        for (const proposer of wanting()) {
          const lengths = proposer.lengths[size];
          const found = lengths.includes(lengths[0] + extra) && this.find(proposer, start, lengths[0] + extra);
          if (found) this.keep(proposer, found);
        }
      }
    }
  }

  private keep(proposer: LineProposer, { paths, pinned }: Found): void {
    this.pinned = pinned;
    this.motifs.push({ proposer, paths, rules: paths.map((path) => proposer.ruleOn(path, this.houses.geometry.size)) });
  }

  private lonelyCell(): Cell {
    const { cells, rowOf, columnOf } = this.houses.geometry;
    const taken = cells.filter((cell) => this.pinned[cell] !== BLANK);
    const roomAt = (cell: Cell): number =>
      Math.min(
        cells.length,
        ...taken.map((other) => (rowOf(cell) - rowOf(other)) ** 2 + (columnOf(cell) - columnOf(other)) ** 2),
      );
    return Array.from({ length: STARTS_COMPARED }, () => this.random.below(cells.length)).reduce((best, cell) =>
      roomAt(cell) > roomAt(best) ? cell : best,
    );
  }

  private find(proposer: LineProposer, start: Cell, length: number): Found | undefined {
    this.stepsLeft = MOST_STEPS;
    return this.extend(proposer, [start], length, undefined, MOST_BENDS);
  }

  /** Makes a path up to its length. It would rather go straight than bend, and along a row or column than aslant. */
  private extend(
    proposer: LineProposer,
    path: Cell[],
    length: number,
    heading: number | undefined,
    bends: number,
  ): Found | undefined {
    const { geometry } = this.houses;
    const paths = imagesOf(path, this.symmetry, geometry.size);
    if (!this.hasRoom(paths) || this.stepsLeft-- <= 0) return undefined;
    const pinned = this.pinned.slice();
    if (!paths.every((each) => this.pin(proposer, each, length, pinned, []))) return undefined;
    if (path.length === length) return { paths, pinned };
    const ways = heading === undefined ? [...HEADINGS.keys()] : TURNS.map((turn) => (heading + turn + 8) % 8);
    const ranked = ways.map((way) => ({
      way,
      rank: this.random.below(8) + 3 * (way % 2) - 2 * Number(way === heading),
    }));
    for (const { way } of ranked.sort((a, b) => a.rank - b.rank)) {
      const last = path[path.length - 1];
      const [row, column] = [geometry.rowOf(last) + HEADINGS[way][0], geometry.columnOf(last) + HEADINGS[way][1]];
      const left = bends - Number(way !== (heading ?? way));
      if (left < 0 || !geometry.has(row, column)) continue;
      const found = this.extend(proposer, [...path, geometry.cellAt(row, column)], length, way, left);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  /** Whether the last step of each of some paths meets no line, theirs included. */
  private hasRoom(paths: readonly (readonly Cell[])[]): boolean {
    const { cellAt, rowOf, columnOf } = this.houses.geometry;
    const cells = paths.flat();
    return paths.every((path) => {
      const [to, from = to] = path.slice(-2).reverse();
      if (this.pinned[to] !== BLANK || cells.indexOf(to) !== cells.lastIndexOf(to)) return false;
      if (rowOf(from) === rowOf(to) || columnOf(from) === columnOf(to)) return true;
      const across = [cellAt(rowOf(from), columnOf(to)), cellAt(rowOf(to), columnOf(from))];
      return ![...paths, ...this.motifs.flatMap((motif) => motif.paths)].some((other) =>
        across.every((cell) => other.includes(cell)),
      );
    });
  }

  /** Writes in `pinned` random digits for the rest of a path, which starts a line of some length, if any suit it. */
  private pin(proposer: LineProposer, path: readonly Cell[], length: number, pinned: Grid, digits: Digit[]): boolean {
    if (digits.length === path.length) return true;
    const { geometry } = this.houses;
    const cell = path[digits.length];
    let open = this.open[cell];
    for (const peer of geometry.peersOf(cell)) open &= ~digitBit(pinned[peer]);
    for (const digit of this.random.shuffle(geometry.digitsOf(open))) {
      if (!proposer.allows(digits, digit, length, geometry.size)) continue;
      pinned[cell] = digit;
      if (this.pin(proposer, path, length, pinned, [...digits, digit])) return true;
    }
    pinned[cell] = BLANK;
    return false;
  }
}

/** A line and its images, and the digits on all the lines once they are added. */
interface Found {
  paths: Cell[][];
  pinned: Grid;
}

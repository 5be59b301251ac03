// The strong links of a board, and the weak links between their nodes.
import { type Candidate, type Cell, type Digit, digitBit, digitSet, type House, MAX_SIZE } from '@deduce/core/sudoku';
import { digitsIn, lowest, size } from '../../board/bits.ts';
import type { Board, Seers } from '../../board/board.ts';
import { CellSet } from '../../board/cell-set.ts';
import { CROSSINGS, HOUSE_COUNT, houseSet, type Places, placesIn, sharedHouses } from '../../board/geometry.ts';
import { type AlmostLockedSet, almostLockedSets, holdersOf } from './almost-locked-set.ts';
import { type ChainNode, effortOf, type StrongLink } from './link.ts';

/** A node with its links. */
export interface Junction {
  /** Its place in the network's list. */
  index: number;
  node: ChainNode;
  /** The cells that see all of its cells and have its digit. */
  seers: Seers;
  strong: Edge[];
  /** The junctions that have a strong link to it. */
  strongFrom: Junction[];
  /** The junctions that are false if it is true. */
  weak: Junction[];
}

export interface Edge {
  from: Junction;
  to: Junction;
  link: StrongLink;
  effort: number;
}

type Grounds = Omit<StrongLink, 'from' | 'to'>;

function addEdge(from: Junction, to: Junction, { house, set, taken }: Grounds): void {
  const link = { from: from.node, to: to.node, house, set, taken };
  from.strong.push({ from, to, link, effort: effortOf(link) });
  to.strongFrom.push(from);
}

/** A node of several cells is found only on the classic grid. */
function keyOf(digit: Digit, cells: readonly Cell[]): number {
  if (cells.length === 1) return -(cells[0] * MAX_SIZE + digit);
  const house = lowest(sharedHouses(cells));
  return ((placesIn(house, cells) * HOUSE_COUNT + house) << 4) | digit;
}

/** Takes the kinds of strong link that a technique allows, and then `join` finds the weak links. */
export class Network {
  readonly board: Board;
  readonly junctions: Junction[] = [];
  private readonly byKey = new Map<number, Junction>();
  /** For each cell, the junctions that are one of its candidates. */
  private readonly inCell: Junction[][];
  /** For each digit, its junctions, and the same by their first cell. */
  private readonly ofDigit: Junction[][] = Array.from({ length: MAX_SIZE + 1 }, () => []);
  private readonly byDigit: (Junction[] | undefined)[][] = Array.from({ length: MAX_SIZE + 1 }, () => []);

  constructor(board: Board) {
    this.board = board;
    this.inCell = board.layout.cells.map(() => []);
  }

  /** Adds the links of those of some cells that have two candidates. */
  withCells(cells: readonly Cell[] = this.board.layout.cells): this {
    for (const cell of cells) {
      if (size(this.board.candidates[cell]) !== 2) continue;
      const [one, other] = digitsIn(this.board.candidates[cell]).map((digit) => this.junction(digit, [cell]));
      this.connect(one, other, {});
    }
    return this;
  }

  /** Adds the links of houses with two places for a digit. */
  withHouses(): this {
    return this.withSplits((places) => (size(places) === 2 ? [places & -places] : []));
  }

  /** Adds the links of houses where a digit's places fall into a group and a cell, or two groups. */
  withGroups(): this {
    return this.withSplits((places, house) => {
      const parts = size(places) > 2 ? CROSSINGS[house].map((crossing) => crossing.places & places) : [];
      return parts.filter(
        (part) => size(part) > 1 && part !== places && parts.some((other) => (part | other) === places),
      );
    });
  }

  /** Adds the links between any two digits of an almost locked set. With `outwards`, those to cells near it too. */
  withSets(outwards: boolean): this {
    for (const set of almostLockedSets(this.board)) {
      if (set.cells.length === 1) continue;
      const ends = digitsIn(set.digits)
        .map((digit) => this.junction(digit, holdersOf(set, digit)))
        .filter(({ node, seers }) => node.cells.length === 1 || !seers.isEmpty());
      ends.forEach((one, index) => {
        for (let other = 0; other < index; other++) this.connect(one, ends[other], { set });
      });
      if (outwards) this.connectOutwards(set, ends);
    }
    return this;
  }

  /** Finds the weak links: those of one digit, and with `withinCells` those between the candidates of a cell. */
  join(withinCells: boolean = true): this {
    for (const junction of this.junctions) {
      const { node, seers, weak } = junction;
      for (const cell of seers.cells()) {
        for (const other of this.byDigit[node.digit][cell] ?? [])
          if (other.node.cells.every((each) => seers.has(each))) weak.push(other);
      }
      if (withinCells && node.cells.length === 1)
        weak.push(...this.inCell[node.cells[0]].filter((other) => other !== junction));
    }
    return this;
  }

  /** The junction of a candidate, if it has one. */
  at({ cell, digit }: Candidate): Junction | undefined {
    return this.inCell[cell].find(({ node }) => node.digit === digit);
  }

  /** The junctions that a candidate rules out. */
  opposing({ cell, digit }: Candidate): Junction[] {
    const opposing = this.inCell[cell].filter(({ node }) => node.digit !== digit);
    for (const junction of this.ofDigit[digit]) if (junction.seers.has(cell)) opposing.push(junction);
    return opposing;
  }

  /** Links each part that `split` gives of a digit's places in a house to the rest of them. */
  private withSplits(split: (places: Places, house: House) => Places[]): this {
    const { digits, houses, cellsAt } = this.board.layout;
    for (const digit of digits) {
      for (let house = 0; house < houses.length; house++) {
        const places = this.board.placesOf(digit, house);
        for (const part of split(places, house)) {
          const [one, other] = [part, places & ~part].map((some) => this.junction(digit, cellsAt(house, some)));
          this.connect(one, other, { house });
        }
      }
    }
    return this;
  }

  private junction(digit: Digit, cells: Cell[]): Junction {
    const key = keyOf(digit, cells);
    const known = this.byKey.get(key);
    if (known !== undefined) return known;
    const junction: Junction = {
      index: this.junctions.length,
      node: { digit, cells },
      seers: this.board.seersOf(digit, cells),
      strong: [],
      strongFrom: [],
      weak: [],
    };
    this.junctions.push(junction);
    this.byKey.set(key, junction);
    this.ofDigit[digit].push(junction);
    (this.byDigit[digit][cells[0]] ??= []).push(junction);
    if (cells.length === 1) this.inCell[cells[0]].push(junction);
    return junction;
  }

  /** A locked set may take several digits from a cell outside its house, and leave it one. */
  private connectOutwards(set: AlmostLockedSet, ends: Junction[]): void {
    const near = ends.reduce((all, { seers }) => all.or(CellSet.of(seers.cells())), houseSet(set.house));
    for (const cell of near.without(houseSet(set.house)).cells()) {
      const seen = digitSet(ends.filter(({ seers }) => seers.has(cell)).map(({ node }) => node.digit));
      for (const from of size(seen) > 1 ? ends : []) {
        const taken = seen & ~digitBit(from.node.digit);
        const left = this.board.candidates[cell] & ~taken;
        if (size(taken) > 1 && size(left) === 1)
          addEdge(from, this.junction(digitsIn(left)[0], [cell]), { set, taken });
      }
    }
  }

  private connect(one: Junction, other: Junction, grounds: Grounds): void {
    addEdge(one, other, grounds);
    addEdge(other, one, grounds);
  }
}

/** The network of cells, houses and groups, to which sets can still be added. */
export function groupedNetwork(board: Board): Network {
  return new Network(board).withCells().withHouses().withGroups();
}

// The strong links of a board, and the weak links between their nodes.
import { type Candidate, type Cell, type Digit, digitBit, digitsOf, type House, MAX_SIZE } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import type { Places } from '../../board/tables.ts';
import { type AlmostLockedSet, almostLockedSets, holdersOf } from './almost-locked-set.ts';
import { type ChainNode, effortOf, type StrongLink } from './link.ts';

/** A node with its links. */
export interface Vertex {
  /** Its place in the network's list. */
  index: number;
  node: ChainNode;
  /** The cells that see all of its cells and have its digit. */
  peers: Cell[];
  strong: Edge[];
  /** The vertices that have a strong link to it. */
  strongFrom: Vertex[];
  /** The vertices that are false if it is true. */
  weak: Vertex[];
}

export interface Edge {
  from: Vertex;
  to: Vertex;
  link: StrongLink;
  effort: number;
}

type Grounds = Omit<StrongLink, 'from' | 'to'>;

function addEdge(from: Vertex, to: Vertex, { house, set, taken }: Grounds): void {
  const link = { from: from.node, to: to.node, house, set, taken };
  from.strong.push({ from, to, link, effort: effortOf(link) });
  to.strongFrom.push(from);
}

/** Takes the kinds of strong link that a technique allows, and then `join` finds the weak links. */
export class Network {
  readonly board: Board;
  readonly vertices: Vertex[] = [];
  private readonly byKey = new Map<number, Vertex>();
  /** For each cell, the vertices that are one of its candidates. */
  private readonly inCell: Vertex[][];
  /** By digit and cell: the vertices that start in the cell, and those that have it among their peers. */
  private readonly byDigit: (Vertex[] | undefined)[][] = Array.from({ length: MAX_SIZE + 1 }, () => []);
  private readonly byPeer: (Vertex[] | undefined)[][] = Array.from({ length: MAX_SIZE + 1 }, () => []);

  constructor(board: Board) {
    this.board = board;
    this.inCell = board.geometry.cells.map(() => []);
  }

  /** Adds the links of those of some cells that have two candidates. */
  withCells(cells: readonly Cell[] = this.board.geometry.cells): this {
    for (const cell of cells) {
      if (size(this.board.candidates[cell]) !== 2) continue;
      const [one, other] = digitsOf(this.board.candidates[cell]).map((digit) => this.vertex(digit, [cell]));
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
      const parts =
        size(places) > 2 ? this.board.tables.crossings[house].map((crossing) => crossing.places & places) : [];
      return parts.filter(
        (part) => size(part) > 1 && part !== places && parts.some((other) => (part | other) === places),
      );
    });
  }

  /** Adds the links between any two digits of an almost locked set. With `outwards`, those to cells near it too. */
  withSets(outwards: boolean): this {
    for (const set of almostLockedSets(this.board)) {
      if (set.cells.length === 1) continue;
      const ends = digitsOf(set.digits)
        .map((digit) => this.vertex(digit, holdersOf(set, digit)))
        .filter(({ node, peers }) => node.cells.length === 1 || peers.length > 0);
      ends.forEach((one, index) => {
        for (let other = 0; other < index; other++) this.connect(one, ends[other], { set });
      });
      if (outwards) this.connectOutwards(set, ends);
    }
    return this;
  }

  /** Finds the weak links: those of one digit, and with `withinCells` those between the candidates of a cell. */
  join(withinCells: boolean = true): this {
    for (const vertex of this.vertices) {
      const { node, peers, weak } = vertex;
      for (const cell of peers) {
        for (const other of this.byDigit[node.digit][cell] ?? [])
          if (other.node.cells.every((each) => peers.includes(each))) weak.push(other);
      }
      if (withinCells && node.cells.length === 1)
        weak.push(...this.inCell[node.cells[0]].filter((other) => other !== vertex));
    }
    return this;
  }

  /** The vertex of a candidate, if it has one. */
  at({ cell, digit }: Candidate): Vertex | undefined {
    return this.inCell[cell].find(({ node }) => node.digit === digit);
  }

  /** The vertices that a candidate rules out. */
  opposing({ cell, digit }: Candidate): Vertex[] {
    return this.inCell[cell].filter(({ node }) => node.digit !== digit).concat(this.byPeer[digit][cell] ?? []);
  }

  /** Links each part that `split` gives of a digit's places in a house to the rest of them. */
  private withSplits(split: (places: Places, house: House) => Places[]): this {
    const { houses, cellsAt } = this.board.tables;
    for (const digit of this.board.geometry.digits) {
      for (let house = 0; house < houses.length; house++) {
        const places = this.board.placesOf(digit, house);
        for (const part of split(places, house)) {
          const [one, other] = [part, places & ~part].map((some) => this.vertex(digit, cellsAt(house, some)));
          this.connect(one, other, { house });
        }
      }
    }
    return this;
  }

  private vertex(digit: Digit, cells: Cell[]): Vertex {
    const { sharedHouse, placesIn, houses } = this.board.tables;
    const house = sharedHouse(cells)!;
    const key = (placesIn(house, cells) * houses.length + house) * MAX_SIZE + digit - 1;
    const known = this.byKey.get(key);
    if (known !== undefined) return known;
    const [index, peers] = [this.vertices.length, this.board.peersWith(digit, cells)];
    const vertex: Vertex = { index, node: { digit, cells }, peers, strong: [], strongFrom: [], weak: [] };
    this.vertices.push(vertex);
    this.byKey.set(key, vertex);
    for (const peer of peers) (this.byPeer[digit][peer] ??= []).push(vertex);
    (this.byDigit[digit][cells[0]] ??= []).push(vertex);
    if (cells.length === 1) this.inCell[cells[0]].push(vertex);
    return vertex;
  }

  /** A locked set may take several digits from a cell outside its house, and leave it one. */
  private connectOutwards(set: AlmostLockedSet, ends: Vertex[]): void {
    const { geometry, tables } = this.board;
    const digitsSeen = geometry.cells.map(() => 0);
    for (const { node, peers } of ends) for (const cell of peers) digitsSeen[cell] |= digitBit(node.digit);
    for (const cell of geometry.cells) {
      if (size(digitsSeen[cell]) < 2 || tables.housesOf(cell).includes(set.house)) continue;
      for (const from of ends) {
        const taken = digitsSeen[cell] & ~digitBit(from.node.digit);
        const left = this.board.candidates[cell] & ~taken;
        if (size(taken) > 1 && size(left) === 1) addEdge(from, this.vertex(digitsOf(left)[0], [cell]), { set, taken });
      }
    }
  }

  private connect(one: Vertex, other: Vertex, grounds: Grounds): void {
    addEdge(one, other, grounds);
    addEdge(other, one, grounds);
  }
}

/** The network of cells, houses and groups, to which sets can still be added. */
export function groupedNetwork(board: Board): Network {
  return new Network(board).withCells().withHouses().withGroups();
}

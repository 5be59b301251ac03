import { type Cell, type Digit, type House, houseName } from '@deduce/core/sudoku';
import { size } from '../bits.ts';
import type { Board } from '../board.ts';
import {
  cellsAt,
  CROSSINGS,
  FIRST_REGION,
  HOUSE_BANDS,
  HOUSE_BITS,
  HOUSE_COUNT,
  PEER_BANDS,
  type Places,
  sharedHouses,
} from '../geometry.ts';
import { agree, cellList, houseList } from '../phrases.ts';
import { type Link, makeStep, type Step, type TechniqueId } from '../step.ts';
import { type Search, visitInOrder, type Wording } from '../technique.ts';

/** A digit's places in a house, in two sides. If it is not on one side, it is on the other. */
export interface StrongLink {
  house: House;
  from: Cell[];
  to: Cell[];
}

/** Strong links on one digit, where each one's `to` shares a house with the next one's `from`. */
export type LinkChain = StrongLink[];

interface Oriented extends StrongLink {
  /** The houses that hold all of each side, as bits. */
  fromHouses: number;
  toHouses: number;
  /** The cells outside the house that see all of each side, as bands. */
  fromPeers: number[];
  toPeers: number[];
  /** Every house that any of its cells is in. */
  touched: number;
}

/** Whether a side is a group of cells where a line crosses a region, rather than a single cell. */
export function isGrouped({ from, to }: StrongLink): boolean {
  return from.length + to.length > 2;
}

function sidesOf(house: House, places: Places): Places[] {
  if (size(places) === 2) return [places & -places, places & (places - 1)];
  const fits = (side: Places): boolean =>
    side !== 0 && CROSSINGS[house].some((crossing) => (side & ~crossing.places) === 0);
  const sides = CROSSINGS[house]
    .map((crossing) => places & crossing.places)
    .filter((side) => side !== 0 && fits(places & ~side));
  return [...new Set(sides.flatMap((side) => [side, places & ~side]))];
}

function commonPeers(cells: Cell[], house: House): number[] {
  return [0, 1, 2].map((band) =>
    cells.reduce((peers, cell) => peers & PEER_BANDS[cell * 3 + band], ~HOUSE_BANDS[house * 3 + band]),
  );
}

function linksAt(house: House, places: Places): Oriented[] {
  const touched = cellsAt(house, places).reduce((houses, cell) => houses | HOUSE_BITS[cell], 0);
  return sidesOf(house, places).map((side) => {
    const [from, to] = [cellsAt(house, side), cellsAt(house, places & ~side)];
    const [fromPeers, toPeers] = [commonPeers(from, house), commonPeers(to, house)];
    return { house, from, to, fromHouses: sharedHouses(from), toHouses: sharedHouses(to), fromPeers, toPeers, touched };
  });
}

/** The links for each house and set of places, worked out when first needed. */
const LINKS = Array.from({ length: HOUSE_COUNT * 512 }, (): Oriented[] | undefined => undefined);

function linksOf(board: Board, digit: Digit, withGroups: boolean): Oriented[] {
  const links: Oriented[] = [];
  for (let house = 0; house < HOUSE_COUNT; house++) {
    const places = board.placesOf(digit, house);
    if (size(places) < 2 || size(places) > (withGroups ? 6 : 2)) continue;
    for (const link of (LINKS[house * 512 + places] ??= linksAt(house, places))) links.push(link);
  }
  return links;
}

function stepOf(board: Board, digit: Digit, chain: Oriented[], classify: Classify): Step<LinkChain> | undefined {
  const kind = classify(chain);
  if (kind === undefined) return undefined;
  const own = chain.reduce((houses, { house }) => houses | (1 << house), 0);
  const ends = chain[0].from.concat(chain[chain.length - 1].to);
  const remove = board.seeingAll(digit, ends).filter(({ cell }) => (HOUSE_BITS[cell] & own) === 0);
  if (remove.length === 0) return undefined;
  const sides = chain.flatMap(({ from, to }) => [from, to]);
  const links = sides.slice(1).map((side, index): Link => ({
    from: { cell: sides[index][0], digit },
    to: { cell: side[0], digit },
    strong: index % 2 === 0,
  }));
  const cells = sides.flat();
  const detail = chain.map(({ house, from, to }) => ({ house, from, to }));
  return makeStep({
    ...kind,
    remove,
    houses: chain.map(({ house }) => house),
    cells,
    marks: cells.map((cell) => ({ cell, digit })),
    links,
    detail,
  });
}

/** Names and rates a chain, or leaves it out. */
export type Classify = (chain: LinkChain) => { technique: TechniqueId; rating: number } | undefined;

function joins(one: Oriented, next: Oriented): boolean {
  return (one.toHouses & next.fromHouses) !== 0 && (one.touched & (1 << next.house)) === 0;
}

function addChains(
  board: Board,
  digit: Digit,
  length: 2 | 3,
  withGroups: boolean,
  classify: Classify,
  steps: Step<LinkChain>[],
): void {
  const links = linksOf(board, digit, withGroups);
  const add = (chain: Oriented[]): void => {
    const step = stepOf(board, digit, chain, classify);
    if (step !== undefined) steps.push(step);
  };
  // Links come in pairs, one for each direction, so the last link of a chain need only be sought after its first.
  for (let start = 0; start < links.length; start++) {
    const first = links[start];
    const top = board.bands[digit * 3 - 3] & first.fromPeers[0];
    const middle = board.bands[digit * 3 - 2] & first.fromPeers[1];
    const bottom = board.bands[digit * 3 - 1] & first.fromPeers[2];
    if ((top | middle | bottom) === 0) continue;
    const seconds = length === 3 ? links.filter((link) => joins(first, link)) : [];
    // The houses through which the chain can reach its last link.
    let exits = length === 2 ? first.toHouses : 0;
    for (const link of seconds) exits |= link.toHouses;
    for (let end = start + 1; end < links.length && exits !== 0; end++) {
      const last = links[end];
      if ((exits & last.fromHouses) === 0 || (first.touched & (1 << last.house)) !== 0) continue;
      if (((top & last.toPeers[0]) | (middle & last.toPeers[1]) | (bottom & last.toPeers[2])) === 0) continue;
      if (length === 2) add([first, last]);
      for (const link of seconds) if (joins(link, last)) add([first, link, last]);
    }
  }
}

/** A search for chains of two or three strong links that share no cell, and whose two ends rule something out. */
export function linkChains(length: 2 | 3, withGroups: boolean, classify: Classify): Search<LinkChain> {
  // A step changes few digits, so each digit's places are remembered when they have given nothing.
  const barren = new Int32Array(9 * 3);
  return (board, visit) => {
    const { bands } = board;
    const steps: Step<LinkChain>[] = [];
    for (let at = 0; at < bands.length; at += 3) {
      if (bands[at] === barren[at] && bands[at + 1] === barren[at + 1] && bands[at + 2] === barren[at + 2]) continue;
      const before = steps.length;
      addChains(board, at / 3 + 1, length, withGroups, classify, steps);
      if (steps.length === before) for (let band = at; band < at + 3; band++) barren[band] = bands[band];
    }
    return visitInOrder(steps, visit);
  };
}

/** How many links of a chain are in rows, in columns and in regions. */
export function countKinds(chain: LinkChain): { rows: number; columns: number; regions: number } {
  const count = (first: House): number => chain.filter(({ house }) => house >= first && house < first + 9).length;
  return { rows: count(0), columns: count(9), regions: count(FIRST_REGION) };
}

export function describeLinkChain({ houses, marks: [{ digit }], detail: chain }: Step<LinkChain>): Wording {
  const either = (cells: Cell[]): string => cellList(cells, 'or');
  const start = chain[0].from;
  const steps = chain.map(({ house, from, to }, index) => {
    const ruledOut =
      index === 0
        ? `If the ${digit} of ${houseName(house)} is not in ${either(from)}, it`
        : `That rules out ${cellList(from)}, so the ${digit} of ${houseName(house)}`;
    return `${ruledOut} is in ${either(to)}.`;
  });
  const ends = [...start, ...chain[chain.length - 1].to];
  return {
    look: `Look at the ${digit}s in ${houseList(houses)}.`,
    reason: `${steps.join(' ')} So ${either(ends)} is ${digit}, and no cell that sees ${agree(ends.slice(1), 'both', 'them all')} can be.`,
  };
}

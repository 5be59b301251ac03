import { type Cell, CLASSIC_GEOMETRY, type Digit, type House } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { CellSet } from '../../board/cell-set.ts';
import {
  CELLS,
  cellSetOf,
  DIGITS,
  HOUSE_COUNT,
  HOUSE_SETS,
  housesAt,
  type HouseSet,
  seeingEach,
  sharedHouses,
} from '../../board/classic.ts';
import { CLASSIC_TABLES, type HouseKind, type Places } from '../../board/tables.ts';
import type { Phrases } from '../../words/phrases.ts';
import { unplaceable } from '../fish/placements.ts';
import { forEachDigit } from '../fruitless.ts';
import type { Step } from '../step.ts';
import { type Search, visitInOrder, type Wording } from '../technique.ts';
import type { Chain } from './link.ts';
import { describeChain } from './statements.ts';
import { drawnStep } from './steps.ts';

const { cellsAt, crossings } = CLASSIC_TABLES;

/** A digit's places in a house, in two sides. If it is not on one side, it is on the other. */
export interface Split {
  house: House;
  from: Cell[];
  to: Cell[];
}

interface Oriented extends Split {
  /** The houses that hold all of each side. */
  fromHouses: HouseSet;
  toHouses: HouseSet;
  /** The cells outside the house that see all of each side. */
  fromPeers: CellSet;
  toPeers: CellSet;
  /** Every house that any of its cells is in. */
  touched: HouseSet;
}

/** Whether a side is a group of cells where a line crosses a region, rather than a single cell. */
export function hasGroup({ from, to }: Split): boolean {
  return from.length + to.length > 2;
}

function sidesOf(house: House, places: Places): Places[] {
  if (size(places) === 2) return [places & -places, places & (places - 1)];
  const fits = (side: Places): boolean =>
    side !== 0 && crossings[house].some((crossing) => (side & ~crossing.places) === 0);
  const sides = crossings[house]
    .map((crossing) => places & crossing.places)
    .filter((side) => side !== 0 && fits(places & ~side));
  return [...new Set(sides.flatMap((side) => [side, places & ~side]))];
}

function linksAt(house: House, places: Places): Oriented[] {
  const touched = cellsAt(house, places).reduce((houses, cell) => houses | housesAt(cell), 0);
  const outside = CellSet.of(CELLS).without(HOUSE_SETS[house]);
  return sidesOf(house, places).map((side) => {
    const [from, to] = [cellsAt(house, side), cellsAt(house, places & ~side)];
    const [fromPeers, toPeers] = [seeingEach(from, outside), seeingEach(to, outside)];
    return { house, from, to, fromHouses: sharedHouses(from), toHouses: sharedHouses(to), fromPeers, toPeers, touched };
  });
}

/** The links for each house and set of places, worked out when first needed. */
const LINKS = CLASSIC_GEOMETRY.houses.map((cells) =>
  new Array<Oriented[] | undefined>(1 << cells.length).fill(undefined),
);

function linksOf(board: Board, digit: Digit, withGroups: boolean): Oriented[] {
  const links: Oriented[] = [];
  for (let house = 0; house < HOUSE_COUNT; house++) {
    const places = board.placesOf(digit, house);
    if (size(places) < 2 || size(places) > (withGroups ? 6 : 2)) continue;
    for (const link of (LINKS[house][places] ??= linksAt(house, places))) links.push(link);
  }
  return links;
}

/** A chain that removes something. Drawing it costs more than finding it, so that waits until it is wanted. */
interface Found extends Pick<Step, 'technique' | 'rating' | 'remove'> {
  chain: Oriented[];
}

function foundOf(board: Board, digit: Digit, chain: Oriented[], classify: Classify): Found | undefined {
  const kind = classify(chain);
  if (kind === undefined) return undefined;
  const own = chain.reduce((houses, { house }) => houses | (1 << house), 0);
  const ends = chain[0].from.concat(chain[chain.length - 1].to);
  const remove = board.seeingAll(digit, ends).filter(({ cell }) => (housesAt(cell) & own) === 0);
  return remove.length === 0 ? undefined : { technique: kind.technique, rating: kind.rating, remove, chain };
}

function stepOf(board: Board, { technique, rating, remove, chain }: Found): Step<Chain> {
  const [{ digit }] = remove;
  const links = chain.map(({ house, from, to }) => ({ house, from: { digit, cells: from }, to: { digit, cells: to } }));
  const houses = chain.map(({ house }) => house);
  return drawnStep(board, technique, rating, { links, isLoop: false }, { remove, houses });
}

/** Names and rates a chain, or leaves it out. Each split's `to` shares a house with the next one's `from`. */
export type Classify = (chain: Split[]) => Pick<Step, 'technique' | 'rating'> | undefined;

interface Shapes {
  length: 2 | 3;
  withGroups: boolean;
  classify: Classify;
}

function joins(one: Oriented, next: Oriented): boolean {
  return (one.toHouses & next.fromHouses) !== 0 && (one.touched & (1 << next.house)) === 0;
}

/** For each digit, its last places and those of them that some chain may remove. All the searches ask in turn. */
const lastRemovable = DIGITS.map(() => ({ holders: CellSet.of([]), removable: CellSet.of([]) }));

function removableOf(board: Board, digit: Digit): CellSet {
  const holders = cellSetOf(board, digit);
  if (!holders.equals(lastRemovable[digit - 1].holders))
    lastRemovable[digit - 1] = { holders, removable: holders.isEmpty() ? holders : unplaceable(board, digit) };
  return lastRemovable[digit - 1].removable;
}

function findChains(
  board: Board,
  digit: Digit,
  { length, withGroups, classify }: Shapes,
  keep: (found: Found) => boolean,
): boolean {
  const removable = removableOf(board, digit);
  if (removable.isEmpty()) return false;
  const links = linksOf(board, digit, withGroups);
  const add = (chain: Oriented[]): void => {
    const found = foundOf(board, digit, chain, classify);
    if (found !== undefined) keep(found);
  };
  // Links come in pairs, one for each direction, so the last link of a chain need only be sought after its first.
  for (let start = 0; start < links.length; start++) {
    const first = links[start];
    if (!removable.meets(first.fromPeers)) continue;
    const threatened = removable.and(first.fromPeers);
    const seconds = length === 3 ? links.filter((link) => joins(first, link)) : [];
    // The houses through which the chain can reach its last link.
    let exits = length === 2 ? first.toHouses : 0;
    for (const link of seconds) exits |= link.toHouses;
    for (let end = start + 1; end < links.length && exits !== 0; end++) {
      const last = links[end];
      if ((exits & last.fromHouses) === 0 || (first.touched & (1 << last.house)) !== 0) continue;
      if (!threatened.meets(last.toPeers)) continue;
      if (length === 2) add([first, last]);
      for (const link of seconds) if (joins(link, last)) add([first, link, last]);
    }
  }
  return false;
}

/** A search for chains of two or three strong links that share no cell, and whose two ends rule something out. */
export function linkChains(length: 2 | 3, withGroups: boolean, classify: Classify): Search<Chain> {
  const shapes = { length, withGroups, classify };
  const search = forEachDigit<Found>((board, digit, keep) => findChains(board, digit, shapes, keep));
  return (board, visit) => {
    const chains: Found[] = [];
    search(board, (found) => {
      chains.push(found);
      return false;
    });
    return visitInOrder(chains, (found) => visit(stepOf(board, found)));
  };
}

/** How many links of a chain are in houses of one kind. */
export function countIn(chain: Split[], kind: HouseKind): number {
  return chain.filter(({ house }) => CLASSIC_TABLES.kinds[house] === kind).length;
}

export function describeLinkChain(step: Step<Chain>, phrases: Phrases): Wording {
  const look = [`Look at the ${step.marks[0].digit}s in `, { houses: step.houses }, '.'];
  return { ...describeChain(step, phrases), look };
}
